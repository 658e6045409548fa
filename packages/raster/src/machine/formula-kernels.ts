// Wraps a formula's program in a kernel that a batch can run. That takes a point in pixels, then each further input from
// a tap, and then what `Leaf` holds from `origin` on.
import { dualProgram, paintProgram, withPrefix } from '@isofield/compiler/internal/passes';
import type { PlaceCode } from '@isofield/field/internal/graph';
import {
  callKernel,
  type Expression,
  type Kernel,
  membersOf,
  type Statement,
  type Variable,
  variable,
} from '@isofield/field/internal/graph';
import { intervalProgram } from '@isofield/field/internal/intervals';
import * as templates from '../generated/placing.ts';
import type { BatchSource } from './run-time.ts';
import { last } from './templates.ts';

/** What a formula is run for: its value, that with its gradient, its middle and margin in a cell, or a colour. */
export type FormulaForm = 'value' | 'dual' | 'range' | 'tint';

interface Wrapping {
  /** The planes of the point, and then of its gradients or of its cell's half sizes. */
  readonly point: readonly number[];
  /** Gives one coordinate, in the form that every input has. */
  readonly axis: readonly Kernel[];
  readonly finish: readonly Kernel[];
}

const WRAPPINGS: Record<FormulaForm, Wrapping> = {
  value: { point: [2], axis: templates.axisValue, finish: templates.scaleNumber },
  dual: { point: [2, 4], axis: templates.axisDual, finish: templates.scaleDual },
  range: { point: [2, 2], axis: templates.axisRange, finish: templates.scaleInterval },
  tint: { point: [2, 4], axis: templates.axisDual, finish: templates.tintColor },
};

const variables = (name: string, length: number) =>
  Array.from({ length }, (_, index) => variable(`${name} ${index}`));

function wrap(program: readonly Kernel[], inputs: number, { point, axis, finish }: Wrapping): BatchSource {
  const own = withPrefix(program, 'own ');
  const width = Number(last(axis).result) || 1;
  const taps = inputs - 2;
  const place = variables(
    'point',
    point.reduce((sum, count) => sum + count),
  );
  const tapped = variables('tapped', taps * width);
  const frame = variables('frame', 6);
  const scale = variable('scale');
  const args = variables('argument', last(own).parameters.length - inputs * width);
  const given = [...place, ...tapped, ...frame, scale, ...variables('tap number', taps), ...args];

  const body: Statement[] = [];
  function declare(name: string, kernels: readonly Kernel[], operands: Expression[]): Expression[] {
    const result: Variable = variable(name, last(kernels).result);
    body.push({
      kind: 'declare',
      variable: result,
      mutable: false,
      value: callKernel(last(kernels), operands),
    });
    return membersOf(result);
  }
  const placed = [0, 1].flatMap((at) =>
    declare(`axis ${at}`, axis, [...place, frame[at], frame[2 + at], frame[4 + at]]),
  );
  const result = declare('result', own, [...placed, ...tapped, ...args]);
  body.push({ kind: 'return', value: callKernel(last(finish), [...result, scale]) });

  const parameters = given.map(({ name }) => ({ name, type: 'float' as const }));
  return {
    kernels: [...own, ...axis, ...finish, { ...last(finish), name: 'placed formula', parameters, body }],
    planes: [...point, ...Array(taps).fill(width)],
  };
}

/** The range of a program whose first `inputs` parameters vary. A user's shape has two. */
export function rangeSource(program: readonly Kernel[], inputs: number): BatchSource {
  return wrap(intervalProgram(program, inputs), inputs, WRAPPINGS.range);
}

export function formulaSource(code: PlaceCode, form: FormulaForm): BatchSource {
  if (form === 'range') return rangeSource(code.program, code.inputs);
  const program = form === 'value' ? code.program : form === 'dual' ? dualProgram(code) : paintProgram(code);
  return wrap(program, code.inputs, WRAPPINGS[form]);
}
