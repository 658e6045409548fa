import { IDENTITY, toMapping } from '@isofield/field/internal/geometry';
import { type Argument, operate } from '@isofield/field/internal/graph';
import type { Body, TransformDefinition } from '@isofield/field/internal/tree';
import type { Block, Shader } from '../code/shader.ts';
import { minus, op, type Scalar, type Scalars } from '../code/values.ts';

/** A point as an operand sees it, and the factor that brings the operand's value back. */
export interface Inside {
  readonly point: Scalars;
  readonly scale?: Scalar;
}

/** Where the CPU uploads these, they are more accurate than a GPU's, and are taken once and not at each pixel. */
export const axisOf = (rotation: Argument) =>
  rotation === 0 ? [] : [operate('cos', rotation), operate('sin', rotation)];

/** A shape's centre, and then the direction of its x axis if it is turned. */
function placementOf(shader: Shader, { placement }: Body): Argument[] {
  const [x, y, rotation] = placement.map((argument) => shader.settle(argument));
  return placement.length > 0 ? [x, y, ...axisOf(rotation)] : [];
}

export function matrixOf(shader: Shader, { definition, args }: Body): readonly Argument[] {
  return (definition as TransformDefinition).matrix(...args.map((argument) => shader.settle(argument)));
}

/** All that a node's own statements can read, but for colours. */
export function numbersOf(shader: Shader, node: Body): readonly Argument[] {
  const own =
    node.definition.type === 'transform'
      ? matrixOf(shader, node)
      : [...placementOf(shader, node), ...node.args];
  return [...own, ...(node.cell ?? []).flatMap(({ args }) => args)];
}

/** A point as a shape sees it, from its own centre and rotation. */
export function enterShape(block: Block, node: Body, point: Scalars): Scalars {
  const [x, y, ...axis] = block.readAll(placementOf(block.shader, node));
  const centred = minus(point, [x, y]);
  return axis.length > 0 ? block.call('q', 'turnBack', centred, axis) : centred;
}

export function enterTransform(block: Block, node: Body, point: Scalars): Inside {
  const [, , , , e, f] = matrixOf(block.shader, node);
  // Moving before turning keeps the digits of a point near a far-off origin.
  const moved = e === 0 && f === 0 ? point : block.define('q', minus(point, block.readAll([e, f])));
  return unmap(block, node, moved);
}

/** Undoes all of a transform but its move. */
export function unmap(block: Block, node: Body, moved: Scalars): Inside {
  const { isRigid } = node.definition as TransformDefinition;
  const [a, b, c, d] = matrixOf(block.shader, node);
  const linear = [a, b, c, d];
  if (linear.every((number, at) => number === IDENTITY[at])) return { point: moved };
  if (isRigid) return { point: block.call('q', 'mapPoint', moved, block.readAll([a, c, b, d])) };
  const isUpright = b === 0 && c === 0;
  if (!linear.every((number) => typeof number === 'number')) {
    const [x, y, scale] = isUpright
      ? block.call('q', 'throughScale', moved, block.readAll([a, d]))
      : block.call('q', 'throughMatrix', moved, block.readAll(linear));
    return { point: [x, y], scale };
  }
  const { inverse, scale } = toMapping([linear[0], linear[1], linear[2], linear[3], 0, 0]);
  const mapped = isUpright
    ? moved.map((along, axis) => op('multiply', along, block.read(inverse[3 * axis])))
    : block.shader.call('mapPoint', moved, block.readAll(inverse.slice(0, 4)));
  return { point: block.define('q', mapped), scale: block.read(scale) };
}
