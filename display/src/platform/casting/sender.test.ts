import { pageLanguage } from '@swingcast/shared/language';
import { afterEach, expect, test, vi } from 'vitest';
import { CastSender } from './sender.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

function createStorageSlot(text = null) {
  return { read: () => text, write: (newText) => (text = newText) };
}

/** Simulates one tab that can be reloaded. `presentationCalls` records its Presentation API calls. */
function openTab() {
  const presentationCalls = [];
  const connection = Object.assign(new EventTarget(), { id: 'cast-1' });
  vi.stubGlobal('location', { origin: 'https://tv.test' });
  vi.stubGlobal(
    'PresentationRequest',
    class {
      readonly urls;

      constructor(urls) {
        this.urls = urls;
      }
      async start() {
        presentationCalls.push(['start', ...this.urls]);
        return connection;
      }
      async reconnect(id) {
        presentationCalls.push([id, ...this.urls]);
        return connection;
      }
    },
  );
  const source = { savedId: createStorageSlot(), savedUrl: createStorageSlot(), onEnd() {} };
  function loadPage(language) {
    vi.spyOn(pageLanguage, 'activeLanguage', 'get').mockReturnValue(language);
    return new CastSender(source);
  }
  return { presentationCalls, loadPage };
}

test('reconnects with the saved start URL after a reload, regardless of the current language', async () => {
  const { presentationCalls, loadPage } = openTab();
  await loadPage('de').start();
  loadPage('en');
  loadPage('ja');
  const url = 'https://tv.test/?presented&lang=de';
  expect(presentationCalls).toEqual([
    ['start', url],
    ['cast-1', url],
    ['cast-1', url],
  ]);
});
