import { TextError } from '@swingcast/shared/text';
import type { Container } from '@swingcast/sdk/pixi';
import { msg } from '../../../messages.ts';

const CHECK_INTERVAL_MS = 500;
const MAX_SCENE_NODES = 50_000;
const MAX_HEAP_GROWTH_BYTES = 400 * 2 ** 20;

/** Only Chromium reports its heap size. */
const getHeapBytes = (): number => (performance as { memory?: { usedJSHeapSize: number } }).memory?.usedJSHeapSize ?? 0;

const countNodes = ({ children }: Container): number => children.reduce((sum, child) => sum + countNodes(child), 1);

/** Throws from a timer if the scene that `getRoot` returns, or the heap, grows past its limit. */
export function watchForLeaks(getRoot: () => Container | undefined): void {
  const initialHeapBytes = getHeapBytes();
  setInterval(() => {
    const root = getRoot();
    if ((root && countNodes(root) > MAX_SCENE_NODES) || getHeapBytes() - initialHeapBytes > MAX_HEAP_GROWTH_BYTES)
      throw new TextError(msg('it used too much memory // a game'));
  }, CHECK_INTERVAL_MS);
}
