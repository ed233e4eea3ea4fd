// A browser that runs the sandbox on the page's thread cannot interrupt a loop in a view, and a leak can crash the
// tab. A page that froze or crashed never removes this marker, so the next page can identify the game.
import { type TextStorage, tryWriteText } from '../store/text-storage.ts';

const MARKER_KEY = 'swingcast.running-game';
/** How long another window has to restore its marker, which shows that it has not frozen. */
const RESPONSE_TIMEOUT_MS = 2000;

/** Stores the ID of the external game that is running, while this page is visible. */
export class FreezeMarker {
  private readonly runningGames: { id: string }[] = [];
  private hasWritten = false;
  private readonly storage: TextStorage;

  constructor(storage: TextStorage) {
    this.storage = storage;
    // A hidden page draws nothing, and the browser may discard it without any event.
    document.addEventListener('visibilitychange', () => this.writeMarker());
    window.addEventListener('pagehide', () => this.writeMarker(false));
    window.addEventListener('storage', ({ key, newValue }) => {
      if (key === MARKER_KEY && newValue === null && this.hasWritten) this.writeMarker();
    });
  }

  /** Returns a function to call when the game has stopped. */
  markRunning(id: string): () => void {
    const runningGame = { id };
    this.runningGames.push(runningGame);
    this.writeMarker();
    return () => {
      this.runningGames.splice(this.runningGames.indexOf(runningGame), 1);
      this.writeMarker();
    };
  }

  /** Returns and removes the marker of a page that froze, or returns null. Call it before any game runs. */
  async takeFrozenGameId(): Promise<string | null> {
    const id = this.storage.read(MARKER_KEY);
    if (id === null) return null;
    tryWriteText(this.storage, MARKER_KEY, null);
    const isOwnerRunning = await new Promise<boolean>((resolve) => {
      window.addEventListener('storage', ({ key }) => key === MARKER_KEY && resolve(true));
      setTimeout(() => resolve(false), RESPONSE_TIMEOUT_MS);
    });
    return isOwnerRunning ? null : id;
  }

  private writeMarker(isVisible = !document.hidden): void {
    const id = isVisible ? this.runningGames[this.runningGames.length - 1]?.id : undefined;
    // Another page's marker is not this page's to remove.
    if (id !== undefined || this.hasWritten) tryWriteText(this.storage, MARKER_KEY, id ?? null);
    this.hasWritten = id !== undefined;
  }
}
