import type { Bounds } from '../bounds/box.ts';
import type { Argument, Formula } from '../graph/argument.ts';
import type { PlaceCode } from '../graph/place.ts';
import type { Matrix } from '../transforms/matrix.ts';
import type { DefinitionInfo, Given, Option, Options } from './option.ts';

interface Declared<O extends Options> extends DefinitionInfo {
  readonly options: O;
  /** Whether its function takes the first option as an argument of its own. By default all do but shapes and warps. */
  readonly hasArgument?: boolean;
  /** Says what is wrong with fixed options that make no sense together. */
  readonly fault?: (...options: number[]) => string | undefined;
}

interface Evaluated<O extends Options = Options> extends Declared<O> {
  /** The class of its `Evaluator`. Named here, so that a bundle holds those of only the kinds that it uses. */
  readonly evaluator: new (
    node: never,
  ) => object;
  /** For a kind whose box is found by intervals, its `BoxFinder`. Named here for the same reason. */
  readonly boxFinder?: object;
}

/** A leaf of the tree. */
export interface ShapeDefinition<O extends Options = Options> extends Evaluated<O> {
  readonly type: 'shape';
  /** Takes x, y and the options. */
  readonly kernel: Formula;
  /** How far the shape reaches along a unit direction. Takes the direction's x, y and the options. */
  readonly extent: Formula;
  /** Whether the kernel gives the true distance, inside and out. */
  readonly exact: boolean;
  readonly convex?: boolean;
  /** Whether its edge bends evenly, with no corner or nick however small. */
  readonly smooth?: boolean;
  /** Its Lipschitz constant, if that is not 1. `Infinity` if a user's shape declares none. */
  readonly lipschitz?: number;
  /** How many nodes it counts for toward the limit, if its kernel is so long that this is more than 1. */
  readonly weight?: number;
}

/** A leaf whose edge is a table of pieces, which its node holds. */
export interface OutlineDefinition extends Evaluated {
  readonly type: 'outline';
}

/** A leaf whose values are mixed from a table of texels, which its node holds. */
export interface GridDefinition extends Evaluated {
  readonly type: 'grid';
}

/** Joins two values, with at most two options. A longer list folds from the left. */
export interface BlendDefinition extends Evaluated {
  readonly type: 'blend';
  /** Takes a, b and the options. */
  readonly kernel: Formula;
  /**
   * The hard operator that this one is, or becomes outside its support. A `mix` always needs both operands: it lies
   * between them, as far toward the second as its first option says.
   */
  readonly family: 'union' | 'intersect' | 'subtract' | 'exclude' | 'mix';
  /** The blend acts where its operands differ by less than this many times its first option. */
  readonly support: number;
  /** Along a chain of such blends, a change shrinks by a factor of e as the value falls by this many first options. */
  readonly fade?: number;
  /** Whether values deep inside the first operand shape the edge. */
  readonly readsDepth?: boolean;
  /** Whether its fillet meets both operands without a corner. */
  readonly smooth?: boolean;
}

/** Changes one value. */
export interface ModifierDefinition extends Evaluated {
  readonly type: 'modifier';
  /** Takes the value and the options. */
  readonly kernel: Formula;
  /** Whether far outside becomes far inside. Otherwise the value falls by at most the first option. */
  readonly inverts?: boolean;
  /** Whether it takes both sides of the edge alike. */
  readonly twoSided?: boolean;
  /** Which exact fields stay exact. */
  readonly keepsExact: 'all' | 'convex' | 'outside';
}

/** Divides a field by its slope. Its node's one argument is the step across which the slope is measured. */
export interface NormalizeDefinition extends Evaluated {
  readonly type: 'normalize';
  /** Takes the value and the slope. */
  readonly kernel: Formula;
  /** At how many points it evaluates its operand. Limits count the operand that often. */
  readonly evaluations: number;
}

/** Moves a field by an affine map. */
export interface TransformDefinition extends Evaluated {
  readonly type: 'transform';
  /** The six numbers of its `Matrix`, which are plain numbers if the options are. */
  readonly matrix: (...options: Argument[]) => readonly Argument[];
  /** Whether it keeps all lengths, so that its inverse is its transpose. */
  readonly isRigid?: boolean;
  /** Whether these arguments keep angles, whatever values their parameters take. */
  readonly similar: (args: readonly Argument[]) => boolean;
}

/** Moves each point before a field is evaluated there, in a way that no matrix can. */
export interface WarpDefinition extends Evaluated {
  readonly type: 'warp';
  /** Takes x, y and the options, and writes the point at which to evaluate. */
  readonly kernel: (...numbers: never[]) => void;
  /** Takes x, y, a radius and the options. Points within the radius end up within this distance of where (x, y) does. */
  readonly spread: Formula;
  /**
   * A box around all points that end up in `box`. Any other is at least as far from `box` after as from this before.
   * It is built of arguments, so that an exported shader can follow it. One that has `copies` gets only plain numbers.
   */
  bounds(box: readonly Argument[], ...options: Argument[]): readonly Argument[];
  /** If it only shows copies of a field, those that can reach `view` when the field lies within `box`. */
  readonly copies?: (box: Bounds, view: Bounds, ...options: number[]) => Copies;
  /** The length along each axis after which it is the same again, or 0 where it has an end. */
  readonly period?: (...options: number[]) => [number, number];
}

/** What the nodes that are compiled from values share. Their `args` follow the inputs of their code. */
interface FromValues extends Evaluated {
  readonly code: PlaceCode;
  readonly readsCell: boolean;
  /** How many nodes it counts for toward the limit. */
  readonly weight: number;
}

/** A field whose value is worked out from the point, the cell, and the values of its operands there. */
export interface FormulaDefinition extends FromValues {
  readonly type: 'formula';
  /** Whether it changes its first operand, and so has that one's colour and id. Otherwise it has its own, as a shape has. */
  readonly hasBase: boolean;
}

/** Evaluates its first operand at a point that is worked out from the point, the cell and its other operands. */
export interface FormulaWarpDefinition extends FromValues {
  readonly type: 'formulaWarp';
  /** The x and the y of `code`, each with the same parameters. */
  readonly axes: readonly [PlaceCode, PlaceCode];
}

/** Where a warp puts each copy of a field, and how much of the field it keeps if not all. */
export interface Copies {
  readonly count: number;
  at(index: number): { readonly matrix: Matrix; readonly kept?: Bounds };
}

/** What a node acts on. A `list` may be empty and may hold instances. A `chain` is two or more fields. */
export type Operands = 'none' | 'one' | 'chain' | 'list';

/** An option of a composite, which may also be a grid's data. */
interface CompositeOption extends Option {
  readonly holds?: 'texels';
}

/** A shape or operator that is built from primitives. Files and editors see it; back ends see only its body. */
export interface Composite extends Declared<Readonly<Record<string, CompositeOption>>> {
  readonly type: 'composite';
  readonly takes: Operands;
  /** For a shape whose options hold objects: checks those, and gives the options with copies of them. */
  readonly adopt?: (options: Given) => Given;
}

/** What a back end must know how to run. */
export type Primitive =
  | ShapeDefinition
  | OutlineDefinition
  | GridDefinition
  | BlendDefinition
  | ModifierDefinition
  | NormalizeDefinition
  | TransformDefinition
  | WarpDefinition
  | FormulaDefinition
  | FormulaWarpDefinition;

/** What a node of the tree is. */
export type Definition = Primitive | Composite;
