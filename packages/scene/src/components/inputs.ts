// A component's inputs: checking their declarations, and what a use gives for them.
import type { Color, Point, Scalar } from '@isofield/field';
import { clamp, max, min } from '@isofield/field/animate';
import { checkNames, checkNumber, checkPositive, reject, show } from '@isofield/field/internal/checks';
import { type Argument, isParam, ParamSet } from '@isofield/field/internal/graph';
import {
  ExpressionNode,
  kindOf,
  NOUNS,
  optionArguments,
  placementOptions,
  refuse,
  toArgument,
  withParamsIn,
} from '@isofield/field/internal/options';
import { Node, toNode } from '@isofield/field/internal/tree';
import { colorArguments } from '../color.ts';
import type { InputInfo, InputOptions } from './types.ts';

/** The keys that mean something else in a use. */
export const RESERVED_INPUTS = ['type', 'of', 'field', 'center', 'rotation', 'id'];

/** What a declaration may hold, in the order in which a file has it. */
export const INPUT_KEYS = ['default', 'min', 'max', 'step', 'unit', 'help'] as const;

export const INPUT_UNITS = ['length', 'angle', 'count', 'ratio'] as const;

/** Of a component or an input. */
export const LONGEST_NAME = 64;

export const MAX_INPUTS = 256;

export function checkName(subject: string, name: unknown): void {
  if (typeof name !== 'string' || !name || name.length > LONGEST_NAME)
    reject(subject, `a string of 1 to ${LONGEST_NAME} characters`, name);
}

/** Whether something is an object of no class. */
export function isPlainObject(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || !value) return false;
  const prototype = Object.getPrototypeOf(value);
  return !prototype || !Object.getPrototypeOf(prototype);
}

/** A list that the caller's later changes don't reach. */
export const copyInput = (value: unknown): unknown =>
  Array.isArray(value) ? Object.freeze([...value]) : value;

/** Checks a component's inputs, and describes each. */
export function declareInputs(owner: string, inputs: unknown): Readonly<Record<string, InputInfo>> {
  if (!isPlainObject(inputs)) reject(`${owner}: inputs`, 'an object of defaults by name', inputs);
  const entries = Object.entries(inputs);
  if (entries.length > MAX_INPUTS)
    throw new RangeError(`${owner}: ${entries.length} inputs are past the limit of ${MAX_INPUTS}`);
  const described = entries.map(([name, given]) => [name, declareInput(owner, name, given)]);
  return Object.freeze(Object.fromEntries(described));
}

export function declareInput(owner: string, name: string, given: unknown): InputInfo {
  checkName(`${owner}: the name of an input`, name);
  if (RESERVED_INPUTS.includes(name)) {
    throw new TypeError(
      `${owner}: no input may be named ${show(name)}. These are reserved: ${RESERVED_INPUTS.join(', ')}`,
    );
  }
  const subject = `${owner}: ${name}`;
  // One component's `inputs` will do for another's.
  const { holds: _, ...options } = isPlainObject(given) ? given : { default: given, holds: undefined };
  checkNames(subject, options, INPUT_KEYS);
  const { default: value, min, max, step, unit, help } = options as Partial<InputOptions>;
  const defaultSubject = isPlainObject(given) ? `${subject}.default` : subject;
  const holds = value instanceof Node ? 'field' : kindOf(value);
  if (!holds) reject(defaultSubject, 'a number, [x, y], a colour or a field', value);
  if ([value].flat().some(isChanging))
    throw new TypeError(`${defaultSubject} must be fixed. Give a parameter or an expression to a use`);

  const numeric = Object.entries({ min, max, step, unit }).find(([, one]) => one !== undefined);
  if (numeric && (holds === 'field' || holds === 'color'))
    throw new TypeError(
      `${subject} is ${holds === 'field' ? 'a field' : NOUNS.color}, which takes no ${numeric[0]}`,
    );
  if (min !== undefined) checkNumber(`${subject}.min`, {}, min);
  if (max !== undefined) checkNumber(`${subject}.max`, { min }, max);
  if (step !== undefined) checkPositive(`${subject}.step`, step);
  if (unit !== undefined && !INPUT_UNITS.includes(unit))
    reject(`${subject}.unit`, INPUT_UNITS.map(show).join(' or '), unit);
  if (help !== undefined && typeof help !== 'string') reject(`${subject}.help`, 'a string', help);

  const declared = Object.entries({ holds, default: copyInput(value), min, max, step, unit, help });
  const input = Object.fromEntries(declared.filter(([, one]) => one !== undefined)) as unknown as InputInfo;
  acceptInput(defaultSubject, input, input.default);
  paramsOfInput(input.default).checkBound(defaultSubject);
  return Object.freeze(input);
}

const isChanging = (value: unknown) => isParam(value) || value instanceof ExpressionNode;

export const paramsOfInput = (value: unknown, set = ParamSet.none): ParamSet =>
  value instanceof Node ? set.merge(value.paramSet) : withParamsIn(value, set);

/** The numbers of a checked value. A colour's are straight sRGB. */
export function numbersOfInput({ holds }: InputInfo, value: unknown): Argument[] {
  if (holds === 'color') return colorArguments('input', value as Color);
  return holds === 'point'
    ? optionArguments('input', placementOptions.center, value)
    : [toArgument('input', {}, value)];
}

/** Checks what a use gives for an input, and returns what the body gets. */
export function acceptInput(subject: string, input: InputInfo, value: unknown): unknown {
  const { holds } = input;
  if (holds === 'field') return toNode(subject, value);
  if (kindOf(value) !== holds) refuse(subject, holds === 'point' ? 'a point, [x, y]' : NOUNS[holds], value);
  if (holds === 'color') {
    colorArguments(subject, value as Color, true);
    return value;
  }
  if (holds === 'number') return withinRange(subject, input, value);
  if (!Array.isArray(value)) return withinRange(subject, input, value);
  return value.map((part, axis) => {
    if (kindOf(part) !== 'number') refuse(`${subject}[${axis}]`, NOUNS.number, part);
    return withinRange(`${subject}[${axis}]`, input, part);
  });
}

/** A fixed number is refused outside the range. One that changes is clamped, unless its own range sees to that. */
function withinRange(subject: string, input: InputInfo, given: unknown): unknown {
  if (!isChanging(given)) return checkNumber(subject, input, given);
  const value = given as Scalar | Point;
  const own = isParam(value) ? value : { min: -Infinity, max: Infinity };
  const { min: low = -Infinity, max: high = Infinity } = input;
  if (own.min < low) return own.max > high ? clamp(value, low, high) : max(value, low);
  return own.max > high ? min(value, high) : value;
}
