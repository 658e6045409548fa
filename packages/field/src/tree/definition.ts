import type { Matrix } from '../transforms/matrix.ts';
import type { Argument } from './argument.ts';

/** The numbers that an option or parameter accepts. */
export interface Range {
  readonly min?: number;
  readonly max?: number;
  readonly integer?: boolean;
}

/** One option of a shape or operator. Validation, documentation and tests all derive from it. */
export interface Option extends Range {
  /** A typical value, which also says how many numbers the option holds. */
  readonly default: number | readonly number[] | string;
  /** The words that the option accepts in place of numbers. The kernel gets the word's index. */
  readonly choices?: readonly string[];
  /** Whether the option may be left out, to take its default. */
  readonly optional?: boolean;
  /** Whether one number may stand for all of the option's numbers. */
  readonly uniform?: boolean;
  /** Lengths scale with the shape; the other units don't. */
  readonly unit: 'length' | 'angle' | 'count' | 'ratio' | 'choice';
  readonly help: string;
}

/** Options by name, in the order in which a kernel takes them. */
export type Options = Readonly<Record<string, Option>>;

/** A pure function over numbers, written in the subset that compiles to every back end. */
export type Kernel = (...numbers: number[]) => number;

interface Declared<O extends Options> {
  readonly name: string;
  readonly help: string;
  readonly options: O;
  /** Says what is wrong with fixed options that make no sense together. */
  readonly fault?: (...options: number[]) => string | undefined;
}

/** A leaf of the tree. */
export interface ShapeDefinition<O extends Options = Options> extends Declared<O> {
  readonly type: 'shape';
  /** Takes x, y and the options. */
  readonly kernel: Kernel;
  /** How far the shape reaches along a unit direction. Takes the direction's x, y and the options. */
  readonly extent: Kernel;
  /** Whether the kernel gives the true distance, inside and out. */
  readonly exact: boolean;
  readonly convex?: boolean;
}

/** Joins two values. A longer list folds from the left. */
export interface BlendDefinition extends Declared<Options> {
  readonly type: 'blend';
  /** Takes a, b and the options. */
  readonly kernel: Kernel;
  /** The hard operator that this one is, or becomes outside its support. */
  readonly family: 'union' | 'intersect' | 'subtract' | 'exclude';
  /** The blend acts where its operands differ by less than this many times its first option. */
  readonly support: number;
}

/** Changes one value. */
export interface ModifierDefinition extends Declared<Options> {
  readonly type: 'modifier';
  /** Takes the value and the options. */
  readonly kernel: Kernel;
  /** Whether far outside becomes far inside. Otherwise the value falls by at most the first option. */
  readonly inverts?: boolean;
  /** Which exact fields stay exact. */
  readonly keepsExact: 'all' | 'convex' | 'none';
}

/** Moves a field by an affine map. */
export interface TransformDefinition extends Declared<Options> {
  readonly type: 'transform';
  readonly matrix: (...options: number[]) => Matrix;
  /** Whether these arguments keep angles, whatever values their parameters take. */
  readonly similar: (args: readonly Argument[]) => boolean;
}

/** What a node of the tree is. */
export type Definition = ShapeDefinition | BlendDefinition | ModifierDefinition | TransformDefinition;
