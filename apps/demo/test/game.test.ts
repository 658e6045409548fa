import { closestPoint } from '@isofield/field';
import { expect, test } from 'vitest';
import { BALLS, Game, STARS } from '../src/bounce/game.ts';
import { BALL_RADIUS, obstacles } from '../src/bounce/table.ts';

test('balls bounce, never sink into the table, collect stars and leave', () => {
  let seed = 1;
  const game = new Game(() => (seed++ * 0.618034 * seed) % 1);
  for (let shot = 0; shot <= BALLS; shot++) {
    game.aim = 0.3 + 0.33 * shot;
    game.shoot();
  }
  expect([game.balls.length, game.ballsLeft]).toEqual([BALLS, 0]);
  let [nearest, hasRisen] = [Infinity, false];
  while (!game.isOver) {
    game.advance(1 / 10);
    for (const { position, velocity } of game.balls) {
      const [x, y] = closestPoint(obstacles, ...position, { time: game.time });
      nearest = Math.min(nearest, Math.hypot(x - position[0], y - position[1]));
      hasRisen ||= velocity[1] < -100;
    }
  }
  expect(hasRisen).toBe(true);
  expect(nearest).toBeGreaterThan(BALL_RADIUS - 1);
  expect(game.stars.length).toBeLessThan(STARS);
});
