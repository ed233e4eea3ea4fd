import { createHeadingWidget, createNoteWidget, type MenuItem } from '@swingcast/sdk/menus';
import type { ButtonWidget, Gesture, Pad, Widget } from '@swingcast/shared/pad';
import { asSentence, type Text, textOf } from '@swingcast/shared/text';
import { msg } from '../messages.ts';
import type { Member } from '../room/members.ts';
import type { RoomState } from '../store/room-state.ts';
import { createPhoneApprovalPrompt } from './approval-prompt.ts';
import { createPadPaginator } from './components/paginator.ts';
import { type MenuPointer, POINT_BUTTON } from './menu-pointer.ts';
import { createItemScreen } from './restore-screens.ts';
import type { PhoneMenu, Screen, Ui } from './screen.ts';
import type { StackEntry } from './screen-stack.ts';

const PROFILE_BUTTON: ButtonWidget = { type: 'button', id: 'profile', label: msg('Profile'), icon: 'person' };
/** The ID of the item that opens the screen on which a phone's next holder is selected. */
export const LEND_ITEM_ID = 'lend';

function toWidget(item: MenuItem): Widget {
  const { help: _help, inBody: _inBody, tvOnly: _tvOnly, captainOnly: _captainOnly, ...widget } = item;
  return widget;
}

/** Converts screens to a pad for each phone, and dispatches each phone's gestures to the selected items. */
export class PhoneMenus {
  /** Stack of screens opened on each phone, keyed by device, topmost last. */
  private readonly screensByDevice = new Map<string, StackEntry[]>();
  /** The error of each phone's last action, shown until its next action or scene. */
  private readonly errorsByMember = new WeakMap<Member, { scene: number; text: Text }>();
  /** The profile that each phone's open screens belong to, keyed by device. */
  private readonly holderIds = new Map<string, string>();
  /** The TV's screen whose item opened a phone's first screen, keyed by device. They close together. */
  private readonly parentScreens = new Map<string, Screen>();
  private readonly paginators = new WeakMap<Screen, Map<string, (items: MenuItem[]) => MenuItem[]>>();
  private readonly scenes = new WeakMap<Screen, number>();
  /** Random initial value, so that a reloaded TV does not reuse a scene number that a phone still shows. */
  private nextScene = Math.floor(Math.random() * 2 ** 30);
  private readonly ui: Ui;
  private readonly pointer: MenuPointer;
  private readonly loadProfileScreen: () => Promise<Screen>;

  constructor(ui: Ui, pointer: MenuPointer, loadProfileScreen: () => Promise<Screen>) {
    this.ui = ui;
    this.pointer = pointer;
    this.loadProfileScreen = loadProfileScreen;
  }

  getPhoneMenu(member: Member): PhoneMenu {
    const { device } = member;
    return {
      runAction: (action) => this.runAction(member, action),
      open: (screen, itemId) => this.openScreen(device, { screen, source: itemId ? { itemId } : {} }, this.ui.top),
      closeScreen: () => this.setEntries(device, this.getEntries(device).slice(0, -1)),
    };
  }

  async restoreScreens(phoneScreens: RoomState['phoneScreens']): Promise<void> {
    for (const member of this.ui.session.members.all.filter(({ sharesPhone }) => !sharesPhone)) {
      for (const { itemId } of phoneScreens[member.device] ?? []) {
        const candidates = this.screensByDevice.has(member.device) ? [this.getMemberScreen(member)] : this.ui.screens;
        const getItems = (screen: Screen): MenuItem[] => this.getMenuItems(screen, member);
        const parent = candidates.find((screen) => getItems(screen).some(({ id }) => id === itemId)) ?? this.ui.top;
        const isProfile = itemId === PROFILE_BUTTON.id;
        const screen = isProfile ? await this.loadProfileScreen() : createItemScreen(getItems(parent), itemId);
        if (!screen) break;
        this.openScreen(member.device, { screen, source: { itemId } }, parent);
      }
    }
  }

