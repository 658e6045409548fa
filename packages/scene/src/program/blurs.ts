// Plans a blur for both tiled renderers. The group's children are drawn on the view's own pixels, as far around the view
// as the blur reaches. That picture is shrunk to a grid of cells, which a wide blur can afford to make large, and
// smoothed across and then down. Under a turned and uneven scale the second goes at a slant (Geusebroek et al., "Fast
// Anisotropic Gauss Filtering", 2003).
import type { Bounds } from '@isofield/field';
import { isEmpty, mapBox, overlap, pad, toMapping } from '@isofield/field/internal/geometry';
import { BLUR_REACH } from '../bounds.ts';
import { GroupNode, type Member } from '../group.ts';
import { paramsOf } from '../params.ts';
import { SceneNode } from '../scene.ts';
import { cropViewport, type Viewport } from '../viewport.ts';
import { FRAME } from './format.ts';

/** One use of a blurred group. */
export interface Blur {
  /** Its children alone, where they stand in the whole. */
  readonly scene: SceneNode;
  readonly frame: number;
  /** Where the `numbers` of its paint are in `values`. */
  readonly numbers: number;
  /** How many backdrops come before it. */
  readonly firstBackdrop: number;
}

/** A picture that a step reads: that of a blurred group, or of the backdrop with this number. */
export type PictureSource = Blur | { readonly backdrop: number };

type Pair = readonly [x: number, y: number];

/** How to make one blurred picture. */
export interface BlurPlan {
  /** What to draw of the blur's scene. */
  readonly source: Viewport;
  /** The source's pixels to a cell, and the cell at its top left, which may lie outside the grid. */
  readonly shrink: Pair;
  readonly inset: Pair;
  /** The grid's columns and rows. */
  readonly size: Pair;
  /** A cell's sides, and the middle of the first cell, in pixels from the view's centre. */
  readonly cell: Pair;
  readonly origin: Pair;
  /** The standard deviations in cells, and how many cells to each side are read. */
  readonly deviation: Pair;
  readonly taps: Pair;
  /** How many columns the second smoothing moves for each row. */
  readonly slant: number;
}

/** With at least this many cells to a standard deviation, mixing between them is within 1/255. */
const CELLS_TO_A_DEVIATION = 3;

/** The children of a wider blur than this many pixels are drawn on larger pixels, which bounds the work. */
export const WIDEST = 64;

/** A blur as the view sees it, in pixels. */
export interface Gaussian {
  /** Its standard deviations along the view's axes, and those of its two smoothings. */
  readonly spread: Pair;
  readonly own: Pair;
  readonly slant: number;
}

/** The matrix takes the blur's own coordinates to pixels. */
export function gaussianOf([m0, m1, m2, m3]: readonly number[], deviation: number): Gaussian {
  const spread: Pair = [deviation * Math.hypot(m0, m2), deviation * Math.hypot(m1, m3)];
  const slant = (m0 * m1 + m2 * m3) / (m1 * m1 + m3 * m3);
  return {
    spread,
    own: [(deviation * Math.abs(m0 * m3 - m1 * m2)) / Math.hypot(m1, m3), spread[1]],
    // A turn alone leaves a slant of mere rounding, which would cost as much as any other.
    slant: Math.abs(slant) < 1e-6 ? 0 : slant,
  };
}

/** How to smooth a source, each of whose pixels spans `pixel` of the view's. */
export function smoothingOf(
  { own, slant }: Gaussian,
  pixel: Pair,
): Omit<BlurPlan, 'source' | 'inset' | 'size' | 'origin'> {
  const both = (read: (axis: number) => number): Pair => [read(0), read(1)];
  // A row's step must not carry the slanted smoothing further across than the first one has smoothed.
  const room = [own[0], Math.min(own[1], own[0] / Math.abs(slant) || 0)];
  const shrink = both((axis) => Math.max(Math.floor(room[axis] / CELLS_TO_A_DEVIATION / pixel[axis]), 1));
  const cell = both((axis) => pixel[axis] * shrink[axis]);
  // Shrinking, and mixing between cells, each blur a little by themselves.
  const inCells = both((axis) => {
    const excess = cell[axis] === 1 ? 0 : cell[axis] ** 2 / 4 - 1 / 12;
    return Math.sqrt(Math.max(own[axis] ** 2 - excess, 0)) / cell[axis];
  });
  return {
    shrink,
    cell,
    deviation: both((axis) => Math.max(inCells[axis], 0.01)),
    taps: both((axis) => Math.ceil(BLUR_REACH * inCells[axis])),
    slant: (slant * cell[1]) / cell[0],
  };
}

