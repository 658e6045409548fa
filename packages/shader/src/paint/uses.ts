// Uses of components that give a drawing. A driver copies a function to each place that calls it, so a long run of uses
// is one call in a loop, over tables of what differs between them.
import type { Argument } from '@isofield/field/internal/graph';
import { type BoundUse, boundUseOf, placementArguments } from '@isofield/scene/internal/components';
import { allMembers, GroupNode, type Member } from '@isofield/scene/internal/drawings';
import { paintedField } from '@isofield/scene/internal/paint';
import type { Block } from '../code/shader.ts';
import type { CallUse } from '../code/uses.ts';
import { fixedValue, isZero, minus, type Scalar, type Scalars } from '../code/values.ts';
import { axisOf } from '../fields/placement.ts';
import { toStem } from '../names.ts';
import type { StandaloneShader } from '../standalone/binding.ts';
import type { Call } from '../standalone/components.ts';
import { constantRow } from '../standalone/tables.ts';

/** Fewer uses than this are called one by one. */
const SHORTEST_RUN = 4;

/** A call, and the numbers of its centre, of its x axis and of each of its arguments. */
interface PlacedCall {
  readonly call: Call;
  readonly columns: readonly (readonly Argument[])[];
}

/** Uses of one function, which differ only in fixed numbers. */
export type Run = readonly PlacedCall[];

/** One use, or each use of a run, as the code sees it. */
export interface Visit {
  /** The component's name, as a capitalised stem. */
  readonly stem: string;
  readonly call: CallUse<Block>;
  /** Takes a point to the body's coordinates. */
  enter(point: Scalars): Scalars;
  /** Likewise, a step from one point to another. */
  turn(step: Scalars): Scalars;
}

/** Seams are mended on the CPU, between shapes that stand still. */
const mendsSeams = (group: GroupNode) =>
  allMembers([group]).some(
    (member) => !(member instanceof GroupNode) && paintedField(member) !== member.root,
  );

function toCall(shader: StandaloneShader, group: GroupNode, use: BoundUse): PlacedCall {
  return shader.once(group, 'call', () => {
    const call = shader.components.callOf(use, mendsSeams(group));
    const [x, y, rotation] = placementArguments(use).map((argument) => shader.settle(argument));
    const columns = [
      [x, y],
      rotation === 0 ? [1, 0] : axisOf(rotation),
      ...call.inputs.map(({ numbers }) => numbers),
    ];
    return { call, columns: columns.map((numbers) => numbers.map((number) => shader.settle(number))) };
  });
}

/** Some members in order, with each use as a run of one, or as a part of a long one. */
export function gatherRuns(shader: StandaloneShader, members: readonly Member[]): (Member | Run)[] {
  const isFixed = (numbers: readonly Argument[]) => numbers.every((number) => typeof number === 'number');
  const areAlike = (a: PlacedCall, b: PlacedCall) =>
    a.call.variant === b.call.variant &&
    a.columns.every(
      (own, at) => (isFixed(own) && isFixed(b.columns[at])) || shader.areSame(own, b.columns[at]),
    );
  const steps: (Member | PlacedCall[])[] = [];
  for (const member of members) {
    const use = boundUseOf(member);
    const [placed, last] = [use && toCall(shader, member as GroupNode, use), steps.at(-1)];
    if (placed && Array.isArray(last) && areAlike(last[0], placed)) last.push(placed);
    else steps.push(placed ? [placed] : member);
  }
  return steps.flatMap((step): (Member | Run)[] =>
    Array.isArray(step) && step.length < SHORTEST_RUN ? step.map((one) => [one]) : [step],
  );
}

export const isRun = (step: Member | Run): step is Run => Array.isArray(step);

/** Folds each use of a run into `start`. `stem` names the result. */
export function foldRun(
  block: Block,
  run: Run,
  [stem, start]: [string, Scalars],
  take: (inner: Block, visit: Visit, earlier: Scalars) => Scalars,
): Scalars {
  if (run.length === 1) return take(block, visitOf(block, run), start);
  const folded = block.start(stem, start);
  block.loop('i', { most: run.length }, (inner, index) =>
    inner.assign(folded, take(inner, visitOf(inner, run, index), folded)),
  );
  return folded;
}

function visitOf(block: Block, run: Run, index?: Scalar): Visit {
  const shader = block.shader as StandaloneShader;
  const [{ call, columns }] = run;
  const { stem } = call.variant;
  const names = ['center', 'axis', ...call.inputs.map(({ name }) => toStem(name, 'input'))];
  const read = (at: number): Scalars => {
    const rows = run.map((one) => one.columns[at]);
    if (!index || rows.every((row) => shader.areSame(row, columns[at]))) return block.readAll(columns[at]);
    const table = toStem(`${stem} ${names[at]}`, 'use');
    return block.define(
      names[at],
      constantRow(shader, table, 'A row for each use.', rows as number[][], index),
    );
  };
  const axis = read(1);
  const isUpright = fixedValue(axis[0]) === 1 && isZero(axis[1]);
  const turn = (step: Scalars) => (isUpright ? step : block.call('q', 'turnBack', step, axis));
  return {
    stem,
    call: shader.components.callerOf(call, (at) => read(2 + at)),
    enter: (point) => turn(minus(point, read(0))),
    turn,
  };
}
