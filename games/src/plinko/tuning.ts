// Lengths are in board units, with the origin at the centre of the floor and y up. A step is one tick: 1/60 s.
export const STEPS_PER_SECOND = 60;

export const BOARD = {
  halfWidth: 7,
  height: 14,
  pinRadius: 0.4,
  pinSpacing: 2.6,
  rowHeights: [10.433, 8.831, 7.229, 5.627, 4.025],
  dividerHeight: 1.5,
  /** With thicker dividers, a puck of maximum radius would not fit the jackpot bucket. */
  dividerThickness: 0.08,
  dividerXs: [-3.5, -0.7, 0.7, 3.5],
  bucketValues: [100, 1000, 10_000, 1000, 100],
  shoveLineY: 5.627,
  dropY: 12.5,
  maxDropX: 6.5,
  /** Offsets a puck dropped exactly above a pin, which would otherwise balance on it. */
  pinAvoidanceOffset: 0.01,
} as const;

export const WORLD = { gravity: 10, velocityIterations: 8, positionIterations: 3 } as const;

export const FRICTION = { puck: 0.4, pin: 0.3, wall: 0.1, floor: 0.5, divider: 0.3 } as const;

export const PUCK = {
  radius: 0.5,
  density: 1,
  restitution: 0.5,
  restitutionOnPuck: 0.75,
  angularDamping: 3,
  dampingInBucket: 2,
} as const;

export const BOUNCE = { minSpeed: 1, rate: 1.15, maxMultiplier: 10 } as const;

export const GROWTH = {
  areaRate: 1.2,
  /** Half the narrowest gap between pins. */
  maxRadius: 0.631,
  separationGap: 0.15,
  maxPopsPerDrop: 10,
  popRange: 0.15,
  popSpeed: 5,
  /** A contact within this many steps of a pop that affected either puck extends that pop's chain. */
  chainSteps: 30,
} as const;

export const LANDING = {
  heapGap: 0.03,
  /** The steps that a puck must spend in a bucket to score, or out of it to lose its points. */
  steps: 24,
  /** A puck on the heap can still roll into the next bucket, so its speed limit is lower than between the dividers. */
  speedOnHeap: 0.25,
  speedInBucket: 1.5,
} as const;

export const REST = { speed: 0.1, steps: 30, maxDropSteps: 20 * STEPS_PER_SECOND } as const;

export const STALL = { warningSteps: 15, steps: 45, nudgeSpeeds: [2, 3, 4], dislodgingSpeed: 1 } as const;

/** Ascending points of a piecewise linear function, such as from gesture speed to impulse. */
export type PiecewiseScale = readonly (readonly [from: number, to: number])[];

export const SHOVE = {
  defaultLimit: 2,
  minIntervalMs: 250,
  /** Maps swipe speed, in CSS pixels per second, to impulse. */
  swipeScale: [
    [200, 1.5],
    [1800, 5],
  ],
  /** Maps the normalized strength of a soft, a medium and a hard swing, in m/s², to impulse. */
  flickScale: [
    [14, 2.5],
    [23, 3.75],
    [44, 5],
  ],
} as const;

export const TURN = {
  aimSteps: 15 * STEPS_PER_SECOND,
  minAimStepsAfterPause: 5 * STEPS_PER_SECOND,
  summarySteps: 45,
  jackpotSummarySteps: 150,
  tieBreakSteps: 180,
  finaleSteps: 180,
  maxExtraRounds: 10,
} as const;

export const RUSH = {
  aimSteps: 8 * STEPS_PER_SECOND,
  summarySteps: 90,
  /** The minimum distance between the centres of two pucks on the rail. */
  railGap: 1.1,
  /** The initial spacing of the players' sliders. */
  laneWidth: 0.2,
} as const;

export const MEDAL = { minChainLength: 2, hatTrickJackpots: 3 } as const;

/** Maps points per puck to `skillShown`. The middle three are close to the bots' scores in `bench:plinko -- solo`. */
export const SKILL_BY_POINTS: PiecewiseScale = [
  [0, 0],
  [2800, 0.25],
  [5700, 0.6],
  [16_000, 0.9],
  [40_000, 1.2],
];

export const PACE = {
  slow: 0.45,
  /** Slow motion applies while a puck is within `lastRowRange` of the last row, for at most `maxSlowSteps` per drop. */
  lastRowRange: 1.1,
  maxSlowSteps: 36,
  fast: 2.5,
  /** Fast-forward starts this many steps after the last notable event. */
  idleSteps: 50,
} as const;

export const BOT = {
  /** Between these two skills, the probability that a bot shoves rises from 0 to 1. */
  minSteeringSkill: 0.3,
  fullSteeringSkill: 0.55,
  minPlanningSkill: 0.8,
  /** Gives ten trials at the hard bot's skill. */
  minTrials: 5,
  maxTrials: 15,
  /** Limits trial steps per tick, so that no frame stalls. Steps cost more in turn mode, whose board has pucks. */
  planningStepsPerTick: { turns: 10, rush: 14 },
  shoveHeights: [7.2, 5.9],
} as const;
