// Checks that `findTextErrors`, which the language tests rely on, reports each kind of error injected into a real
// stage.
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { startBrowserFixture } from './support/browser-fixture.ts';
import { findTextErrors, PSEUDO_TV } from './support/languages.ts';

const SHORT_TEXT = '12';
const LONG_TEXT = '1234567890 1234567890';

/**
 * Defines `window.addTestNode`, which adds nodes to an empty area of a stopped match. Pixi's classes are taken from the
 * view's nodes.
 */
async function openStage() {
  const page = document.querySelector('tv-page');
  const { tv } = page;
  const listing = tv.session.gameRegistry.find('tap-along');
  (await listing.load()).pace = () => 0;
  await tv.session.matches.start({ listing, botCount: 1 });
  const { stage } = page.media.presenter;
  const [root] = stage.activeScene.world.children;
  const getNodeClass = (pipeId) => root.children.find(({ renderPipeId }) => renderPipeId === pipeId).constructor;
  const [Label, Sprite, Graphics] = ['text', 'sprite', 'graphics'].map(getNodeClass);
  const container = root.addChild(new root.constructor({ x: 300, y: 400 }));
  const createCanvasSprite = (draw) => new Sprite(stage.textures.paint(String(Math.random()), 200, 80, draw));
  const factories = {
    label: (text, style) => new Label(text, { size: 40, ...style }).at(100, 40),
    sprite: () => createCanvasSprite((context) => context.fillRect(0, 0, 200, 80)),
    graphics: () => new Graphics().roundRect(0, 0, 200, 80, 24).fill('#000000'),
    paintedText: (text, maxWidth = 9999) =>
      createCanvasSprite((context) => Object.assign(context, { font: '40px Fredoka' }).fillText(text, 0, 50, maxWidth)),
  };
  window.addTestNode = (nodeType, ...args) => void container.addChild(factories[nodeType](...args));
  window.removeTestNodes = () => void container.removeChildren();
}

let room, tv;
beforeAll(async () => {
  room = await startBrowserFixture({ tv: PSEUDO_TV });
  tv = room.tv;
  await tv.scanQrCode();
  await tv.page.evaluate(openStage);
  await tv.waitUntilPlaying();
  await findTextErrors(tv);
});
afterEach(() =>
  tv.page.evaluate(() => {
    window.removeTestNodes();
    document.querySelector('#test-overlay')?.remove();
  }),
);
afterAll(() => room.close());

const addNode = (...args) => tv.page.evaluate((pageArgs) => window.addTestNode(...pageArgs), args);

test.each(['sprite', 'graphics'])('reports a label that is too wide or too tall for a %s panel', async (panelType) => {
  await addNode(panelType);
  await addNode('label', SHORT_TEXT);
  expect(await findTextErrors(tv)).toEqual([]);
  for (const style of [{}, { wrapWidth: 130 }]) {
    await tv.page.evaluate(() => window.removeTestNodes());
    await addNode(panelType);
    await addNode('label', LONG_TEXT, style);
    expect(await findTextErrors(tv)).toEqual([`overflows its panel: ${LONG_TEXT}`]);
  }
});

test('reports a label that is scaled too narrow, overlaps another or leaves the stage', async () => {
  await addNode('label', LONG_TEXT, { maxWidth: 150 });
  await addNode('label', SHORT_TEXT);
  await addNode('label', LONG_TEXT.repeat(3));
  expect(await findTextErrors(tv)).toEqual([
    `scaled too narrow: ${LONG_TEXT}`,
    `overlaps "${LONG_TEXT}": ${SHORT_TEXT}`,
    `outside the stage: ${LONG_TEXT.repeat(3)}`,
  ]);
});

test('reports text that does not fit its texture', async () => {
  await addNode('paintedText', SHORT_TEXT);
  expect(await findTextErrors(tv)).toEqual([]);
  await addNode('paintedText', LONG_TEXT);
  await addNode('paintedText', LONG_TEXT, 150);
  expect(await findTextErrors(tv)).toEqual([`clipped by its texture: ${LONG_TEXT}`, `scaled too narrow: ${LONG_TEXT}`]);
});

test.each([
  ['turn-prompt', ''],
  ['log', '<p>1234567890</p>'],
])("reports a label covered by the page's %s", async (className, innerHTML) => {
  const positionOverlay = (top) =>
    tv.page.evaluate(
      (overlay) => {
        document.querySelector('#test-overlay')?.remove();
        const element = Object.assign(document.createElement('div'), { id: 'test-overlay', ...overlay });
        Object.assign(element.style, { left: '320px', top: `${overlay.top}px`, width: '200px', height: '40px' });
        document.querySelector('main').append(element);
      },
      { className, innerHTML, top },
    );
  await addNode('label', SHORT_TEXT);
  await positionOverlay(470);
  expect(await findTextErrors(tv)).toEqual([]);
  await positionOverlay(420);
  expect(await findTextErrors(tv)).toEqual([`covered by .${className}: ${SHORT_TEXT}`]);
});
