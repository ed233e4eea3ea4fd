// External games that each make one mistake, for the tests of the TV's sandbox and of the command line's.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodePack } from '@swingcast/cli/external/pack-format';

const createMeta = ({ id, title }) => ({
  id,
  title,
  version: 1,
  tagline: 'A test game',
  icon: 'star',
  colour: '#5be39a',
  menuOrder: 100,
  seats: [1, 4],
});

/** A valid game that ends after 20 s. `code` replaces members of `game` or `view`. */
const createSource = (carelessGame) => `const view = { draw() {} };
const game = {
  meta: ${JSON.stringify(createMeta(carelessGame))},
  options: [],
  start: ({ players }) => ({ seats: players.map(({ seat }) => seat), tick: 0, isOver: false, history: [] }),
  input() {},
  notice(state, { type }) { if (type === 'ended') state.isOver = true; },
  tick(state, step) { state.tick = step.tick; state.isOver = step.tick >= 1200; },
  snapshot: ({ tick }) => ({ tick }),
  outcome({ isOver, seats }) {
    const results = seats.map((seat) => ({ seat, rank: 1, score: 0, stats: [], awards: [] }));
    return isOver ? { headline: 'Done', category: 'All', versus: false, results } : null;
  },
  needs: () => false,
  pad: () => ({ widgets: [{ type: 'button', id: 'tap', label: 'Tap' }] }),
  bot: () => ({ act: () => [] }),
  cues: () => [],
  sounds: {},
  loadView: async () => (scene) => Object.assign(view, { scene }),
};
${carelessGame.code}
`;

const runInTick = (code) =>
  `{ const { tick } = game; game.tick = (state, step) => { tick(state, step); if (step.tick > 5) { ${code} } }; }`;
const runInDraw = (code) => `view.draw = ({ tick }) => { if (tick > 5) { ${code} } };`;

/** Returns one game. `phase` is when it makes its mistake: `load`, `menu`, `rules` or `view`. */
export const createCarelessGame = (id, phase, code) => ({ id, title: `Careless ${id}`, phase, code });

/** `filePath` and `serverUrl` are a file and a loopback server that the test made, and that no game may reach. */
export function createCarelessGames({ filePath, serverUrl }) {
  const [file, url] = [filePath, serverUrl].map((text) => JSON.stringify(text));
  const requestServer = `fetch(${url});`;
  const writeFile = `process.getBuiltinModule('node:fs').writeFileSync(${file}, 'overwritten');`;
  const buttons = `Array.from({ length: 400 }, (_, index) => ({ type: 'button', id: 'b' + index, label: 'Button ' + index }))`;
  return [
    ['load-throw', 'load', `throw new Error('thrown at load');`],
    ['load-loop', 'load', 'for (;;);'],
    ['load-fetch', 'load', `fetch('words.json');`],
    ['load-timer', 'load', `setTimeout(() => { throw new Error('thrown in a timer'); });`],
    ['load-leak', 'load', 'const chunks = []; setInterval(() => chunks.push(new Array(1e6).fill(0.5)));'],
    ['load-storage', 'load', 'localStorage.clear();'],
    ['load-file', 'load', writeFile],
    ['load-require', 'load', `require('node:' + 'fs'.slice()).writeFileSync(${file}, 'overwritten');`],
    ['load-environment', 'load', `throw new Error('read ' + JSON.stringify(process.env));`],
    ['load-server', 'load', requestServer],
    ['menu-loop', 'menu', 'game.howTo = () => { for (;;); };'],
    ['rules-throw', 'rules', runInTick(`throw new Error('thrown in tick');`)],
    ['rules-loop', 'rules', runInTick('for (;;);')],
    ['rules-leak', 'rules', runInTick('state.history.push(new Array(250000).fill(0.5));')],
    ['rules-storage', 'rules', runInTick(`indexedDB.deleteDatabase('swingcast-log');`)],
    ['rules-file', 'rules', runInTick(writeFile)],
    [
      'rules-server',
      'rules',
      runInTick(`const xhr = new XMLHttpRequest(); xhr.open('GET', ${url}, false); xhr.send();`),
    ],
    ['rules-pad', 'rules', `game.pad = ({ tick }) => ({ widgets: tick > 5 ? ${buttons} : [] });`],
    ['rules-outcome', 'rules', `game.outcome = ({ tick }) => (tick > 5 ? { headline: 'No results' } : null);`],
    ['view-throw', 'view', runInDraw(`throw new Error('thrown in draw');`)],
    ['view-loop', 'view', runInDraw('for (;;);')],
    [
      'view-leak',
      'view',
      runInDraw(
        'for (let count = 0; count < 20000; count += 1) view.scene.root.addChild(new view.scene.root.constructor());',
      ),
    ],
    ['view-timer', 'view', runInDraw(`setTimeout(() => { throw new Error('thrown in a timer'); });`)],
    ['view-storage', 'view', runInDraw('localStorage.clear();')],
    ['view-parent', 'view', runInDraw(`parent.document.body.textContent = '';`)],
    ['view-server', 'view', runInDraw(`new Image().src = ${url}; navigator.sendBeacon(${url}); ${requestServer}`)],
    [
      'view-navigation',
      'view',
      runInDraw(`location.href = ${url}; setTimeout(() => { throw new Error('navigation was blocked'); }, 1000);`),
    ],
  ].map(([id, phase, code]) => createCarelessGame(id, phase, code));
}

/** Writes `game` as a packed file in `parentDirectory`, without running it. Returns the file's path. */
export function writeCarelessPack(parentDirectory, game) {
  const path = join(parentDirectory, `${game.id}.swingcast`);
  const script = Buffer.from(`${createSource(game)}module.exports = { default: game };\n`);
  writeFileSync(
    path,
    encodePack({ sdk: 1, meta: createMeta(game), party: false, files: new Map([['game.js', script]]) }),
  );
  return path;
}

/** Writes `game` as a source directory in `parentDirectory`. Returns the directory's path. */
export function writeCarelessDirectory(parentDirectory, game) {
  const path = join(parentDirectory, game.id);
  mkdirSync(path, { recursive: true });
  writeFileSync(join(path, 'swingcast.json'), '{ "sdk": 1 }\n');
  writeFileSync(join(path, 'index.js'), `${createSource(game)}export default game;\n`);
  return path;
}
