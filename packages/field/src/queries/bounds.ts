import type { Params } from '../params/param.ts';
import { checkParams } from '../params/values.ts';
import { mappingOf } from '../transforms/mapping.ts';
import { IDENTITY, type Matrix, multiply } from '../transforms/matrix.ts';
import { readArgument, readArguments } from '../tree/argument.ts';
import type { BlendDefinition, ShapeDefinition } from '../tree/definition.ts';
import { checkNames } from '../tree/errors.ts';
import { type Field, type Node, toNode } from '../tree/node.ts';
import { checkNumber } from '../tree/options.ts';
import { callKernel, countOf } from './evaluate.ts';

/** An upright box. */
export type Bounds = readonly [minX: number, minY: number, maxX: number, maxY: number];

/** What {@link bounds} takes. */
export interface BoundsOptions {
  /** The box holds every point whose value is at most this. Default 0. */
  readonly level?: number;
  readonly params?: Params;
}

const NOWHERE: Bounds = [Infinity, Infinity, -Infinity, -Infinity];
const EVERYWHERE: Bounds = [-Infinity, -Infinity, Infinity, Infinity];

/**
 * A box around all points whose value is at most `level`. A side is infinite where the field has no end.
 * A field known to be empty gives `[Infinity, Infinity, -Infinity, -Infinity]`.
 */
export function bounds(field: Field, options: BoundsOptions = {}): Bounds {
  const node = toNode('bounds', field);
  checkNames('bounds', options, ['level', 'params']);
  const { level = 0, params } = options;
  checkParams(node.params, params);
  return [...boundsOf(node, checkNumber('bounds: level', {}, level), IDENTITY, params)];
}

/** The level and the map both go down to the shapes: padding or turning a finished box would be wrong or loose. */
function boundsOf(
  node: Node,
  level: number,
  toWorld: Matrix,
  params: Params | undefined,
  instance = 0,
): Bounds {
  const { definition } = node;
  switch (definition.type) {
    case 'shape':
      return shapeBounds(node, level, toWorld, params, instance);
    case 'modifier':
      if (definition.inverts) return EVERYWHERE;
      return boundsOf(node.operands[0], level + readArgument(node.args[0], params), toWorld, params);
    case 'transform': {
      const { forward, scale } = mappingOf(node, params);
      return boundsOf(node.operands[0], level / scale, multiply(toWorld, forward), params);
    }
    case 'blend': {
      if (definition.family === 'subtract') return boundsOf(node.list[0], level, toWorld, params);
      const isOverlap = definition.family === 'intersect';
      const operandLevel = level + (definition.family === 'union' ? deepening(node, params) : 0);
      let box = isOverlap ? EVERYWHERE : NOWHERE;
      for (const item of node.list) {
        for (let index = 0, count = countOf(item, params); index < count; index++) {
          box = (isOverlap ? overlap : enclose)(box, boundsOf(item, operandLevel, toWorld, params, index));
        }
      }
      return box;
    }
  }
}

/** The most that a union falls below its least operand, which it does when all of them are equal. */
function deepening(node: Node, params: Params | undefined): number {
  const { kernel, support } = node.definition as BlendDefinition;
  if (support === 0) return 0;
  const count = node.list.reduce((sum, item) => sum + countOf(item, params), 0);
  let folded = 0;
  for (let index = 1; index < count; index++) folded = callKernel(kernel, folded, 0, node, params);
  return -folded;
}

function shapeBounds(
  node: Node,
  level: number,
  toWorld: Matrix,
  params: Params | undefined,
  instance: number,
): Bounds {
  const { extent } = node.definition as ShapeDefinition;
  const [x, y, rotation] = readArguments(node.placement, params, instance);
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const [a, b, c, d, e, f] = multiply(toWorld, [cos, sin, -sin, cos, x, y]);
  const reach = (dx: number, dy: number) => {
    const length = Math.hypot(dx, dy);
    return length * (callKernel(extent, dx / length, dy / length, node, params, instance) + level);
  };
  return orNowhere([e - reach(-a, -c), f - reach(-b, -d), e + reach(a, c), f + reach(b, d)]);
}

function enclose(a: Bounds, b: Bounds): Bounds {
  return [Math.min(a[0], b[0]), Math.min(a[1], b[1]), Math.max(a[2], b[2]), Math.max(a[3], b[3])];
}

function overlap(a: Bounds, b: Bounds): Bounds {
  return orNowhere([Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])]);
}

function orNowhere(box: Bounds): Bounds {
  return box[0] <= box[2] && box[1] <= box[3] ? box : NOWHERE;
}
