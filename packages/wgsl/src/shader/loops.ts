import type { Node } from '@isofield/field/internal';
import { Block, indent } from './block.ts';
import { checkLines } from './limits.ts';
import type { Quantity, Varying } from './quantity.ts';
import type { Span } from './storage.ts';

/** Writes, in a loop's body, the statements that evaluate an item and fold it into the running value. */
export type WriteItem = (body: Block, item: Node) => void;

const cursorOf = (outer: Block) => `at${outer.depth + 1}`;

function readRecord(outer: Block, index: number): string {
  return `${outer.shader.storage.variable}[${cursorOf(outer)}${index === 0 ? '' : ` + ${index}u`}]`;
}

function addLoop(outer: Block, { start, count }: Span, body: readonly string[]): void {
  const whole = (quantity: Quantity) =>
    typeof quantity === 'number' && outer.depth === 0 ? `${quantity}u` : `u32(${outer.supply(quantity)})`;
  const counter = `i${outer.depth + 1}`;
  outer.add(
    '{',
    `  var ${cursorOf(outer)} = ${whole(start)};`,
    `  for (var ${counter} = 0u; ${counter} < ${whole(count)}; ${counter}++) {`,
    ...indent(indent(body)),
    '  }',
    '}',
  );
}

/** Loops over instances. A record holds the options that each has to itself. */
export function loopOverInstances(outer: Block, node: Node, writeItem: WriteItem): void {
  const columns: Varying[] = [];
  const supply = (quantity: Quantity) =>
    typeof quantity !== 'number' && quantity.perInstance
      ? readRecord(outer, columns.push(quantity) - 1)
      : outer.supply(quantity);
  const body = new Block(outer.shader, supply, outer.depth + 1);
  writeItem(body, node);
  if (columns.length > 0) body.add(`${cursorOf(outer)} += ${columns.length}u;`);
  addLoop(outer, outer.shader.storage.addInstances(node, columns), body.lines);
}

/**
 * Loops over any items, in order. Those that differ only in their numbers share one case of a switch.
 * A record holds an item's case, and then its numbers.
 */
export function loopOverRun(outer: Block, items: readonly Node[], writeItem: WriteItem): void {
  const cases = new Map<string, number>();
  let lineCount = 0;
  const records = items.map((item) => {
    const record: Quantity[] = [0];
    const body = new Block(
      outer.shader,
      (quantity) => readRecord(outer, record.push(quantity) - 1),
      outer.depth + 1,
    );
    writeItem(body, item);
    body.add(`${cursorOf(outer)} += ${record.length}u;`);
    const text = body.lines.join('\n');
    if (!cases.has(text)) {
      cases.set(text, cases.size);
      lineCount += body.lines.length;
      checkLines(lineCount);
    }
    record[0] = cases.get(text) as number;
    return record;
  });
  const bodies = [...cases.keys()].map((text) => text.split('\n'));
  const clauses = bodies.flatMap((lines, index) => [
    index < bodies.length - 1 ? `case ${index}u: {` : 'default: {',
    ...indent(lines),
    '}',
  ]);
  const body =
    bodies.length === 1 ? bodies[0] : [`switch (u32(${readRecord(outer, 0)})) {`, ...indent(clauses), '}'];
  addLoop(outer, outer.shader.storage.addRecords(records), body);
}
