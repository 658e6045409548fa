// The two kinds of node that are compiled from values.
import { FormulaEvaluator, FormulaWarpEvaluator } from '../evaluation/formula.ts';
import { type Argument, placeOfAll } from '../graph/argument.ts';
import type { PlaceCode } from '../graph/place.ts';
import type { FormulaDefinition, FormulaWarpDefinition } from '../tree/definition.ts';
import { type Body, Node } from '../tree/node.ts';
import type { Given } from '../tree/option.ts';
import { OF_FORMULAS } from './box-finder.ts';
import { codeOf } from './code.ts';
import { lipschitzOf } from './slope.ts';
import { record, type Tape, type TapeOptions } from './tape.ts';

/** A formula counts as one node for each so many steps, which bounds the work at one point. */
const STEPS_PER_NODE = 50;

/** Back ends compile each definition, so nodes of one code share theirs. */
const definitions = /* @__PURE__ */ new WeakMap<
  PlaceCode,
  Map<string, FormulaDefinition | FormulaWarpDefinition>
>();

function definitionOf<Own extends object>(tape: Tape, variant: string, own: () => Own) {
  const code = codeOf(tape);
  const known = definitions.get(code) ?? new Map();
  definitions.set(code, known);
  const weight = Math.max(1, Math.ceil(tape.steps.length / STEPS_PER_NODE));
  const shared = {
    name: 'formula',
    help: 'Compiled from values.',
    options: {},
    code,
    readsCell: tape.readsCell,
    weight,
    boxFinder: OF_FORMULAS,
  };
  if (!known.has(variant)) known.set(variant, { ...shared, ...own() });
  return known.get(variant);
}

const cellReaderOf = (tape: Tape, numbers: readonly Argument[]) =>
  tape.readsCell ? placeOfAll(numbers) : undefined;

/** The field with a value. `options` may hold its `color` and `id`. With a base, it has those of the base. */
export function formulaNode(value: Argument, options: Given = {}, how: TapeOptions = {}): Body {
  const tape = record([value], how);
  const hasBase = how.base !== undefined;
  return new Node({
    definition: definitionOf(tape, `${hasBase}`, () => ({
      type: 'formula',
      evaluator: FormulaEvaluator,
      hasBase,
    })),
    options,
    args: tape.args,
    operands: tape.fields,
    needsCell: cellReaderOf(tape, [value]),
    lipschitz: lipschitzOf(tape),
  }) as Body;
}

/** A field, read at another point. */
export function warpNode(field: Body, point: readonly Argument[]): Body {
  const tape = record(point);
  const axes = () => tape.results.map((result) => codeOf({ ...tape, results: [result] }));
  return new Node({
    definition: definitionOf(tape, 'warp', () => ({
      type: 'formulaWarp',
      evaluator: FormulaWarpEvaluator,
      axes: axes(),
    })),
    options: {},
    args: tape.args,
    operands: [field, ...tape.fields],
    needsCell: cellReaderOf(tape, point),
    lipschitz: field.lipschitz * lipschitzOf(tape),
  }) as Body;
}
