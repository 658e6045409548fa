import { circle, evaluate, type Field, instances, smoothUnion } from '@isofield/field';
import { seededRandom } from '@isofield/harness/random';
import {
  rasterize,
  rasterizeAsync,
  type SampleOptions,
  sample,
  sampleAsync,
  samplePoints,
} from '@isofield/raster';
import type { Viewport } from '@isofield/scene';
import { checkPixels } from '../check.ts';
import { type Animation, animateBlobs, type Blobs, scatterBlobs, widgets } from '../scenes.ts';
import { prepareBaseline } from './baseline.ts';
import { transforming } from './bitmaps.ts';
import { contourRows } from './contours.ts';
import { formulaRow } from './formula.ts';
import { iconRows } from './icons.ts';
import { LABEL_ROWS } from './labels.ts';
import { ownShapeRows } from './own-shapes.ts';
import { longPathRow } from './paths.ts';
import { QUERIES, querying } from './queries.ts';

/** What a row times. */
export interface Trial {
  run(): unknown;
  /** Throws if a result is wrong, and otherwise returns how many pixels or points it checked. */
  check(seconds: number): number | Promise<number>;
  /** What to compare with. `scale` times its time is that of the same work. */
  readonly baseline?: { run(): unknown; readonly scale: number };
  /** Printed below the row. */
  readonly note?: string;
}

/** One line of the table. */
export interface Row {
  readonly name: string;
  /** The least speed-up over the baseline. */
  readonly target?: number;
  build(): Trial;
}

const square = (side: number): Viewport => ({ width: side, height: side, bounds: [0, 0, side, side] });

function toField({ centers, radii, k }: Blobs): Field {
  return smoothUnion([instances(circle, { center: centers, radius: radii })], k);
}

function sampling(blobs: Blobs, side: number, options: SampleOptions = {}): Trial {
  const field = toField(blobs);
  const run = () => sample(field, square(side), { backend: 'wasm', ...options });
  return { run, check: (seconds) => checkPixels(field, square(side), seconds, run()) };
}

function drawing({ field, params }: Animation, side: number): Trial {
  const into = new Uint8ClampedArray(4 * side * side);
  const view = (frame: number) => ({ ...square(side), params: params(frame) });
  let frame = 0;
  return {
    run: () => rasterize(field, view(frame++), { into }),
    check: (seconds) =>
      checkPixels(field, view(0), seconds, sample(field, view(0)), rasterize(field, view(0))),
  };
}

function scattering(blobs: Blobs, side: number, count: number, gradients: boolean): Trial {
  const field = toField(blobs);
  const random = seededRandom(2);
  const points = Float32Array.from({ length: 2 * count }, () => side * random());
  const exact = (at: number) => evaluate(field, points[2 * at], points[2 * at + 1]);
  const run = () => samplePoints(field, points, { gradients });
  function check(seconds: number): number {
    const { values } = run();
    const deadline = performance.now() + 1000 * seconds;
    let at = 0;
    do {
      if (!(Math.abs(values[at] - exact(at)) <= 1e-6 * side))
        throw new Error(`Point ${at} has the value ${values[at]}, but evaluate gives ${exact(at)}`);
    } while (++at < Math.min(count, 10_000) && performance.now() < deadline);
    return at;
  }
  return {
    run,
    check,
    baseline: { run: () => Array.from({ length: count }, (_, at) => exact(at)), scale: 1 },
  };
}

function sharedSampling(blobs: Blobs, side: number): Trial {
  const field = toField(blobs);
  const into = new Float32Array(side * side);
  const run = () => sampleAsync(field, square(side), { workers: 2, into });
  return {
    run,
    check: async (seconds) => checkPixels(field, square(side), seconds, await run()),
    baseline: { run: () => sample(field, square(side), { into }), scale: 1 },
  };
}

function sharedDrawing(blobs: Blobs, side: number): Trial {
  const { field } = animateBlobs(blobs);
  const into = new Uint8ClampedArray(4 * side * side);
  const run = () => rasterizeAsync(field, square(side), { workers: 2, into });
  return {
    run,
    check: async (seconds) =>
      checkPixels(field, square(side), seconds, sample(field, square(side)), await run()),
    baseline: { run: () => rasterize(field, square(side), { into }), scale: 1 },
  };
}

/** The rows for a square grid. `share` scales every count down, for a quick run. */
export function listRows(side: number, share = 1): Row[] {
  const scaled = (count: number) => Math.max(3, Math.round(count * share));
  const label = (count: number) => scaled(count).toLocaleString('en');
  const circles = (count: number, sorted = false, size = side) =>
    scatterBlobs(scaled(count), scaled(count), size, size, sorted);
  const mixed = (count: number, size: number) =>
    scatterBlobs(scaled(count), Math.ceil(scaled(count) / 2), size, size);
  const withBaseline = (blobs: Blobs, options?: SampleOptions): Trial => ({
    ...sampling(blobs, side, options),
    baseline: prepareBaseline(blobs, side, options?.into !== undefined),
  });
  const plain = (count: number, target?: number): Row => ({
    name: `sample blobs(${label(count)})`,
    target,
    build: () => withBaseline(circles(count)),
  });
  const sorted = (count: number): Row => ({
    name: '  sorted, against plain',
    target: 0.5,
    build: () => ({
      ...sampling(circles(count, true), side),
      baseline: { ...sampling(circles(count), side), scale: 1 },
    }),
  });
  const colored = (count: number): Row => ({
    name: `rasterize blobs(${label(count)})`,
    build: () => drawing(animateBlobs(mixed(count, side)), side),
  });
  const points = (name: string, gradients: boolean): Row => ({
    name,
    build: () => scattering(circles(100_000), side, scaled(100_000), gradients),
  });
  return [
    plain(3, 20),
    {
      name: '  both reusing an array',
      build: () => withBaseline(circles(3), { into: new Float32Array(side * side) }),
    },
    plain(100, 300),
    plain(1000, 700),
    sorted(1000),
    { name: '  in JavaScript', build: () => withBaseline(circles(1000), { backend: 'javascript' }) },
    plain(10_000),
    plain(100_000),
    sorted(100_000),
    colored(3),
    colored(1000),
    colored(100_000),
    {
      name: `rasterize widgets(${label(200)})`,
      build: () => drawing(widgets(scaled(200), side, side), side),
    },
    ...ownShapeRows(side, scaled),
    formulaRow(side, scaled(8000)),
    points(`samplePoints blobs(${label(100_000)})`, false),
    points('  with gradients', true),
    ...iconRows(share),
    longPathRow(share),
    ...LABEL_ROWS,
    ...Object.entries(QUERIES).map(([name, query]) => ({
      name: `1,000 queries: ${name}`,
      build: () => querying(circles(100_000), side, query),
    })),
    { name: `fromBitmap, ${side}²`, target: 1, build: () => transforming(side) },
    ...contourRows(side, scaled),
    {
      name: `2 workers: sample, ${8 * side}²`,
      target: 1.6,
      build: () => sharedSampling(circles(100_000, false, 8 * side), 8 * side),
    },
    {
      name: `2 workers: rasterize, ${4 * side}²`,
      target: 1.6,
      build: () => sharedDrawing(mixed(100_000, 4 * side), 4 * side),
    },
  ];
}
