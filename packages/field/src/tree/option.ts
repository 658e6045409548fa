import type { Range } from '../graph/argument.ts';
import type { Contour } from '../outlines/contour.ts';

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
  /** Whether it may differ from point to point. All numbers of a shape may, without saying so. */
  readonly varies?: boolean;
  readonly unit: OptionUnit;
  readonly help: string;
}

/** Options by name, in the order in which a kernel takes them. */
export type Options = Readonly<Record<string, Option>>;

/** Options as given, once checked and copied. */
export type Given = Readonly<Record<string, unknown>>;

/** Which shape, operator or function something is. `@isofield/field/catalogue` has the rest under the same name. */
export interface DefinitionInfo {
  /** The name of its function, such as `circle`, which is also its name in a scene file. */
  readonly name: string;
  /** A sentence or two for people. The wording may change in any release. */
  readonly help: string;
}
