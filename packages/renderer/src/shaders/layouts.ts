import { layout } from '@isofield/scene/internal/program';

/** Threads in a workgroup of the passes that run over a list. */
export const WORKGROUP = 64;

/** Tiles along a workgroup's side, in the passes that run over a level. */
export const GRID_WORKGROUP = 8;

/** The pixels that a workgroup shades. With fewer, starting the workgroups takes longer than a simple scene does. */
export const SHADE_WORKGROUP = { width: 8, height: 16 } as const;

/** Threads along a workgroup's side, in the passes of a blur. */
export const BLUR_WORKGROUP = 8;

/** The cells that one thread smooths, which are the columns of a 4 × 4 matrix. */
export const BLUR_RUN = 4;

/** Texels along a side of each layer of the atlas of images. */
export const ATLAS_SIDE = 2048;

/** The widest alignment that a device may ask of a uniform, in words. */
export const UNIFORM_STRIDE = 64;

/** A leaf's kernel number takes this many bits of a word, and the warp above it the rest. */
export const KERNEL_BITS = 10;

/** The uniforms of one frame. */
export const VIEW = /* @__PURE__ */ layout({
  /** Premultiplied. */
  background: 'vec4f',
  size: 'vec2u',
  leafCount: 'u32',
  warpCount: 'u32',
  /** As `LeafLayout` has them. */
  leafStride: 'u32',
  firstDisc: 'u32',
  discStride: 'u32',
  runCount: 'u32',
  operatorCount: 'u32',
  slotCount: 'u32',
  /** The error that pruning may make, in pixels. */
  tolerance: 'f32',
  /** The longer side of a pixel, in world units. */
  pixel: 'f32',
  distanceScale: 'f32',
  straightAlpha: 'u32',
  /** Always 0, which the shader compiler can't know. */
  zero: 'u32',
});

/** One blur. Most members are those of its `BlurPlan`. */
export const BLUR = /* @__PURE__ */ layout({
  size: 'vec2u',
  cell: 'vec2f',
  origin: 'vec2f',
  sourceSize: 'vec2u',
  shrink: 'vec2u',
  inset: 'vec2u',
  deviation: 'vec2f',
  taps: 'vec2u',
  slant: 'f32',
  /** Where its cells start in `blurs`. */
  start: 'u32',
});

/** The uniforms of one level of tiles. The pixels count as a last level, below the finest tiles. */
export const LEVEL = /* @__PURE__ */ layout({
  /** Where each rank of tallies starts in the counters. */
  tallies: 'vec4u',
  grid: 'vec2u',
  /** How many of these tiles a parent holds, across and down. */
  fan: 'vec2u',
  tileSize: 'u32',
  isFinest: 'u32',
  /** Whether the tiles got their lists by binning. If not, they start from their parents'. */
  isBinned: 'u32',
  findsNearest: 'u32',
  /** Lists longer than this are not pruned. */
  longestPruned: 'u32',
  /** Where the level starts in the tiles, and the parent level, or NONE for the root. */
  tiles: 'u32',
  parentTiles: 'u32',
  parentColumns: 'u32',
  /** Where the level's lists start in the entries, and how many entries they may take. */
  entries: 'u32',
  capacity: 'u32',
  parentEntries: 'u32',
  /** Where the tiles' spare slots start in the entries, and how long each is. */
  spare: 'u32',
  spareSize: 'u32',
  /** Places in the counters: entries asked for, entries granted, and each tile's nearest operands. */
  asked: 'u32',
  filled: 'u32',
  parentFilled: 'u32',
  nearest: 'u32',
});

/** How many values an interpreted formula may hold at once. One that needs more is compiled. */
export const TAPE_REGISTERS = 32;
