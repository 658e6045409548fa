// The flat program's records. Its shapes are the leaves of the tree, numbered in the order in which they are
// evaluated; each operator above them spans a range of leaves. Any rising list of leaves
// is itself a program, in which a missing operand is ignored. So pruning is only ever leaving out leaves.
//
// Warps are numbered on from the leaves and placed as they are. What a warp gives is a plane of its own, which
// the frames below it take in place of the view's pixels.
//
// A formula may read other fields at the same point. Each is evaluated first and kept in a numbered *tap*, and a *feed*
// joins the taps to what reads them: a formula's leaf, all that is under a formula's warp, or the field of a pass.
import { layout } from './layout.ts';

/** Stands for no operator, leaf or slot. */
export const NONE = 0xffff_ffff;

/** The kernel number of a leaf whose value is its argument everywhere. */
export const CONSTANT = 0;

/**
 * What an operator does with its operands. The first five are the families of blends. A `normalize` is written out as
 * `normalize(field, steepest(difference(left, right), difference(above, below)))`, over five copies of its field.
 */
export const Role = {
  union: 0,
  intersect: 1,
  subtract: 2,
  exclude: 3,
  mix: 4,
  /** The slope between two values that lie its argument to either side. */
  difference: 5,
  /** The steepest slope, from those along two axes. */
  steepest: 6,
  /** Divides a value by a slope. The gradient takes the slope as fixed, or its swings at a crease would pass for an edge. */
  normalize: 7,
  modifier: 8,
  layer: 9,
  /** A group that has a picture of its own. It spans the leaves of its children's passes, but is no parent of theirs. */
  group: 10,
  /**
   * Keeps its one operand in the tap that its second argument names. The first is a length of 1, by which it divides the
   * value. Its result is far outside, with the operand's colour.
   */
  tap: 11,
  /** Gives the value of its last operand. The others are there for their taps, or for their colour. */
  feed: 12,
} as const;

/** Bits in an operator's `flags`. */
export const Flag = {
  /** It has two operands, and the right one comes first, to keep the stack shallow. */
  swapped: 1,
  /** A long list: it has too many leaves to test as a whole, so its operands are tested one by one. So are a pass's. */
  long: 2,
  /** Its operands' values matter however far outside they are. */
  keepsFar: 4,
  /** A layer's pass that takes no colour from its shapes, and so needs none of them deep inside. */
  flat: 8,
  /** A layer that shows the distance view. */
  distance: 16,
  /** Its first or second argument is a length, and so scales with the values that it acts on. */
  firstIsLength: 32,
  secondIsLength: 64,
  /** Its result depends on both operands everywhere, so neither is ever left out. */
  needsBoth: 128,
  /** A long list that reach can't shorten. A tile finds its nearest operand, and drops those that are far from that. */
  findsNearest: 256,
  /** A pass whose paint reads taps, so that it has leaves to evaluate even where its field fills a tile. */
  readsTaps: 512,
  /** A pass whose field holds a formula, and so may only seem to have a thin gap. See `searchSign`. */
  searchesGaps: 1024,
  /** A pass whose steps read the far side of a ridge. */
  ridged: 4096,
} as const;

/** Consecutive leaves of one kind: a shape, or all of one `instances`. Or one warp, which has no parent. */
export const RUN = /* @__PURE__ */ layout({
  first: 'u32',
  kernel: 'u32',
  parent: 'u32',
  frame: 'u32',
  /** The innermost warp above it, or 0. */
  warp: 'u32',
  /** Where its references start. `Input` says which is which. */
  inputs: 'u32',
  argumentCount: 'u32',
});

/**
 * A run's references, each `position << 3 | stride`. With stride 0 it names one of `values`; otherwise instance
 * i reads `position + i * stride` of the columns. A packed rotation stands as an angle in `cos`.
 * An outline's or a grid's one argument is the position of its table in the columns. A formula's start with the number of
 * a tap for each of its inputs after x and y.
 */
export const Input = { x: 0, y: 1, xLow: 2, yLow: 3, cos: 4, sin: 5, color: 6, args: 10 } as const;

/** An operator, a pass of a layer, or a group. */
export const OPERATOR = /* @__PURE__ */ layout({
  /**
   * For the renderer to fill in, in world units: the argument, the support, the reach, and what its region adds to that.
   * For the first two, a pass has the values above which it is empty and below which it is uniform.
   */
  resolved: 'vec4f',
  resolvedSecond: 'f32',
  kernel: 'u32',
  role: 'u32',
  flags: 'u32',
  parent: 'u32',
  first: 'u32',
  end: 'u32',
  /** The first leaf of the largest subtree around this operator that is not long. */
  unitFirst: 'u32',
  /** The leaves of an operand that must stay, because the operator means something else without it. */
  keepFirst: 'u32',
  keepEnd: 'u32',
  /** Long operators that share a slot are one region: together they give the least (or greatest) of their operands. */
  slot: 'u32',
  frame: 'u32',
  /** Where its arguments are in `values`. */
  input: 'u32',
  secondInput: 'u32',
  /** What `blendReach` takes. */
  support: 'f32',
  fade: 'f32',
  operands: 'f32',
  /** What `isNeedless` takes. */
  operandSign: 'f32',
  resultSign: 'f32',
  /** What `colorShare` takes. */
  colorRule: 'f32',
  /** For a pass or a group, the innermost group around it. */
  group: 'u32',
  /** For a group, how many pictures wait while it is painted, and a bit for each of those whose group is isolated. */
  depth: 'u32',
  isolated: 'u32',
});

/** One coordinate system as a viewport sees it. */
export const FRAME = /* @__PURE__ */ layout({
  /** How a step of one pixel right (xy) or down (zw) moves a point. */
  step: 'vec4f',
  /** The view's centre, split into the nearest f32 and what that leaves, for deep zoom. */
  center: 'vec2f',
  centerLow: 'vec2f',
  /** World units to one unit of a value measured here. */
  scale: 'f32',
  /** The most that a true distance measured here changes across one step, in world units. */
  steepest: 'f32',
  /** The least that it changes across one pixel. */
  shallowest: 'f32',
  /** 0 if a transform above it squashes the plane flat, and otherwise 1. A pass in such a frame paints nothing. */
  hasArea: 'f32',
});
