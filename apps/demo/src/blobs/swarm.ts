import { box, circle, instances, type Params, param, smoothUnion } from '@isofield/field';
import { layer, scene } from '@isofield/scene';

const PALETTE = [
  [0.12, 0.44, 0.9],
  [0.07, 0.7, 0.75],
  [0.12, 0.7, 0.35],
  [0.99, 0.76, 0.16],
  [0.94, 0.24, 0.24],
  [0.6, 0.3, 0.9],
];

const packed = (name: string) => param(name, new Float32Array());

/** Circles and then squares in one smooth union. Their number is that of the arrays set on it. */
export const swarmScene = scene(
  [
    layer(
      smoothUnion(
        [
          instances(circle, {
            center: packed('circleCenters'),
            radius: packed('radii'),
            color: packed('circleColors'),
          }),
          instances(box, {
            center: packed('squareCenters'),
            size: packed('sizes'),
            color: packed('squareColors'),
          }),
        ],
        param('k', 0, { min: 0 }),
      ),
    ),
  ],
  { background: 'white' },
);

/** The parameters of `swarmScene`. */
export interface Swarm {
  /** Those that never change. */
  looks: Params;
  /** The centres at a time in seconds, in arrays that each call reuses. */
  at(time: number): Params;
}

/** The benchmarks' blobs scene, over a rectangle about the origin, with each shape drifting around its place. */
export function createSwarm(count: number, width: number, height: number): Swarm {
  const random = seededRandom();
  const typicalRadius = 0.35 * Math.sqrt((width * height) / count);
  const circles = Math.ceil(count / 2);
  const fill = (length: number, value: (index: number) => number) =>
    new Float32Array(length).map((_, index) => value(index));

  const homes = fill(count * 2, (index) => (random() - 0.5) * (index % 2 ? height : width));
  const radii = fill(count, () => typicalRadius * (0.5 + random()));
  const [sway, surge] = [0, 1].map(() => fill(count * 2, () => (random() - 0.5) * 2 * typicalRadius));
  const colors = new Float32Array(count * 4);
  for (let shape = 0; shape < count; shape++) colors.set(paletteColor(random()), shape * 4);
  const centers = new Float32Array(count * 2);

  return {
    looks: {
      k: 0.75 * typicalRadius,
      radii: radii.subarray(0, circles),
      sizes: fill((count - circles) * 2, (index) => 2 * 0.8 * radii[circles + (index >> 1)]),
      circleColors: colors.subarray(0, circles * 4),
      squareColors: colors.subarray(circles * 4),
    },
    at(time) {
      // Two shared waves in each shape's own directions: varied paths, with no trigonometry in the loop.
      const slow = Math.sin(0.7 * time);
      const quick = Math.sin(1.13 * time);
      for (let index = 0; index < centers.length; index++) {
        centers[index] = homes[index] + sway[index] * slow + surge[index] * quick;
      }
      return {
        circleCenters: centers.subarray(0, circles * 2),
        squareCenters: centers.subarray(circles * 2),
      };
    },
  };
}

function paletteColor(position: number): number[] {
  const scaled = position * PALETTE.length;
  const [from, to] = [Math.floor(scaled), Math.ceil(scaled) % PALETTE.length].map((index) => PALETTE[index]);
  return [...from.map((channel, index) => channel + (to[index] - channel) * (scaled % 1)), 1];
}

/** Park and Miller's generator, so that a count always gives the same picture. */
function seededRandom(): () => number {
  let state = 20_240_229;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}
