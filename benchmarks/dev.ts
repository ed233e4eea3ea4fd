// Measures the time from saving a file under `swingcast dev` to the first frame of the match replayed with the edit.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openDevPage } from '@swingcast/tests/browser/support/dev-page';

const EDIT_COUNT = 8;
/** Lets the previous edit's type check finish, as it would between manual edits. */
const EDIT_INTERVAL_MS = 2500;
const TARGET_MS = 1000;
const EDITED_MESSAGE = '{name} hit {bed}';

const directory = mkdtempSync(join(tmpdir(), 'swingcast-bench-'));
cpSync(join(import.meta.dirname, '../examples/darts'), directory, { recursive: true });
const file = join(directory, 'cues.ts');
const source = readFileSync(file, 'utf8');
if (!source.includes(EDITED_MESSAGE))
  throw new Error(`cues.ts does not contain "${EDITED_MESSAGE}", so the edit would have no effect`);
const dev = await openDevPage(directory);

/**
 * Runs in the TV's iframe and resolves with the time at which `text` is drawn. `Date.now()` is comparable between the
 * page and this process.
 */
function waitForDrawTime(_body, text) {
  return new Promise((resolve) => {
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector('[role=log]')?.textContent.includes(text)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}

try {
  for (const name of ['Ada', 'Ben']) await dev.page.getByLabel(`Who plays for ${name}`).selectOption('Bot');
  await dev.tv.getByRole('log').getByText('Ben hit').first().waitFor();
  const latenciesMs = [];
  for (let editIndex = 0; editIndex < EDIT_COUNT; editIndex += 1) {
    const drawTimePromise = dev.tv.locator('body').evaluate(waitForDrawTime, `struck ${editIndex}`);
    await sleep(EDIT_INTERVAL_MS);
    const savedAt = Date.now();
    writeFileSync(file, source.replace(EDITED_MESSAGE, `{name} struck ${editIndex} {bed}`));
    latenciesMs.push((await drawTimePromise) - savedAt);
  }
  latenciesMs.sort((a, b) => a - b);
  console.log(`Darts, ${EDIT_COUNT} edits, up to tick ${await dev.getTick()}: ${latenciesMs.join(', ')} ms`);
  console.log(`Median ${latenciesMs[EDIT_COUNT / 2]} ms, and the target is under ${TARGET_MS} ms`);
  process.exitCode = latenciesMs[EDIT_COUNT / 2] < TARGET_MS ? 0 : 1;
} finally {
  await dev.close();
  rmSync(directory, { recursive: true });
}
