// The box around a repeated field says which copies can reach a point. If the field changes, an exported shader finds
// that box from the field's value far off on each side, which tells how far it reaches. That takes a true distance, so
// for this a warp stands in as the box that it declares, and a user's shape as its bounding circle.

import { withPrefix } from '@isofield/compiler/internal/passes';
import type { Bounds } from '@isofield/field';
import { FAR } from '@isofield/field/internal/geometry';
import { boxSide, measure } from '@isofield/field/internal/graph';
import { type Body, isCustom } from '@isofield/field/internal/tree';
import type { Shader } from '../code/shader.ts';
import { minus, op, type Scalar, zeros } from '../code/values.ts';
import { fieldFunction, writeNode } from '../fields/nodes.ts';
import { enterShape } from '../fields/placement.ts';
import type { Walk } from '../fields/sample.ts';

/** From this many times its size away, a field's value tells how far it reaches to within a small part of that. */
const FAR_OFF = 1024;

const OUTLINED: Walk = {
  isInline: true,
  // Only a colour can read it here.
  cell: /* @__PURE__ */ zeros(2),
  standIn(block, node, point) {
    const { shader } = block;
    const { definition, list, args } = node;
    if (node.lipschitz <= 1) return undefined;
    if (definition.type === 'normalize') return writeNode(block, list[0], point, OUTLINED).value;
    const boundingCircle = isCustom(definition) && definition.boundingCircle;
    if (boundingCircle) {
      const circle = shader.once(definition, 'circle', () =>
        shader.include(withPrefix([boundingCircle], shader.claim('around'))),
      );
      return block.call('d', circle, enterShape(block, node, point), block.readAll(args))[0];
    }
    if (definition.type !== 'warp' || node.copies !== undefined) return undefined;
    const inner = [0, 1, 2, 3].map((side) => measure(list[0], boxSide, side));
    const [left, top, right, bottom] = block.readAll(definition.bounds(inner, ...args));
    const halved = (operator: 'add' | 'subtract') =>
      [op(operator, right, left), op(operator, bottom, top)].map((sum) => op('divide', sum, 2));
    return block.call('d', 'sdBox', minus(point, halved('add')), halved('subtract'))[0];
  },
};

const reachOf = (box: readonly number[]) => Math.max(0, ...box.map(Math.abs).filter((side) => side < FAR));

/** One side of the box around a field, in the order of `Bounds`. `view` is the part of the plane that shows. */
export function writeBoxSide(shader: Shader, node: Body, side: number, view: Bounds): Scalar {
  const field = shader.once(node, 'outer', () =>
    node.lipschitz <= 1 && !node.needsCell
      ? fieldFunction(shader, node)
      : shader.define(
          'outerField',
          'A field that holds a repeated one.',
          { p: 2 },
          (block, point) => writeNode(block, node, point, OUTLINED).value,
        ),
  );
  // A field may start out as a point, and grow.
  const size = Math.max(reachOf([0, 1, 2, 3].map((at) => boxSide(node, undefined, at))), reachOf(view) / 32);
  const far = FAR_OFF * size * (side < 2 ? -1 : 1);
  const value = side % 2 === 0 ? shader.call(field, far, 0) : shader.call(field, 0, far);
  return op(side < 2 ? 'add' : 'subtract', far, value);
}
