import { type Mapping, mappingOf, type Node } from '@isofield/field/internal';
import type { Block } from './block.ts';
import { applyMath, fromArgument, isFixed, type Quantity } from './quantity.ts';

function subtractOffset(block: Block, point: string, x: Quantity, y: Quantity): string {
  // In a loop, a shape on the origin can share its neighbours' code.
  if (x === 0 && y === 0 && block.depth === 0) return point;
  return block.define('p', `${point} - vec2f(${block.supply(x)}, ${block.supply(y)})`);
}

/** A point as a shape sees it, from its own centre and rotation. */
export function enterShape(block: Block, { placement }: Node, point: string): string {
  const [x, y, rotation] = placement.map(fromArgument);
  const centred = subtractOffset(block, point, x, y);
  if (rotation === 0) return centred;
  const [cos, sin] = [applyMath('cos', rotation), applyMath('sin', rotation)].map(block.supply);
  const minusSin = sin.startsWith('-') ? sin.slice(1) : `-${sin}`;
  return block.define('p', `mat2x2f(${cos}, ${minusSin}, ${sin}, ${cos}) * ${centred}`);
}

/** A point as a transform's operand sees it, and the factor that brings its value back, unless that is 1. */
export function enterTransform(block: Block, node: Node, point: string): { point: string; scale?: string } {
  const { name } = node.definition;
  const part = (label: string, pick: (mapping: Mapping) => number): Quantity =>
    isFixed(node)
      ? pick(mappingOf(node, undefined))
      : {
          label: `${name}${label}`,
          perInstance: node.type === 'instances',
          read: (params, instance) => pick(mappingOf(node, params, instance)),
        };

  // Moving before turning keeps the digits of a point near a far-off origin.
  const [x, y] = [part('X', ({ forward }) => forward[4]), part('Y', ({ forward }) => forward[5])];
  const moved = name === 'rotate' || name === 'scale' ? point : subtractOffset(block, point, x, y);
  if (name === 'translate') return { point: moved };
  const inverse = [...'ABCD'].map((label, index) =>
    block.supply(part(label, (mapping) => mapping.inverse[index])),
  );
  return {
    point: block.define('p', `mat2x2f(${inverse.join(', ')}) * ${moved}`),
    scale: name === 'rotate' ? undefined : block.supply(part('Least', ({ scale }) => scale)),
  };
}
