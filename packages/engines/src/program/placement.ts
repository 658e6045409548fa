import { type Body, mappingOf } from '@isofield/field/internal';
import { unknownKind } from '../kernels.ts';
import type { Block } from './block.ts';
import { readAll } from './numbers.ts';
import { fixedValue, isZero, minus, op, type Scalar, type Scalars, toScalar } from './values.ts';

/** A point as an operand sees it, and the factor that brings the operand's value back. */
export interface Inside {
  readonly point: Scalars;
  readonly scale?: Scalar;
}

/** A point, and its anchor if it has one. */
export const pointsIn = (point: Scalars): Scalars[] =>
  point.length > 2 ? [point.slice(0, 2), point.slice(2)] : [point];

export function turned(block: Block, point: Scalars, angle: Scalar): Scalars {
  return isZero(angle) ? point : block.call('q', 'opRotate', point, angle);
}

/** A point as a shape sees it, from its own centre and rotation. */
export function enterShape(block: Block, point: Scalars, [x, y, rotation]: Scalars): Scalars {
  return turned(block, minus(point.slice(0, 2), [x, y]), rotation);
}

export function enterTransform(
  block: Block,
  node: Body,
  point: Scalars,
  numbers = readAll(block, node.args),
): Inside {
  const [zero, name] = [toScalar(0), node.definition.name];
  switch (name) {
    case 'translate':
      return { point: block.define('q', minus(point, numbers)) };
    case 'rotate':
      return { point: turned(block, point, numbers[0]) };
    case 'mirror':
      return { point: block.call('q', 'opReflect', point, numbers) };
    case 'scale':
      return enterMatrix(block, node, point, [numbers[0], zero, zero, numbers[1]]);
    case 'transform':
      return enterMatrix(block, node, minus(point, numbers.slice(4)), numbers.slice(0, 4));
    default:
      throw unknownKind(`the transform "${name}"`);
  }
}

function enterMatrix(block: Block, node: Body, point: Scalars, linear: Scalars): Inside {
  if (linear.some((number) => fixedValue(number) === undefined)) {
    const [x, y, scale] = linear.slice(1, 3).every(isZero)
      ? block.call('q', 'throughScale', point, linear[0], linear[3])
      : block.call('q', 'throughMatrix', point, linear);
    return { point: [x, y], scale };
  }
  const { inverse, scale } = mappingOf(node, block.program.fixed);
  const [x, y] = block.define('q', point);
  const along = (axis: number) =>
    op('add', op('multiply', x, inverse[axis]), op('multiply', y, inverse[axis + 2]));
  return { point: block.define('q', [along(0), along(1)]), scale: toScalar(scale) };
}
