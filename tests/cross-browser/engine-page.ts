import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { waitUntil } from '../integration/wait.fixture.ts';

export const TIMEOUT_MS = 90_000;

/** Runs in the page. */
function collectErrors() {
  window.errors = [];
  console.error = (...parts) => errors.push(parts.join(' '));
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => errors.push(violatedDirective));
}

/** Runs in the page. Returns the centre of the visible control whose label starts with `name`, or null. */
function getControlCentre(name) {
  const control = [...document.querySelectorAll('button:enabled, input, [role=button], [role=slider]')].find(
    (element) =>
      (element.getAttribute('aria-label') ?? element.labels?.[0]?.textContent ?? element.textContent)
        .trim()
        .startsWith(name),
  );
  control?.scrollIntoView({ block: 'nearest' });
  const box = control?.getBoundingClientRect();
  return box?.width > 0 ? { x: box.x + box.width / 2, y: box.y + box.height / 2 } : null;
}

/** The single page of a WebKit or Firefox instance. */
export class EnginePage {
  private readonly driver;

  constructor(driver) {
    this.driver = driver;
  }

  async open(url, viewport) {
    await this.driver.open(url, viewport);
    await this.watchForErrors();
  }

  /** Collects errors in `window.errors` until the next navigation. */
  watchForErrors() {
    return this.evaluateFunction(collectErrors);
  }

  /** Calls `action` in the page. Its arguments and result are serialized as JSON. */
  async evaluateFunction(action, ...args) {
    return JSON.parse(await this.driver.evaluate(`JSON.stringify((${action})(...${JSON.stringify(args)}) ?? null)`));
  }

  waitUntil(predicate, ...args) {
    return waitUntil(() => this.evaluateFunction(predicate, ...args), String(predicate), TIMEOUT_MS);
  }

  /**
   * Touches the control `name`, moves through `path` (offsets from its centre) and releases. Does nothing if it is
   * absent.
   */
  async touch(name, path = [{ x: 0, y: 0 }]) {
    const centre = await this.evaluateFunction(getControlCentre, name);
    if (!centre) return;
    const [firstMove, ...laterMoves] = path.map(({ x, y }) => ({
      type: 'pointerMove',
      x: Math.round(centre.x + x),
      y: Math.round(centre.y + y),
      duration: 0,
    }));
    const moveActions = laterMoves.flatMap((move) => [{ type: 'pause', duration: 16 }, move]);
    await this.driver.performActions({
      type: 'pointer',
      id: 'finger',
      parameters: { pointerType: this.driver.pointerType },
      actions: [firstMove, { type: 'pointerDown', button: 0 }, ...moveActions, { type: 'pointerUp', button: 0 }],
    });
  }

  /** Retries until `isDone`, because a touch can precede its pad or be lost on a loaded machine. */
  touchUntil(name, isDone, { path, intervalMs = 500 } = {}) {
    const tryTouch = async () => {
      if (await isDone()) return true;
      await this.touch(name, path);
      await sleep(intervalMs);
      return false;
    };
    return waitUntil(tryTouch, `touching "${name}" takes effect`, 200_000);
  }

  typeText(text) {
    const actions = Array.from(text).flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
    return this.driver.performActions({ type: 'key', id: 'keyboard', actions });
  }

  /** Saves a screenshot for manual review if SWINGCAST_SHOTS names a directory. */
  async saveScreenshot(name) {
    const outputDirectory = process.env.SWINGCAST_SHOTS;
    if (!outputDirectory) return;
    mkdirSync(outputDirectory, { recursive: true });
    writeFileSync(join(outputDirectory, `${name}.png`), await this.driver.captureScreenshot(), 'base64');
  }
}
