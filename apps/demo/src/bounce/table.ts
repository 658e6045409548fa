// The playing field. The same field is drawn, and is asked where the balls touch it.
import {
  arc,
  type Bounds,
  box,
  circle,
  gear,
  heart,
  instances,
  moon,
  param,
  repeat,
  ring,
  round,
  segment,
  smoothUnion,
  star,
  translate,
  union,
} from '@isofield/field';
import { multiply, time } from '@isofield/field/animate';
import { layer, scene } from '@isofield/scene';

export const FRAME: Bounds = [-230, -300, 230, 300];
export const LAUNCHER = [0, -262] as const;
export const BALL_RADIUS = 9;
export const STAR_RADIUS = 13;

const wall = (side: number) =>
  segment({ from: [214 * side, -280], to: [214 * side, 280], width: 14, color: '#39456b' });

export const obstacles = union([
  smoothUnion(
    [
      wall(-1),
      wall(1),
      circle({ center: [-186, -120], radius: 34, color: '#3b6ff0' }),
      circle({ center: [190, 10], radius: 38, color: '#8b5cf6' }),
      box({ center: [-160, 110], size: [110, 16], cornerRadius: 8, rotation: 0.45, color: '#14b8a6' }),
    ],
    44,
  ),
  gear({
    center: [0, -40],
    count: 7,
    radius: 62,
    innerRadius: 44,
    holeRadius: 16,
    cornerRadius: 4,
    rotation: multiply(time, 0.9),
    color: '#fb5a4b',
  }),
  round(
    moon({
      center: [116, -150],
      radius: 34,
      biteRadius: 30,
      biteOffset: 18,
      rotation: 1.9,
      color: '#5ec2f5',
    }),
    3,
  ),
  heart({ center: [-100, -160], size: [48, 44], rotation: 2.8, color: '#ec4899' }),
  arc({ center: [96, 150], radius: 46, width: 12, start: 3.5, sweep: 2.4, color: '#14b8a6' }),
  translate(repeat(circle({ radius: 7, color: '#8494c4' }), { spacing: [68, 0], count: [5, 1] }), [0, 236]),
]);

/** The points under a parameter's name, as the centres of shapes. */
const each = (name: string) => ({ center: param(name, new Float32Array(0)) });

export const picture = scene(
  [
    layer(ring(round(obstacles, 8), 0.6), { fill: '#ffffff24' }),
    layer(obstacles),
    layer(union([instances(circle, { ...each('aim'), radius: 2 })]), { fill: '#ffffff90' }),
    layer(ring(circle({ center: LAUNCHER, radius: 14 }), 1.5), { fill: 'white' }),
    layer(
      union([instances(star, { ...each('stars'), radius: STAR_RADIUS, innerRadius: 6, cornerRadius: 1 })]),
      {
        fill: '#ffd23f',
        glow: { color: '#ffd23f60', radius: 14 },
      },
    ),
    layer(union([instances(circle, { ...each('balls'), radius: BALL_RADIUS })]), { fill: 'white' }),
  ],
  { background: '#121729' },
);
