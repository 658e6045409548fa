import { box, circle, param, smoothUnion } from '@isofield/field';

/** A red disc on the left and a blue square on the right, each 30 wide. */
export const pair = smoothUnion(
  [circle({ center: [-25, 0], radius: 15, color: 'red' }), box({ center: [25, 0], size: 30, color: 'blue' })],
  param('blend', 4),
);
