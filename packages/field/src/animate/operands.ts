import { isColorValue } from '../params/color-value.ts';
import { isParam } from '../params/param.ts';
import { isTextureSource } from '../params/texture-source.ts';
import { FAR } from '../scalar.ts';
import { checkColor } from '../tree/color.ts';
import { Computed, type ValueKind } from '../tree/computed.ts';
import { reject, show } from '../tree/errors.ts';
import { Node, toNode } from '../tree/node.ts';
import type { Option } from '../tree/option.ts';
import { optionArguments, toArgument } from '../tree/options.ts';
import { type FunctionDefinition, isNamed, type Operand } from './definition.ts';

/** Any number that an expression works with. */
export const FINITE = { min: -FAR, max: FAR };
export const FINITE_POINT: Option = { ...FINITE, default: [0, 0], unit: 'length', help: 'Any point.' };

/** How each kind is called in an error. */
export const NOUNS: Record<ValueKind, string> = { number: 'a number', point: 'a point', color: 'a colour' };

/** Says which of some kinds belong somewhere, as in "a number, a point or a colour". */
export function describeKinds(kinds: Operand['accepts']): string {
  return kinds
    .map((kind) => (kind === 'field' ? 'a field' : NOUNS[kind]))
    .join(', ')
    .replace(/, (?=[^,]*$)/, ' or ');
}

/** The kind of value that something has the form of, if any. */
export function kindOf(given: unknown): ValueKind | undefined {
  if (given instanceof Computed) return given.kind;
  const value = isParam(given) ? given.value : given;
  if (typeof value === 'number') return 'number';
  if (isColorValue(value)) return 'color';
  return Array.isArray(value) && value.length === 2 ? 'point' : undefined;
}

/** A function's operands with each key taken apart, and the kind of its result. Throws if they don't suit it. */
export function checkOperands(
  definition: FunctionDefinition,
  given: readonly unknown[],
): { parts: unknown[]; kind: ValueKind } {
  const { name, operands, repeats, gives } = definition;
  if (given.length < operands.length || (given.length > operands.length && !repeats)) {
    const names = operands.map((operand) => operand.name).join(', ');
    const count = `${operands.length}${repeats ? ' or more' : ''} ${operands.length > 1 ? 'operands' : 'operand'}`;
    throw new TypeError(
      `${name} takes ${count} (${names}${repeats ? ', …' : ''}), but is given ${given.length}`,
    );
  }
  const parts: unknown[] = [];
  const kinds = new Set<ValueKind>();
  let lastMoment = -Infinity;
  for (const [index, item] of given.entries()) {
    const operand: Operand = operands[Math.min(index, operands.length - 1)];
    let [subject, value] = [`${name}: ${isNamed(definition) ? operand.name : `operands[${index}]`}`, item];
    if (operand.isKey) {
      if (!Array.isArray(item) || item.length !== 2) reject(subject, 'a key, [moment, value]', item);
      const [moment] = item;
      checkValue(`${subject}[0]`, { accepts: ['number'] }, moment);
      if (typeof moment === 'number') {
        if (moment < lastMoment)
          reject(`${subject}[0]`, `at least ${lastMoment}, as keys go in order`, moment);
        lastMoment = moment;
      }
      parts.push(moment);
      [subject, value] = [`${subject}[1]`, item[1]];
    }
    const kind = checkValue(subject, operand, value);
    // What may be any kind is what gets mixed, and a colour mixes only with another.
    if (operand.accepts.length > 1) {
      if (kinds.size > 0 && kinds.has('color') !== (kind === 'color')) {
        refuse(
          subject,
          kinds.has('color') ? 'a colour like the first' : 'a number or a point like the first',
          value,
        );
      }
      kinds.add(kind);
    }
    parts.push(value);
  }
  return { parts, kind: gives ?? (kinds.has('color') ? 'color' : kinds.has('point') ? 'point' : 'number') };
}

function checkValue(subject: string, operand: Omit<Operand, 'name'>, value: unknown): ValueKind {
  const { accepts, min = -FAR, max = FAR, integer } = operand;
  if (accepts.includes('field') && value instanceof Node && toNode(subject, value)) return 'number';
  const kind = kindOf(value);
  if (!kind || !accepts.includes(kind)) refuse(subject, describeKinds(accepts), value);
  if (value instanceof Computed) return kind;
  if (kind === 'color') checkColor(subject, value);
  else if (kind === 'point') optionArguments(subject, { ...FINITE_POINT, min, max }, value, true);
  else toArgument(subject, { min, max, integer }, value);
  return kind;
}

/** Like `reject`, and says what a parameter or an expression stands for. */
export function refuse(subject: string, expected: string, value: unknown): never {
  const kind = kindOf(value);
  const noun = kind
    ? NOUNS[kind]
    : isParam(value) && isTextureSource(value.value)
      ? 'an image'
      : 'a packed array';
  if (isParam(value)) {
    throw new TypeError(
      `${subject} must be ${expected}, but is the parameter ${show(value.name)}, which holds ${noun}`,
    );
  }
  if (value instanceof Computed)
    throw new TypeError(`${subject} must be ${expected}, but is an expression that gives ${noun}`);
  if (value instanceof Node && expected.includes('a number'))
    throw new TypeError(
      `${subject} must be ${expected}, but is a field. For its value, write fieldValue(field)`,
    );
  return reject(subject, expected, value);
}
