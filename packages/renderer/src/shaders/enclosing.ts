import { BOX_TREE, isCustom, type Primitive } from '@isofield/field/internal/tree';
import { NONE } from '@isofield/scene/internal/program';
import { valueKernel } from '@isofield/wgsl/internal';
import { argumentUnits, type Case, dispatcher, leafArgument } from './dispatcher.ts';

/** Whether `enclose.wgsl` can find a disc around a shape: it is exact, and ends somewhere. */
function isEnclosed(definition: Primitive): boolean {
  if (definition.type !== 'shape' || !definition.exact || isCustom(definition)) return false;
  const options = argumentUnits(definition).map(() => 1);
  return [-1, 1].every(
    (way) => definition.extent(way, 0, ...options) + definition.extent(0, way, ...options) < Infinity,
  );
}

/** What `enclose.wgsl` needs to know of some kernels. A shape's span is the sum of its lengths, and no shape reaches further. */
export function enclosingChunks(kernels: readonly Primitive[]): string[] {
  const values: Case[] = [];
  const spans: Case[] = [];
  for (const [index, definition] of kernels.entries()) {
    if (!isEnclosed(definition)) continue;
    const units = argumentUnits(definition);
    const args = units.map((_, at) => leafArgument(at));
    const lengths = args.filter((_, at) => units[at] === 'length');
    const { name, chunk } = valueKernel(definition);
    values.push({ number: index + 1, chunk, result: `${name}(p.x, p.y, ${args.join(', ')})` });
    spans.push({ number: index + 1, result: lengths.map((length) => `abs(${length})`).join(' + ') });
  }
  const outline = kernels.findIndex(({ type }) => type === 'outline') + 1 || NONE;
  return [
    ...dispatcher('enclosedKernel(kernel: u32, leaf: u32, p: vec2f) -> f32', values),
    ...dispatcher('spanKernel(kernel: u32, leaf: u32) -> f32', spans, '-1.0'),
    `const OUTLINE_KERNEL = ${outline}u;`,
    `const OUTLINE_NODE_COUNT = ${BOX_TREE.next}u;`,
  ];
}