  sendPads(): void {
    const { session, top, screens } = this.ui;
    for (const device of this.screensByDevice.keys()) {
      const holder = session.members.findByDevice(device);
      const isParentClosed = !screens.includes(this.parentScreens.get(device) ?? top);
      if (top.padHandler || !holder || isParentClosed) this.setEntries(device, []);
      else if (holder.profileId !== this.holderIds.get(device)) this.closePreviousHolderScreens(device);
    }
    for (const member of session.members.all) {
      const screen = this.getMemberScreen(member);
      session.sendPad(member, this.getScene(screen), () => this.createPad(screen, member));
    }
  }

  handleGesture(member: Member, scene: number, gesture: Gesture, atMs: number): void {
    const { ui } = this;
    // Handled regardless of `scene`, so that the cursor is hidden even if the screen has changed.
    if (gesture.type !== 'swing' && gesture.widget === POINT_BUTTON.id) {
      const itemGesture = this.pointer.handleGesture(member, gesture, atMs);
      return itemGesture ? this.handleGesture(member, scene, itemGesture, atMs) : undefined;
    }
    // A swing made just before a pause still belongs to the match below the pause screen.
    const { padHandler } =
      [...ui.screens, this.getMemberScreen(member)].find((screen) => this.getScene(screen) === scene) ?? {};
    if (padHandler) return padHandler.handleGesture(member, gesture, atMs);

    const screen = this.getMemberScreen(member);
    if (scene !== this.getScene(screen) || gesture.type === 'swing') return;
    // The TV's pointer can select an item that is on another page.
    const approvalItems = createPhoneApprovalPrompt(ui, member).items;
    const item = [...approvalItems, ...this.getPageItems(screen, member), ...this.getMenuItems(screen, member)].find(
      ({ id }) => id === gesture.widget,
    );
    if (gesture.type === 'press' && gesture.widget === PROFILE_BUTTON.id && !ui.session.match) {
      const source = { itemId: PROFILE_BUTTON.id };
      this.runAction(member, async () =>
        this.setEntries(member.device, [{ screen: await this.loadProfileScreen(), source }]),
      );
    } else if (gesture.type === 'press' && item?.type === 'button' && !item.disabled) {
      ui.playChime('choose');
      this.runAction(member, () => item.run(atMs));
    } else if (gesture.type === 'value' && item?.type === 'stepper') {
      ui.playChime('move');
      this.runAction(member, () => item.step(gesture.value < 0 ? -1 : 1));
    }
  }

  /** Closes all screens opened on phones. */
  closeAll(): void {
    for (const device of this.screensByDevice.keys()) this.setEntries(device, []);
  }

  /** After a loan the new holder sees their profile. After any other change they see the TV's screen. */
  private closePreviousHolderScreens(device: string): void {
    const entries = this.getEntries(device);
    const isLoan = entries.slice(-1)[0]?.source.itemId === LEND_ITEM_ID;
    this.setEntries(device, isLoan ? entries.slice(0, -1) : []);
  }

  private openScreen(device: string, entry: StackEntry, parent: Screen): void {
    const entries = this.getEntries(device);
    if (entries.length === 0 && entry.source.itemId !== PROFILE_BUTTON.id) this.parentScreens.set(device, parent);
    this.setEntries(device, [...entries, entry]);
  }

  private getEntries(device: string): StackEntry[] {
    return this.screensByDevice.get(device) ?? [];
  }

  private setEntries(device: string, entries: StackEntry[]): void {
    const holder = this.ui.session.members.findByDevice(device);
    if (holder && entries.length > 0) {
      this.screensByDevice.set(device, entries);
      this.holderIds.set(device, holder.profileId);
    } else {
      this.screensByDevice.delete(device);
      this.holderIds.delete(device);
      this.parentScreens.delete(device);
    }
    const sources = [...this.screensByDevice].map(([key, stack]) => [key, stack.map(({ source }) => source)] as const);
    this.ui.session.setOpenScreens({ phoneScreens: Object.fromEntries(sources) });
  }

