import type { Contour } from '../outlines/contour.ts';
import type { Option, OptionUnit } from './option.ts';

/** One option, as the catalogue describes it. */
export interface OptionInfo {
  /** `numbers` are as many as the default has, and `texels` are a grid's data. Later releases may add to this list. */
  readonly holds: 'number' | 'numbers' | 'points' | 'contours' | 'texels' | 'choice' | 'color' | 'text';
  /** A sentence or two for people. */
  readonly help: string;
  /** Whether it may be left out. */
  readonly optional: boolean;
  /** What it is when left out, or a typical value for one that must be given. */
  readonly default?:
    | number
    | readonly number[]
    | string
    | readonly (readonly [number, number])[]
    | readonly Contour[];
  /** The least that each number may be, if there is a limit. */
  readonly min?: number;
  /** The most that each number may be, if there is a limit. */
  readonly max?: number;
  /** Whether only whole numbers will do. */
  readonly integer?: boolean;
  /** What its numbers measure. */
  readonly unit?: OptionUnit;
  /** Whether one number may stand for all of its numbers. */
  readonly uniform?: boolean;
  /** Whether it may differ from point to point, by the values of `@isofield/field/spatial`. */
  readonly varies?: boolean;
  /** The words that a `choice` accepts. */
  readonly choices?: readonly string[];
}

function holdingOf({ choices, default: value }: Option): OptionInfo['holds'] {
  if (choices) return 'choice';
  if (typeof value !== 'object') return 'number';
  if (typeof value[0] === 'number') return 'numbers';
  return Array.isArray(value[0]) ? 'points' : 'contours';
}

/** A declaration for the catalogue. It is a copy, so no caller can change what the library accepts. */
export function describeOption(option: Option): OptionInfo {
  return JSON.parse(
    JSON.stringify({ holds: holdingOf(option), ...option, optional: option.optional ?? false }),
  );
}
