// A long list is written as one loop over records in memory. Items that differ only in their numbers share a function,
// and a record holds the number of an item's function and then the numbers that it reads.
import type { Argument } from '@isofield/field/internal/graph';
import type { BlendDefinition, Body } from '@isofield/field/internal/tree';
import type { Block, Records } from '../code/shader.ts';
import { op, type Scalars, toScalar } from '../code/values.ts';
import type { Sample, WriteNode } from './sample.ts';

/** Positions are themselves held as f32, which counts exactly to here. */
export const MOST_RECORDS = 2 ** 24;

/** Fewer items than this are written out, so a small field needs no storage buffer. */
const SHORTEST_RUN = 32;

/** A deeper item stays outside the loop, so that a list which grows level by level is not written again at each. */
const DEEPEST_IN_RUN = 12;

/** A blend's items in folding order, with each long stretch that one loop can cover gathered into a list. */
export function findRuns(blend: Body): (Body | Body[])[] {
  const { support, family } = blend.definition as BlendDefinition;
  const ignoresRepeats = support === 0 && (family === 'union' || family === 'intersect');
  const [first, ...rest] = ignoresRepeats ? new Set(blend.list) : blend.list;
  if (!first) return [];
  // The first item starts the fold.
  const steps: (Body | Body[])[] = [first];
  let run: Body[] = [];
  const endRun = () => {
    steps.push(...(run.length >= SHORTEST_RUN ? [run] : run));
    run = [];
  };
  for (const item of rest) {
    if (item.type === 'instances' || item.needsCell || item.depth > DEEPEST_IN_RUN) {
      endRun();
      steps.push(item);
    } else {
      run.push(item);
    }
  }
  endRun();
  return steps;
}

/** Evaluates each item of a run, in order. */
export function forEachInRun(
  block: Block,
  items: readonly Body[],
  point: Scalars,
  write: WriteNode,
  take: (inner: Block, sample: Sample) => void,
): void {
  const { shader } = block;
  const memory = shader.records as Records;
  const cases = new Map<string, { number: number; length: number }>();
  const records = items.map((item) => {
    const record: Argument[] = [0];
    const name = shader.defineShared('item', { p: 2, at: 1 }, (body, local, [at]) => {
      body.read = (argument) => memory.at(op('add', at, record.push(argument) - 1));
      return write(body, item, local, { isInline: true }).value;
    });
    const known = cases.get(name) ?? { number: cases.size, length: record.length };
    cases.set(name, known);
    record[0] = known.number;
    return record;
  });
  const at = block.start('at', block.read(memory.add(records)));
  block.loop('i', { count: block.read(items.length), most: MOST_RECORDS }, (inner) => {
    const [kind] = inner.define('kind', memory.at(at[0]));
    const value = inner.start('d', toScalar(0));
    for (const [name, { number, length }] of cases) {
      inner.when(op('equal', kind, number), (chosen) => {
        chosen.assign(value, shader.call(name, point, at));
        chosen.assign(at, op('add', at[0], length));
      });
    }
    take(inner, { value: value[0] });
  });
}
