import type { Bounds } from '../bounds/box.ts';
import type { Evaluator } from '../evaluation/evaluator.ts';
import type { Argument, Range } from '../graph/argument.ts';
import type { Contour } from '../outlines/contour.ts';
import type { Matrix } from '../transforms/matrix.ts';
import type { Body, Node } from './node.ts';
import type { Given } from './options.ts';

export type { Range };

/** What an option's numbers measure. Lengths scale with the shape, and angles are radians. */
export type OptionUnit = 'length' | 'angle' | 'count' | 'ratio' | 'choice';

/** One option of a shape or operator. Validation, documentation and tests all derive from it. */
export interface Option extends Range {
  /** A typical value, which also says how many numbers the option holds. A list of points or contours may have any length. */
  readonly default:
    | number
    | readonly number[]
    | string
    | readonly (readonly [number, number])[]
    | readonly Contour[];
  /** The words that the option accepts in place of numbers. The kernel gets the word's index. */
  readonly choices?: readonly string[];
  /** Whether the option may be left out, to take its default. */
  readonly optional?: boolean;
  /** Whether one number may stand for all of the option's numbers. */
  readonly uniform?: boolean;
  readonly unit: OptionUnit;
  readonly help: string;
}

/** Options by name, in the order in which a kernel takes them. */
export type Options = Readonly<Record<string, Option>>;

/** A pure function over numbers, written in the subset that compiles to every back end. */
export type Kernel = (...numbers: number[]) => number;

/** Which shape, operator or function something is. `@isofield/field/catalogue` has the rest under the same name. */
export interface DefinitionInfo {
  /** The name of its function, such as `circle`, which is also its name in a scene file. */
  readonly name: string;
  /** A sentence or two for people. The wording may change in any release. */
  readonly help: string;
}

interface Declared<O extends Options> extends DefinitionInfo {
  readonly options: O;
  /** Whether its function takes the first option as an argument of its own. By default all do but shapes and warps. */
  readonly hasArgument?: boolean;
  /** Says what is wrong with fixed options that make no sense together. */
  readonly fault?: (...options: number[]) => string | undefined;
}

interface Evaluated<O extends Options = Options> extends Declared<O> {
  /** Named here, so that a bundle holds the evaluators of only the kinds that it uses. */
  readonly evaluator: new (
    node: Body,
  ) => Evaluator;
}

/** A leaf of the tree. */
export interface ShapeDefinition<O extends Options = Options> extends Evaluated<O> {
  readonly type: 'shape';
  /** Takes x, y and the options. */
  readonly kernel: Kernel;
  /** How far the shape reaches along a unit direction. Takes the direction's x, y and the options. */
  readonly extent: Kernel;
  /** Whether the kernel gives the true distance, inside and out. */
  readonly exact: boolean;
  readonly convex?: boolean;
  /** Whether its edge bends evenly, with no corner or nick however small. */
  readonly smooth?: boolean;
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
  readonly kernel: Kernel;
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
  readonly kernel: Kernel;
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
  readonly kernel: Kernel;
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
  readonly spread: Kernel;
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
export interface CompositeDefinition extends Declared<Readonly<Record<string, CompositeOption>>> {
  readonly type: 'composite';
  readonly takes: Operands;
  /** For a shape whose options hold objects: checks those, and gives the options with copies of them. */
  readonly adopt?: (options: Given) => Given;
  /** Checks the options' values, and builds the body. */
  readonly expand: (operands: readonly Node[], options: Given) => Node;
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
  | WarpDefinition;

/** What a node of the tree is. */
export type Definition = Primitive | CompositeDefinition;
