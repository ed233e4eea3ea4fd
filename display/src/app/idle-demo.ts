import { fillWithBots, type Listing, Match, prepareSetup } from '@swingcast/sdk/engine';
import type { GameRegistry } from '../registry/game-registry.ts';
import { generateSeed } from '../session/context.ts';
import type { Presentation } from '../session/outputs.ts';
import type { MatchPresenter } from './match-presenter.ts';

const PLAYER_COUNT = 2;
const BOT_SKILL = 0.8;
const MAX_DEMO_DURATION_MS = 45_000;

/** Plays a silent bot match of each built-in game in rotation behind an idle lobby. An external game runs only when selected. */
export class IdleDemo {
  private activeDemo: { match: Match; presentation: Presentation; startedAtMs: number } | null = null;
  private isLoading = false;
  private isEnabled = false;
  private startCount = 0;
  private readonly failedGameIds = new Set<string>();
  private readonly presenter: MatchPresenter;
  private readonly gameRegistry: GameRegistry;
  private readonly onChange: () => void;

  constructor(presenter: MatchPresenter, gameRegistry: GameRegistry, onChange: () => void) {
    this.presenter = presenter;
    this.gameRegistry = gameRegistry;
    this.onChange = onChange;
  }

  get isVisible(): boolean {
    return this.activeDemo !== null;
  }

  /** Call once per frame. */
  update(isEnabled: boolean, pageMs: number): void {
    this.isEnabled = isEnabled;
    if (isEnabled && !this.activeDemo && !this.isLoading) this.startNextDemo();
    if (!this.activeDemo) return;
    const { match, presentation, startedAtMs } = this.activeDemo;
    const matchMs = pageMs - startedAtMs;
    try {
      if (isEnabled && !match.outcome && matchMs < MAX_DEMO_DURATION_MS) {
        match.advanceTo(matchMs);
        return this.presenter.draw(match.snapshot, matchMs, () => null);
      }
    } catch {
      this.failedGameIds.add(match.game.meta.id);
    }
    presentation.close();
    this.activeDemo = null;
    this.onChange();
  }

  /** Skips games that failed to load or run. The error is shown only when a player selects that game. */
  private startNextDemo(): void {
    const listings = this.gameRegistry.builtInGames.filter(({ meta }) => !this.failedGameIds.has(meta.id));
    const listing = listings[this.startCount++ % listings.length];
    if (!listing) return;
    this.isLoading = true;
    this.loadDemo(listing)
      .catch(() => this.failedGameIds.add(listing.meta.id))
      .finally(() => (this.isLoading = false));
  }

  private async loadDemo(listing: Listing): Promise<void> {
    const game = await listing.load();
    const players = fillWithBots([], Math.min(PLAYER_COUNT, game.meta.seats[1]), BOT_SKILL);
    const setup = await prepareSetup(game, { players });
    const createPresentation = await this.presenter.load(game, setup, true);
    if (!this.isEnabled) return;
    const presentation = createPresentation();
    const match = new Match(game, setup, generateSeed()).startBots();
    match.onEvent = (event, cues) => presentation.handleEvent(event, cues);
    this.activeDemo = { match, presentation, startedAtMs: performance.now() };
    this.onChange();
  }
}
