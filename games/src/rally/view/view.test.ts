import { expect, test } from 'vitest';
import { createPhoneMatch, NEW_PROFILE } from '../match.fixture.ts';
import { getBallPosition } from './ball-path.ts';
import { BOUNCE_X, Court, NET_HEIGHT, PLAYER_X } from './court.ts';
import { isFirstMatch, shouldShowGrids } from './first-match.ts';
import { getMultiplierStyle } from './multiplier-styles.ts';

test.each([
  [10, 'white', null, null],
  [11, 'white', null, { circle: 'white', flame: 'white' }],
  [14, 'white', null, { circle: 'white', flame: 'white' }],
  [15, 'orange', null, { circle: 'white', flame: 'orange' }],
  [20, 'orange', 'white', { circle: 'orange', flame: 'orange' }],
  [25, 'rainbow', 'white', { circle: 'rainbow', flame: 'white' }],
  [30, 'rainbow', 'rainbow', { circle: 'rainbow', flame: 'rainbow' }],
])('getMultiplierStyle returns the ball, trail and badge styles for %i tenths', (tenths, ball, tail, badge) => {
  expect(getMultiplierStyle(tenths)).toMatchObject({ ball, tail, badge });
});

test.each([0, 4, 8])(
  'shot %i clears the net, bounces when the window opens and is past the player when it closes',
  (cell) => {
    const match = createPhoneMatch({ seats: [0, 1] });
    match.serve();
    match.returnBall();
    match.returnBall(cell, match.getWindowMs());
    const { ball, previousBall } = match.snapshot;
    const getPositionAt = (ms) => getBallPosition(new Court(match.setup), ball, previousBall, ms);
    let overNetMs = ball.launchedAtMs;
    while (getPositionAt(overNetMs).x < 0) overNetMs += 1;
    expect(getPositionAt(overNetMs).height).toBeGreaterThan(NET_HEIGHT * 0.8);
    expect(getPositionAt(ball.opensAtMs)).toMatchObject({ x: BOUNCE_X, height: 0 });
    expect(getPositionAt(ball.closesAtMs).x).toBeGreaterThan(PLAYER_X);
  },
);

test('a first match hides the grid until the knock-up ends', () => {
  const match = createPhoneMatch({ history: NEW_PROFILE });
  match.serve();
  const gridVisibility = [4, 4, 4].map((cell) => {
    match.returnBall(cell);
    return shouldShowGrids(match.snapshot);
  });
  expect([isFirstMatch(match.setup), isFirstMatch(createPhoneMatch().setup), gridVisibility]).toEqual([
    true,
    false,
    [false, false, true],
  ]);
});
