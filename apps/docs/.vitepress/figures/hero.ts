import { box, circle, round, smoothUnion, star } from '@isofield/field';
import { add, mix, multiply, oscillate, polar, time } from '@isofield/field/animate';
import { layer, type Scene, scene } from '@isofield/scene';
import { isoline } from './bands.ts';

const ISOLINES = 7;

const turning = (speed: number, start: number) => add(multiply(time, speed), start);
const orbit = (near: number, far: number, period: number, start: number) =>
  polar(mix(near, far, oscillate(time, period)), turning(0.12, start));

/** Shapes that melt into each other, inside lines of equal distance. */
export function heroScene(isDark: boolean): Scene {
  const melt = smoothUnion(
    [
      box({
        center: orbit(40, 52, 9, 2.5),
        size: 104,
        cornerRadius: 22,
        rotation: turning(-0.1, 0.3),
        color: '#1f78f0',
      }),
      star({
        center: orbit(66, 80, 7, -0.75),
        radius: 62,
        innerRadius: 32,
        cornerRadius: 7,
        rotation: turning(0.2, 0.2),
        color: '#ffb02e',
      }),
      circle({ center: orbit(76, 102, 5, 0.85), radius: 34, color: '#ff5a7a' }),
      circle({ center: orbit(74, 116, 11, 3.95), radius: 21, color: '#19c6b4' }),
    ],
    34,
  );
  const color = isDark ? '#7db4ff' : '#1668d6';
  const isolines = Array.from({ length: ISOLINES }, (_, line) =>
    isoline(round(melt, 10 * (line + 1)), color, 1.5, 0.7 * (1 - line / ISOLINES) ** 1.5),
  );
  return scene([...isolines, layer(melt)]);
}
