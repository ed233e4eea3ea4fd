// Lengths are in metres: x is to the right of the lane centre, y is down the lane from the foul line, and z is up.

export const LANE = {
  halfWidth: 0.527,
  boards: 39,
  gutterWidth: 0.235,
  gutterDepth: 0.048,
  oilEndsY: 12.2,
  headPinY: 18.29,
  /** `kickbackY` is the start of the side walls. `pitY` is the end of the pin deck. */
  kickbackY: 17.8,
  pitY: 19.16,
  pitDepth: 0.45,
  cushionY: 20,
  oilFriction: 0.04,
  dryFriction: 0.2,
  bumperRestitution: 0.6,
} as const;

export const BALL = {
  radius: 0.1085,
  massKg: 7,
  /** Ratio of friction's effect on roll velocity to its effect on linear velocity: 2.5 for a solid sphere. */
  rollResponse: 2.5,
  /** Forward roll at release, and side roll at full hook and maximum speed, as fractions of the ball's speed. */
  forwardRoll: 0.4,
  sideRoll: 0.45,
  minSpeedMps: 5.5,
  maxSpeedMps: 10.5,
} as const;

export const PIN = {
  height: 0.38,
  spacing: 0.3048,
  massKg: 1.58,
  centreHeight: 0.147,
  footRadius: 0.026,
  /** Moments of inertia in kg·m², about a transverse axis and about the long axis. */
  transverseInertia: 0.0139,
  axialInertia: 0.0019,
  /** Collision spheres that approximate the shape: belly, shoulder, neck and head. */
  spheres: [
    { height: 0.114, radius: 0.0605 },
    { height: 0.18, radius: 0.046 },
    { height: 0.26, radius: 0.028 },
    { height: 0.348, radius: 0.032 },
  ],
  /** Maximum pinsetter placement error on each axis. */
  maxPlacementError: 0.002,
} as const;

export interface Surface {
  restitution: number;
  friction: number;
}

export const SURFACES = {
  ballOnPin: { restitution: 0.67, friction: 0.08 },
  pinOnPin: { restitution: 0.7, friction: 0.06 },
  deck: { restitution: 0.3, friction: 0.25 },
  kickback: { restitution: 0.6, friction: 0.15 },
  cushion: { restitution: 0.05, friction: 0.6 },
} satisfies Record<string, Surface>;

export const PHYSICS = {
  stepsPerTick: 8,
  stepSeconds: 1 / 480,
  /** Pins are counted once the result cannot change, and at most `maxSettleSeconds` after the ball reaches them. */
  minSettleSeconds: 1.1,
  rollingPinTimeoutSeconds: 2.2,
  maxSettleSeconds: 3.5,
} as const;

export const AIM = {
  stepWidth: 0.08,
  maxSteps: 5,
  /** Lateral offset of the aim line at the pins when the pointer is at -1 or 1. */
  maxTurnOffset: 0.75,
  /** Weight of the linear term of the aim curve. The remainder is cubic, so aim is most precise near the centre. */
  linearWeight: 0.45,
} as const;

export const THROW = {
  /** Maps hand speed to ball speed, in m/s. */
  speeds: [
    [0.5, BALL.minSpeedMps],
    [1.5, 6.5],
    [4, 8.8],
    [7, BALL.maxSpeedMps],
  ],
  /** Offset at the pins per degree of swing direction. Small, as the lane spans 3° and a swing is often 5° off. */
  metresPerDegree: 0.013,
  /** Twist below `minTwistDeg` is unintended. Hook saturates at `fullTwistDeg`, so that a full hook is repeatable. */
  minTwistDeg: 15,
  fullTwistDeg: 80,
} as const;

export const TURN = {
  /** In multiplayer the ball is then thrown automatically. `idleAimTimeoutMs` applies from a timeout to any input. */
  aimTimeoutMs: 30_000,
  firstAimTimeoutMs: 50_000,
  idleAimTimeoutMs: 8000,
  minAimMsAfterPause: 10_000,
  /** Minimum time left on the aim timer once a swing has started. */
  minSwingMs: 4000,
  warningSeconds: 5,
  callMs: 1500,
  celebrationMs: 2100,
  replayMs: 3000,
  /** Replays run at quarter speed, starting `replayLeadSteps` before the impact. */
  replayStepsPerTick: 2,
  replayLeadSteps: 56,
  finaleMs: 3500,
  /** The throw lesson is shown until a player has played this many matches. */
  lessonMatchCount: 3,
} as const;

export const TRAINER = {
  lives: 3,
  /** For a right-hander, in order of increasing difficulty. */
  leaves: [
    [5],
    [6],
    [1, 3],
    [2, 4],
    [3, 5, 6],
    [1, 2, 3],
    [3, 6, 10],
    [7],
    [10],
    [1, 2, 4, 7],
    [3, 10],
    [2, 8],
    [4, 5],
    [5, 7],
    [6, 7, 10],
  ],
} as const;

export const BOT = {
  /** Maps skill to the standard deviation of the lateral error at the pins. */
  errors: [
    [0, 0.7],
    [0.25, 0.3],
    [0.6, 0.11],
    [0.9, 0.043],
    [1, 0.025],
  ],
  minHookSkill: 0.5,
  pocketX: 0.075,
} as const;

/** Maps a bot's mean score to its skill. Measured with `npm run bench:bowling`. */
export const SKILL_BY_SCORE = {
  tenFrames: [
    [55, 0],
    [95, 0.25],
    [145, 0.6],
    [200, 0.9],
    [240, 1],
    [300, 1.15],
  ],
  trainer: [
    [0, 0],
    [2, 0.25],
    [7, 0.6],
    [13, 0.9],
    [15, 1.15],
  ],
} as const;
