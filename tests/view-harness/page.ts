// Renders a game's view with bots and no shell, stepped frame by frame from a script.
import '@fontsource/fredoka/500.css';
import '@fontsource/fredoka/600.css';
import { BUILT_IN_REGISTRY } from '@swingcast/cli/built-in-registry';
import { fillWithBots, Match, prepareSetup, TICK_MS } from '@swingcast/sdk/engine';
import { Stage } from '@swingcast/sdk/stage/stage';

const stagePromise = Stage.create();
let stage, match, view, events;
let pageMs = 0;

const createFrame = () => ({ matchMs: match.nowMs, pageMs, deltaMs: TICK_MS, pose: () => null });

function drawLog() {
  const box = view.logBox ?? { x: 0, y: 0, width: 0, height: 0 };
  const log = document.getElementById('log');
  log.style.cssText = `left:${box.x}px;top:${box.y}px;width:${box.width}px;height:${box.height}px`;
  log.innerText = match.log
    .slice(-Math.floor(box.height / 32))
    .map(({ line }) => line)
    .join('\n');
}

const harness = {
  /**
   * `playerOverrides` overrides the players in the first seats, for example with a phone player with a history for the script to
   * control.
   */
  async start({ game: id, players = 1, seed = 1, skill = 0.6, options = {}, names = [], playerOverrides = [] }) {
    stage = await stagePromise;
    document.body.prepend(stage.canvas);
    const game = await BUILT_IN_REGISTRY.find(id).load();
    const bots = fillWithBots([], players, skill, options).map((bot) => ({
      ...bot,
      name: names[bot.seat] ?? bot.name,
      ...playerOverrides[bot.seat],
    }));
    const setup = await prepareSetup(game, { players: bots, options, botSkill: skill, botOptions: options });
    match = new Match(game, setup, seed).startBots();
    view = stage.show(await game.loadView(), setup);
    match.onEvent = (event) => {
      events.push(event);
      view.react?.(event);
    };
  },

  /**
   * Advances until `until`, an expression over `snapshot`, `event` and `nowMs`, is true, then for another `afterMs`.
   */
  play({ until = 'true', afterMs = 0, limitMs = 600_000 }) {
    // oxlint-disable-next-line typescript/no-implied-eval -- the expression is the developer's own
    const predicate = new Function('snapshot', 'event', 'nowMs', `return ${until}`);
    let isReached = false;
    while (!isReached && !match.outcome && match.nowMs < limitMs) {
      harness.step();
      isReached = [...events, {}].some((event) => predicate(match.snapshot, event, match.nowMs));
    }
    for (let elapsedMs = 0; elapsedMs < afterMs; elapsedMs += TICK_MS) harness.step();
    harness.draw();
    return isReached;
  },

  step() {
    events = [];
    pageMs += TICK_MS;
    for (const { seat } of match.setup.players) match.advanceWatermark(seat, match.nowMs);
    match.tick();
    stage.update(match.snapshot, createFrame());
  },

  draw(snapshot = match.snapshot) {
    stage.draw(snapshot, { ...createFrame(), deltaMs: 0 });
    drawLog();
  },

  get match() {
    return match;
  },
  get stage() {
    return stage;
  },
};

Object.assign(window, { harness });
