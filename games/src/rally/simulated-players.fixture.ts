// Simulated human players. Each sends gestures as a phone and reads only the snapshot.
import { createStyledBot } from './bot.ts';
import { createSwingGesture, SHOT_GRID_WIDGET_ID } from './rules/shots.ts';
import { BOT } from './tuning.ts';

const createGesture = (cell, control) =>
  control === 'touch' ? { type: 'press', widget: SHOT_GRID_WIDGET_ID, cell } : createSwingGesture({ cell, spin: null });

/**
 * Swings at a rate of `swingsPerSecond`, ignoring the snapshot. `jitter` is the interval's standard deviation as a
 * fraction of the interval.
 */
export const createBlindPlayer = ({ swingsPerSecond, jitter = 0, cells, control = 'motion' }) => ({
  control,
  create(_seat, random) {
    const intervalMs = 1000 / swingsPerSecond;
    let atMs = random.between(0, intervalMs);
    let swingCount = 0;
    return {
      act(_snapshot, nowMs) {
        if (nowMs < atMs) return [];
        const cell = cells ? cells[swingCount % cells.length] : random.int(9);
        const move = { gesture: createGesture(cell, control), atMs };
        swingCount += 1;
        atMs += intervalMs * Math.max(0.2, 1 + jitter * random.normal());
        return [move];
      },
    };
  },
});

/**
 * Targets the middle of the swing window with a 350 ms standard deviation and plays a random shot. A third of swings
 * are far too early; with `shouldRetry`, an early swing is followed by a second one.
 */
export const createNovice = ({ shouldRetry = true } = {}) => ({
  control: 'motion',
  create(seat, random) {
    let plan = { key: '', swingsAtMs: [] };
    function planReturn({ launchedAtMs, opensAtMs, closesAtMs }) {
      const intendedMs = (opensAtMs + closesAtMs) / 2 + 350 * random.normal();
      const earlyMs = launchedAtMs + random.between(0.2, 0.8) * (opensAtMs - launchedAtMs);
      const firstMs = random.chance(1 / 3) ? earlyMs : intendedMs;
      const secondMs = Math.max(firstMs + 500, (opensAtMs + closesAtMs) / 2 + 350 * random.normal());
      return shouldRetry && firstMs < opensAtMs ? [firstMs, secondMs] : [firstMs];
    }
    return {
      act({ phase, turn, ball, serveFromMs }, nowMs) {
        if (turn !== seat || (phase !== 'serve' && phase !== 'rally')) return [];
        const key = ball ? `ball ${ball.id}` : `serve ${serveFromMs}`;
        if (plan.key !== key) plan = { key, swingsAtMs: ball ? planReturn(ball) : [nowMs + random.between(500, 1500)] };
        if (!(nowMs >= plan.swingsAtMs[0])) return [];
        return [{ gesture: createGesture(random.int(9), 'motion'), atMs: plan.swingsAtMs.shift() }];
      },
    };
  },
});

/** Plays like a bot of `skill`, including its lapses. With `width` 0 it never places the ball. */
export const createSkilledPlayer = (skill, width = BOT.width) => ({
  control: 'motion',
  create: (seat, random, setup) => createStyledBot(seat, skill, { width }, random, setup),
});

/** Has 50 ms of timing error. */
export const createExpert = () => createSkilledPlayer(0.85);
