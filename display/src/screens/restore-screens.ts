// Recreates, after a reload, the screens that `RoomState` lists. Each stack stops at the first screen that is gone.
import type { MenuItem } from '@swingcast/sdk/menus';
import type { ScreenSource } from '../store/room-state.ts';
import { type Activity, getActivities } from './activities.ts';
import type { Route, Screen, Ui } from './screen.ts';
import { isScreenItem } from './screen-items.ts';
import type { StackEntry } from './screen-stack.ts';

type Routes = Pick<typeof import('./routes.ts'), 'createActivityScreen' | 'createRouteScreen'>;

export function toScreenSource(route: Route): ScreenSource {
  const { listing, ...fields } = { listing: undefined, ...route };
  return { route: listing ? { ...fields, gameId: listing.meta.id } : fields };
}

/** Returns the screen of the item with `itemId`, or undefined if `items` has no such enabled item. */
export function createItemScreen(items: MenuItem[], itemId: string | undefined): Screen | undefined {
  const item = items.find(({ id }) => id === itemId);
  return item && isScreenItem(item) && !item.disabled ? item.createScreen() : undefined;
}

async function restoreRoute(ui: Ui, routes: Routes, source: Required<ScreenSource>['route']): Promise<Screen> {
  const { gameId, ...fields } = source;
  const { gameRegistry } = ui.session;
  if (gameId !== undefined && !gameRegistry.find(gameId)) await gameRegistry.refresh();
  // If the route or its game no longer exists, this throws.
  return routes.createRouteScreen(ui, { ...fields, listing: gameRegistry.find(gameId ?? '') } as Route);
}

export async function restoreScreens(ui: Ui, routes: Routes, sources: ScreenSource[]): Promise<StackEntry[]> {
  const entries: StackEntry[] = [];
  const activities = getActivities(ui.session);
  const createScreen = async (source: ScreenSource, activity?: Activity): Promise<Screen | undefined> => {
    if (activity) return activity.kind === source.activity ? routes.createActivityScreen(ui, activity) : undefined;
    if (source.route) return restoreRoute(ui, routes, source.route);
    const parentScreen = entries[entries.length - 1]?.screen ?? ui.screens[0];
    return createItemScreen(parentScreen?.getItems?.() ?? [], source.itemId);
  };
  for (const source of sources) {
    const activity = source.activity === undefined ? undefined : activities.shift();
    const screen = await createScreen(source, activity).catch(() => undefined);
    if (!screen) break;
    entries.push({ screen, source, activity });
  }
  return entries;
}
