import type { PlaceCode } from '@isofield/field/internal/graph';
import type { CustomDefinition } from '@isofield/field/internal/tree';
import type { RGBA } from '@isofield/scene/internal/drawings';
import type { StepName } from '@isofield/scene/internal/paint';
import type { BlurPlan } from '@isofield/scene/internal/program';
import type { Mipmaps } from '@isofield/scene/internal/textures';
import type { Tape } from './tape.ts';

/** What it takes to run a user's shape. It is plain data, so a worker can be sent it. */
export type CustomKernel = Pick<CustomDefinition, 'program' | 'weight' | 'lipschitz'>;

/** The code of a formula or a tint, or that of a warp's two axes. */
export type FormulaCodes = readonly PlaceCode[];

/** Where the numbers of a leaf or a warp stand. From `origin` on, they are what `placedValue` takes. */
export const Leaf = {
  kernel: 0,
  /** The most that the value changes across one step. */
  slope: 1,
  /** Premultiplied. */
  color: 2,
  /** The innermost warp above it, or 0. */
  warp: 6,
  /** The shape's own coordinates at the view's centre, and how a pixel right or down moves them. */
  origin: 7,
  right: 9,
  down: 11,
  /** World units to one unit of the kernel's value. */
  scale: 13,
  arguments: 14,
} as const;

/** Where the numbers of an operator stand. Lengths are in world units. */
export const Operator = {
  kernel: 0,
  role: 1,
  flags: 2,
  /** A blend acts where its operands differ by less than this. */
  support: 3,
  /** An operand matters only where its value is below this. */
  reach: 4,
  /** An operand matters only where it is within this of the operator's result. */
  addedReach: 5,
  arguments: 6,
  operandSign: 8,
  resultSign: 9,
  colorRule: 10,
  /** What else `blendReach` takes. */
  fade: 11,
  operands: 12,
  /** Where no slope is known, the error that pruning may make in pixels, for each cell to weigh. Otherwise 0. */
  tolerance: 13,
  words: 14,
} as const;

/** A paint step, as its batch takes it: the plane that it writes, then those that it reads and its numbers. */
export interface ResolvedStep {
  readonly kind: StepName;
  readonly out: number;
  readonly operands: readonly number[];
}

/** What fills the slots of a pass. */
export interface SlotFilling {
  /** What `placePaint` takes to give the layer's own coordinates. */
  readonly place: readonly number[];
  /** For each four slots: one of `paintCodes`, the taps that it reads, and its arguments. */
  readonly quads: readonly { code: number; taps: readonly number[]; args: readonly number[] }[];
}

/** How one pass of a layer is painted. */
export interface LayerPaint {
  /** `shapes` takes each pixel's colour from the shapes there. */
  readonly fill: 'flat' | 'shapes' | 'distance';
  /** The colour that it starts with, premultiplied. */
  readonly color: RGBA;
  readonly opacity: number;
  /** The most that the pass's value changes across a pixel, or infinity if that is not known. */
  readonly slope: number;
  /** The same, for finding the pixels on its edge. Drawing may learn a better one, or that it is better off with none. */
  edgeSlope: number;
  /** Whether its paint reads other fields, which it then needs wherever it shows. */
  readonly readsTaps: boolean;
  /** The values above which the pass is empty, and below which it is uniform. */
  readonly empty: number;
  readonly uniform: number;
  /** The value beyond which nothing of the field is read. */
  readonly reach: number;
  /** What `strokeLevels` takes. */
  readonly levels: readonly number[];
  readonly softness: number;
  /** How far inside it looks for ridges, or −1 if its steps read none. */
  readonly ridgeDepth: number;
  readonly steps: readonly ResolvedStep[];
  /** Only if some of its numbers vary across the picture. Those then name slots. */
  readonly slots: SlotFilling | undefined;
  /** Whether it only says where the rest of its layer or group shows. */
  readonly isClip: boolean;
  /** World units to one of its own, or 0 if its group is squashed flat. `levels` and `softness` are in its own. */
  readonly scale: number;
  /** The innermost group around it that has a picture of its own. */
  readonly group: GroupPaint | undefined;
  /** The group that it is the clip of. */
  readonly clipped: GroupPaint | undefined;
  /** The steps that pop its layer, unless that is plain. The layer's other passes have the same array. */
  readonly pop: readonly ResolvedStep[] | undefined;
}

/** A group that has a picture of its own. */
export interface GroupPaint {
  /** The number of its operator. Its passes follow that. */
  readonly operator: number;
  /** It and the groups around it, from the outermost in. */
  readonly chain: GroupPaint[];
  readonly isIsolated: boolean;
  readonly pop: readonly ResolvedStep[];
}

/** A blurred group's picture: a grid of premultiplied colours. */
export interface BlurredPicture extends Pick<BlurPlan, 'size' | 'cell' | 'origin'> {
  readonly colors: Float32Array;
}

/** A program as one view sees it, with its parameters set. It is plain data, so a worker can be sent it. */
export interface Resolved {
  /** By kernel number, a type and a name such as "shape circle". */
  readonly kinds: readonly string[];
  /** The kernels of users' own shapes, by kernel number. */
  readonly customs: Map<number, CustomKernel>;
  /** The same for formulas. */
  readonly formulas: Map<number, FormulaCodes>;
  /** A formula may have hundreds, so they stand apart. Its leaf's one argument says where they start. */
  readonly formulaArguments: Float32Array;
  /** The code of paint that varies, by its number. */
  readonly paintCodes: Map<number, PlaceCode>;
  readonly tape: Tape;
  readonly leaves: Float32Array;
  readonly leafWords: number;
  readonly operators: Float32Array;
  /** The tables of outlines and grids, by their positions. A leaf has its own as its argument. */
  readonly tables: ReadonlyMap<number, Float32Array>;
  /** The images that paint reads, by their numbers. */
  readonly textures: ReadonlyMap<number, Mipmaps>;
  /** By their numbers. One that does not show is missing. */
  readonly blurs: readonly (BlurredPicture | undefined)[];
  readonly hasEffects: boolean;
  /** By the number of the pass's operator. */
  readonly layers: ReadonlyMap<number, LayerPaint>;
  /** Premultiplied. */
  readonly background: RGBA;
}
