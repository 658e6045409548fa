// Reads the text of a Formula node. This brings the compiler's parser, so it is loaded when a formula is first edited.
import { ExpressionSourceError, expression, freeNames } from '@isofield/compiler';
import { circle, type Expression, param } from '@isofield/field';
import { time } from '@isofield/field/animate';
import { BUILT_IN } from '../graph/catalogue.ts';
import { apply } from '../graph/formula/body.ts';
import type { Parse } from '../graph/formula/editing.ts';
import { lookUp, type Value } from '../graph/graph.ts';

/** What stands for a free name of each type while the line is read. */
const STAND_INS: Record<string, (name: string) => unknown> = {
  number: (name) => param(name, 1),
  point: (name) => param(name, [0, 0]),
  color: (name) => param(name, 'black'),
  field: () => circle({ radius: 1 }),
};

type Types = ReadonlyMap<string, string>;

function toBody(text: string, types: Types): Value {
  const standIns = Array.from(types, ([name, type], at) => [name, STAND_INS[type](`input${at}`)] as const);
  const names = new Map(standIns.map(([name, standIn]) => [standIn, name]));
  function write(part: unknown): Value {
    if (names.has(part)) return { input: names.get(part) };
    if (part === time) return { param: 'time' };
    if (Array.isArray(part)) return part.map(write);
    if (typeof part !== 'object') return part as Value;
    const { definition, operands } = part as Expression;
    const slots = Object.entries(lookUp(BUILT_IN, `function:${definition.name}`).slots);
    const values = slots.map(([key, { holds }], at) => [
      key,
      write(holds === 'list' ? operands.slice(at) : operands[at]),
    ]);
    return apply(definition.name, Object.fromEntries(values));
  }
  return write(expression(text, Object.fromEntries(standIns) as Parameters<typeof expression>[1]));
}

/** The types that the names may have. Those with no wire are numbers, or else one or all of them are something else. */
function guesses(names: readonly string[], wired: Types): Types[] {
  const open = names.filter((name) => !wired.has(name));
  const withSome = (some: readonly string[], type: string) =>
    new Map(names.map((name) => [name, wired.get(name) ?? (some.includes(name) ? type : 'number')]));
  const sets = [...open.map((name) => [name]), ...open.slice(1).map((name, at) => [open[at], name]), open];
  return [
    withSome([], ''),
    ...sets.flatMap((some) => ['point', 'color', 'field'].map((type) => withSome(some, type))),
  ];
}

function firstThatSuits(text: string, wired: Types): Value {
  const mistakes: unknown[] = [];
  for (const types of guesses(freeNames(text), wired)) {
    try {
      return toBody(text, types);
    } catch (mistake) {
      mistakes.push(mistake);
    }
  }
  throw mistakes[0];
}

export const parseLine: Parse = (text, wired) => {
  try {
    return firstThatSuits(text, wired);
  } catch (cause) {
    throw cause instanceof ExpressionSourceError
      ? new Error(`Column ${cause.column}: ${cause.reason}`, { cause })
      : cause;
  }
};