  private runAction(member: Member, action: () => unknown): void {
    this.errorsByMember.delete(member);
    this.ui.runWithErrorNotice(async () => {
      try {
        await action();
      } catch (error) {
        const scene = this.getScene(this.getMemberScreen(member));
        this.errorsByMember.set(member, { scene, text: asSentence(textOf(error)) });
        throw error;
      }
    });
  }

  private createPad(screen: Screen, member: Member): Pad {
    const pad = screen.padHandler?.getPad(member) ?? this.createMenuPad(screen, member);
    const error = this.errorsByMember.get(member);
    if (error?.scene !== this.getScene(screen)) return pad;
    const errorWidget = { ...createNoteWidget(error.text), id: 'error' };
    return { ...pad, widgets: [...pad.widgets.slice(0, 1), errorWidget, ...pad.widgets.slice(1)] };
  }

  private getMemberScreen({ device }: Member): Screen {
    return this.getEntries(device).slice(-1)[0]?.screen ?? this.ui.top;
  }

  private getScene(screen: Screen): number {
    const scene = this.scenes.get(screen) ?? this.nextScene++;
    this.scenes.set(screen, scene);
    return scene;
  }

  /** Returns all items of a phone's own screen. Items of the TV's screen go only to the menu holder. */
  private getSharedItems(screen: Screen, member: Member): MenuItem[] {
    const { captain, menuHolder } = this.ui.session.members;
    if (screen === this.ui.top && member !== menuHolder) return [];
    const items = screen.getItems?.() ?? [];
    return items.filter(({ tvOnly, captainOnly }) => !tvOnly && (!captainOnly || member === captain));
  }

  /** Order: primary shared items, the member's items, then the other shared items. */
  private getMenuItems(screen: Screen, member: Member): MenuItem[] {
    const sharedItems = this.getSharedItems(screen, member);
    const primaryItems = sharedItems.filter((item) => item.type === 'button' && item.tone === 'primary');
    const otherItems = sharedItems.filter((item) => !primaryItems.includes(item));
    return [...primaryItems, ...(screen.getMemberItems?.(member) ?? []), ...otherItems];
  }

  /** Returns the items that the member's phone shows now: one page, if all would not fit in a pad. */
  private getPageItems(screen: Screen, member: Member): MenuItem[] {
    const paginators = this.paginators.get(screen) ?? new Map<string, (items: MenuItem[]) => MenuItem[]>();
    const paginate = paginators.get(member.device) ?? createPadPaginator();
    this.paginators.set(screen, paginators.set(member.device, paginate));
    return paginate(this.getMenuItems(screen, member));
  }

  private createDefaultHeader(screen: Screen, member: Member): Widget[] {
    const { members, profiles } = this.ui.session;
    const heading = createHeadingWidget(screen.title);
    if (!members.menuHolder || members.menuHolder === member || !screen.getItems) return [heading];
    const { name } = profiles.getForMember(members.menuHolder);
    return [heading, createNoteWidget(msg('{name} is choosing. Watch the TV.', { name }))];
  }

  private createMenuPad(screen: Screen, member: Member): Pad {
    const { session, top } = this.ui;
    const headerWidgets = screen.getHeaderWidgets?.(member) ?? this.createDefaultHeader(screen, member);
    const pointerWidgets = screen === top && this.pointer.isAvailableTo(member) ? [POINT_BUTTON] : [];
    const approvalWidgets = createPhoneApprovalPrompt(this.ui, member).widgets;
    const widgets = [
      ...approvalWidgets,
      ...headerWidgets,
      ...pointerWidgets,
      ...this.getPageItems(screen, member).map(toWidget),
      ...(screen.getFooterWidgets?.(member) ?? []),
    ];
    const corner = session.match || screen !== top ? undefined : PROFILE_BUTTON;
    return { widgets, corner, scrolls: true, motion: { pose: true } };
  }
}
