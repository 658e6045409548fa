import {
  box,
  circle,
  type Field,
  instances,
  intersect,
  type Params,
  param,
  ring,
  rotate,
  segment,
  smoothUnion,
  star,
  subtract,
  translate,
  union,
} from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';

/** A field, and its parameters for each frame. */
export interface Animation {
  readonly field: Field;
  params(frame: number): Params;
}

/** The shapes of blobs(N). The first `circles` of them are circles, and the rest squares. */
export interface Blobs {
  readonly circles: number;
  readonly centers: Float32Array;
  readonly radii: Float32Array;
  readonly colors: Float32Array;
  readonly k: number;
}

/** A square's half side, as a share of its radius. */
export const SQUARE_SHARE = 0.8;

/** `count` shapes, scattered evenly and sized to cover about half of the frame. */
export function scatterBlobs(
  count: number,
  circles: number,
  width: number,
  height: number,
  sorted = false,
): Blobs {
  const random = seededRandom(count);
  const radius = 0.35 * Math.sqrt((width * height) / count);
  const centers = Float32Array.from(
    { length: 2 * count },
    (_, index) => random() * (index % 2 ? height : width),
  );
  if (sorted) {
    // Every coordinate is independent, so sorting the x values alone gives the same kind of scene.
    const xs = centers.filter((_, index) => index % 2 === 0);
    xs.subarray(0, circles).sort();
    xs.subarray(circles).sort();
    for (const [index, x] of xs.entries()) centers[2 * index] = x;
  }
  return {
    circles,
    centers,
    radii: Float32Array.from({ length: count }, () => radius * (0.5 + random())),
    colors: Float32Array.from({ length: 4 * count }, (_, index) => (index % 4 === 3 ? 1 : random())),
    k: 0.75 * radius,
  };
}

/** Blobs in one smooth union, with every centre set again on each frame. */
export function animateBlobs({ circles, centers, radii, colors, k }: Blobs): Animation {
  const params = { circles: centers.slice(0, 2 * circles), squares: centers.slice(2 * circles) };
  const sides = radii.subarray(circles).map((radius) => 2 * SQUARE_SHARE * radius);
  const list = [
    instances(circle, {
      center: param('circles', params.circles),
      radius: radii.subarray(0, circles),
      color: colors.subarray(0, 4 * circles),
    }),
    instances(box, {
      center: param('squares', params.squares),
      size: Float32Array.from({ length: 2 * sides.length }, (_, index) => sides[index >> 1]),
      color: colors.subarray(4 * circles),
    }),
  ];
  return { field: smoothUnion(list, k), params: () => params };
}

/** `count` small trees on a grid, each with 8 leaves of 4 kinds. One parameter turns a part of every one. */
export function widgets(count: number, width: number, height: number): Animation {
  const random = seededRandom(count);
  const columns = Math.ceil(Math.sqrt((count * width) / height));
  const rows = Math.ceil(count / columns);
  const size = 0.45 * Math.min(width / columns, height / rows);
  const spin = param('spin', 0);
  const color = () => [random(), random(), random(), 1] as const;
  const list = Array.from({ length: count }, (_, index) => {
    const gear = subtract(
      star({ count: 5 + (index % 4), radius: 0.7 * size, innerRadius: 0.4 * size, color: color() }),
      circle({ radius: 0.2 * size }),
    );
    const needle = smoothUnion(
      [
        segment({ from: [0, 0], to: [0.8 * size, 0], width: 0.12 * size, color: color() }),
        circle({ center: [0.8 * size, 0], radius: 0.15 * size, color: color() }),
      ],
      0.15 * size,
    );
    const dial = intersect([
      circle({ radius: size, color: color() }),
      box({ size: 1.75 * size, cornerRadius: 0.2 * size, rotation: random(), color: color() }),
    ]);
    const notches = union([box({ size: [0.2 * size, 3 * size] }), box({ size: [3 * size, 0.2 * size] })]);
    const widget = smoothUnion(
      [rotate(smoothUnion([gear, needle], 0.1 * size), spin), subtract(ring(dial, 0.06 * size), notches)],
      0.1 * size,
    );
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return translate(widget, [((column + 0.5) * width) / columns, ((row + 0.5) * height) / rows]);
  });
  return { field: union(list), params: (frame) => ({ spin: 0.3 + 0.02 * frame }) };
}
