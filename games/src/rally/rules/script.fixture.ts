import { createRandom } from '@swingcast/sdk/engine';
import { TeamMode } from './modes/team.ts';
import { Scorer } from './scorer.ts';

const SPINS = { T: 'top', B: 'back', L: 'left', R: 'right', BR: 'back-right' };

/** Expands repeat counts: "4(x3) 5" becomes ["4", "4", "4", "5"]. */
export const expandScript = (script) =>
  script.split(' ').flatMap((token) => {
    const [, baseToken, repeatCount = 1] = /^(.*?)(?:\(x(\d+)\))?$/.exec(token);
    return Array(Number(repeatCount)).fill(baseToken);
  });

/**
 * Token syntax: a digit is a return on that cell, `S` a serve, `!` mistimed, `X` no swing, and `:T`, `:B` and so on add
 * spin.
 */
export function parseToken(token) {
  const [, serve, cell, spin, mistimed] = /^(S?)([\dX])(?::(\w+))?(!?)$/.exec(token);
  const shot = cell === 'X' ? null : { cell: Number(cell), spin: SPINS[spin] ?? null };
  return { serve: serve === 'S', shot, errorMs: mistimed ? 50 : 0 };
}

/** Creates a team harness whose shots are 1 s apart. New tiers spawn squares only if `spawnsSquares` is true. */
export function createTeamHarness({
  players = 1,
  tier = 0,
  squares = {},
  seed = 1,
  spawnsSquares = false,
  ...bonusOptions
} = {}) {
  const seats = [0, 1, 2, 3].slice(0, players);
  const events = [];
  const random = createRandom(seed);
  const forkRandom = (name) =>
    name === 'squares' && !spawnsSquares ? { ...random, next: () => 0.99 } : random.fork(name);
  const options = { specialSquares: Object.keys(squares).length > 0, ...bonusOptions };
  const scorer = new Scorer(seats, options, { ...random, fork: forkRandom }, (event) => events.push(event));
  const team = new TeamMode(seats, scorer);
  scorer.bestTier = tier;
  for (const seat of seats) scorer.grids.get(seat).tier = tier;
  for (const [cell, square] of Object.entries(squares)) scorer.squares.squares.get(0).set(Number(cell), square);
  let [seat, playMs] = [0, 0];

  function playToken(token) {
    const { serve, shot, errorMs } = parseToken(token);
    const previousScore = scorer.score;
    seat = serve ? team.server : team.getDefaultReceiver(seat);
    playMs += 1000;
    const isMined = shot && !serve && team.isMined(seat, shot.cell);
    if (!shot) team.handleMiss({ seat, shot, errorMs, reason: 'no-swing' });
    else if ((isMined || errorMs) && !team.isShielded(seat))
      team.handleMiss({ seat, shot, errorMs, reason: isMined ? 'mine' : 'timing' });
    else team.handleHit({ seat, shot, serve, errorMs, playMs });
    return scorer.score - previousScore;
  }

  return {
    team,
    scorer,
    /** Returns the score change for each shot of `script`. */
    playScript: (script) => expandScript(script).map(playToken),
    advanceTime: (ms) => void (playMs += ms),
    getMultiplier: () => scorer.getMultiplierTenths(seat) / 10,
    getBoard: (index = 0) => team.getStanding().team.boards[index],
    getEvents: (type) => events.filter((event) => event.type === type),
  };
}
