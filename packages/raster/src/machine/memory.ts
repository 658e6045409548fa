// The working memory, the same for both back ends. An address counts 32-bit words. Nothing in it lasts from one
// block to the next, so it has a fixed size and every drawing shares it.
import { LAYER_REGISTERS, PASS_REGISTERS, type Register } from '@isofield/scene/internal/paint';
import { MAX_PICTURES, MAX_SLOT_QUADS, MAX_STACK, MAX_TAPS } from '@isofield/scene/internal/program';

/** The most points in one batch. */
export const LANES = 1024;

/** Words from one plane to the next. The padding keeps planes from competing for the same cache lines. */
export const PLANE = LANES + 16;

/** Where a register's parts start: a value, its change per pixel in x and y, and a premultiplied colour. */
export const GRADIENT = PLANE;
export const COLOR = 3 * PLANE;
export const REGISTER = 7 * PLANE;
/** Pruning wants no gradient, and may keep a value's margin in its place. */
export const MARGIN = GRADIENT;

/** A cell's extents are its half width, its half height and, here, its radius. */
export const RADIUS = 2 * PLANE;

/** A tap holds a value and its gradient, or the ends of a range. */
export const TAP = 3 * PLANE;

/** Pixels are gathered in a square of this side, whose long rows are then copied out. */
export const BLOCK = 256;

/** A walk's folds, and the two operands on top of them. */
export const REGISTER_COUNT = MAX_STACK + 2;

let planes = 0;
const reserve = (count: number) => {
  planes += count;
  return (planes - count) * PLANE;
};

function reserveEach<Name extends string>(widths: Readonly<Record<Name, number>>): Record<Name, number> {
  const entries = Object.entries<number>(widths).map(([name, width]) => [name, reserve(width)]);
  return Object.fromEntries(entries);
}

/** The arguments of the node that is being run. */
export const UNIFORMS = reserve(1);
/** 0, 1, 2 and so on. */
export const LANE_NUMBERS = reserve(1);
/** The column and the row of each lane of a tile. */
export const LATTICE = reserve(2);
/** x and y, in pixels from the view's centre. */
export const POINTS = reserve(2);
/** An operator's value, and its derivatives by each operand. */
export const PARTIALS = reserve(3);
export const COVERAGE = reserve(1);
/** The pixels near an edge, packed together: their points, and their probes inward and outward. */
export const EDGE_POINTS = reserve(2);
export const PROBE_POINTS = reserve(2);
/** Their values and gradients, and the values at their probes. */
export const EDGE_FIELD = reserve(3);
export const INWARD_VALUES = reserve(2);
export const OUTWARD_VALUES = INWARD_VALUES + PLANE;
/** Those of them that need a search, packed again: their points, values and gradients, and inward values. */
export const SEARCH_POINTS = reserve(2);
export const SEARCH_FIELD = reserve(3);
export const SEARCH_INWARD = reserve(1);
export const SEARCH_SIGNS = reserve(1);
/** First which pixels those are, and then the value that each one's search finds on its first side. */
export const SEARCH_FOUND = reserve(1);
/** For each cell that is being pruned for: its extents, its bit in a mask, and the result of a test. */
export const EXTENTS = reserve(3);
export const RADII = EXTENTS + RADIUS;
export const CELL_BITS = reserve(1);
export const VERDICTS = reserve(1);
/** Points that have been through warps, the change per pixel of their x and of their y, and their cells' extents. */
export const WARPED_POINTS = reserve(2);
export const WARPED_GRADIENTS = reserve(4);
export const WARPED_EXTENTS = reserve(3);
/** The same changes for points that have not: 1, 0, 0 and 1. */
export const UNIT_GRADIENTS = reserve(4);
/** The fields that formulas and paint read, and those of a walk for values alone. */
export const TAPS = reserve(3 * MAX_TAPS);
export const VALUE_TAPS = reserve(3 * MAX_TAPS);
/** Points in the coordinates of a shape that is turned. */
export const PLACED_POINTS = reserve(2);
/** Two values with their gradients, for a leaf or a warp that takes several batches. */
export const SCRATCH = reserve(6);
/** For a grid: points in its own coordinates with their cells, the cells' texels, and each channel's field. */
export const GRID_CELLS = reserve(4);
export const GRID_CORNERS = reserve(4);
export const GRID_CHANNELS = reserve(9);
/** For a pass of a layer that is not plain: its value and gradient, its two levels, and its coverage of three bands. */
export const PASS_FIELD = reserve(3);
export const LEVELS = reserve(2);
export const BANDS = reserve(3);
/** For a ridge: four probes of each packed pixel, and then each pixel's far slope and its share. */
export const RIDGE_PROBES = reserve(4);
export const RIDGE = reserve(3);
/** For a backdrop: how many taps each pixel takes, one tap's weights and place, and the sums of the weights. */
export const LENS = reserve(8);
/** Where each register of paint's steps is. */
export const PAINT_PLANES: Readonly<Record<Register, number>> = {
  ...reserveEach({ ...LAYER_REGISTERS, ...PASS_REGISTERS }),
  value: PASS_FIELD,
  slope: PASS_FIELD + GRADIENT,
  inner: LEVELS,
  outer: LEVELS + PLANE,
  bands: BANDS,
  coverage: BANDS + PLANE,
  farSlope: RIDGE,
  farShare: RIDGE + 2 * PLANE,
};
/** The numbers of paint that vary across the picture, and the fixed ones that stand beside those in one batch. */
export const SLOTS = reserve(4 * MAX_SLOT_QUADS);
export const FIXED_NUMBERS = reserve(32);
export const PICTURE = PAINT_PLANES.picture;
/** The pictures that wait while groups are painted. */
export const WAITING_PICTURES = reserve(4 * MAX_PICTURES);
export const BLOCK_PIXELS = reserve(Math.ceil((BLOCK * BLOCK) / PLANE));
export const REGISTERS = reserve((REGISTER_COUNT * REGISTER) / PLANE);

export const MEMORY_BYTES = 4 * planes * PLANE;

/** A view of each row of a block. */
export function rowsOf(pixels: Int32Array): Int32Array[] {
  return Array.from({ length: BLOCK }, (_, row) => pixels.subarray(row * BLOCK, (row + 1) * BLOCK));
}