/** The scene of the last group's children, moved by each of the groups. */
export function blurredScene(groups: readonly GroupNode[]): SceneNode {
  const layers = groups.reduceRight<readonly Member[]>(
    (within, { options: { center, rotation, scale, matrix } }) => [
      new GroupNode(within, { center, rotation, scale, matrix }),
    ],
    groups[groups.length - 1].children,
  );
  return new SceneNode(layers, {});
}

/** Nothing, if none of the blur shows. `frames` and `values` are a program's, and are up to date. */
export function planBlur(
  { scene, frame, numbers }: Blur,
  frames: Float32Array,
  values: readonly number[],
  viewport: Viewport,
  maxSide: number,
): BlurPlan | undefined {
  const record = frames.subarray(frame * FRAME.words);
  const [deviation, minX, minY, maxX, maxY, strokePixels] = values.slice(numbers, numbers + 6);
  if (record[FRAME.at.hasArea] === 0 || minX > maxX) return undefined;
  const { width, height } = viewport;
  const [a, b, c, d] = record.subarray(FRAME.at.step);
  const [x, y] = [0, 1].map((axis) => record[FRAME.at.center + axis] + record[FRAME.at.centerLow + axis]);
  // Scaled, since under deep zoom a map with steps this small would pass for flat.
  const unit = Math.hypot(a, b, c, d);
  const [m0, m1, m2, m3] = toMapping([a / unit, b / unit, c / unit, d / unit, 0, 0]).inverse.map(
    (m) => m / unit,
  );
  const children = mapBox([m0, m1, m2, m3, width / 2, height / 2], [minX - x, minY - y, maxX - x, maxY - y]);

  // All in pixels, from the view's top left.
  const gaussian = gaussianOf([m0, m1, m2, m3], deviation);
  const reach = gaussian.spread.map((along) => BLUR_REACH * along);
  const view: Bounds = [0, 0, width, height];
  const drawn = overlap(pad(children, strokePixels + 1, strokePixels + 1), pad(view, reach[0], reach[1]));
  if (isEmpty(drawn)) return undefined;
  // The first smoothing must also fill what the slanted one reads beside the view.
  const shown = overlap(pad(drawn, reach[0], reach[1]), pad(view, reach[0], reach[1]));

  const [wide, high] = gaussian.spread.map((spread, axis) => {
    const span = shown[axis + 2] - shown[axis];
    return Math.max(Math.ceil(spread / WIDEST), Math.ceil(span / (maxSide - 2 * WIDEST)), 1);
  });
  const smoothing = smoothingOf(gaussian, [wide, high]);
  const [across, down] = smoothing.cell.map((cell, axis) => {
    const [first, end] = [Math.floor(drawn[axis] / cell), Math.floor(drawn[axis + 2] / cell) + 1];
    const start = Math.floor(shown[axis] / cell) - 1;
    const size = Math.ceil(shown[axis + 2] / cell) + 2 - start;
    return { first, end, start, size, shrink: smoothing.shrink[axis], cell };
  });
  const both = (read: (axis: typeof across, side: number) => number): Pair => [
    read(across, width),
    read(down, height),
  ];
  const [left, top] = both(({ first, cell }) => first * cell);
  const covered = cropViewport(viewport, left, top, ...both(({ first, end, cell }) => (end - first) * cell));
  const pixels = both(({ first, end, shrink }) => (end - first) * shrink);
  return {
    source: {
      width: pixels[0],
      height: pixels[1],
      bounds: covered.bounds,
      params: paramsOf(scene, viewport.params ?? {}),
    },
    ...smoothing,
    inset: both(({ first, start }) => first - start),
    size: both(({ size }) => size),
    origin: both(({ start, cell }, side) => (start + 0.5) * cell - side / 2),
  };
}
