import { type Bounds, mapBox } from '../bounds/box.ts';
import type { Interval } from '../bounds/interval.ts';
import type { Scope } from '../bounds/scope.ts';
import type { CustomDefinition } from '../custom/definition.ts';
import { boundProgram } from '../intervals/bound.ts';
import { hypot } from '../scalar.ts';
import { PLACEMENT } from './leaf.ts';
import { ShapeEvaluator } from './shape.ts';

/** Evaluates a user's shape, and bounds it by intervals. */
export class CustomEvaluator extends ShapeEvaluator {
  rangeIn(_: Scope, box: Bounds, instance: number): Interval {
    const { program, extent } = this.node.definition as CustomDefinition;
    const width = PLACEMENT + this.node.args.length;
    const [x, y, cos, sin, ...options] = this.rows.slice(instance * width, (instance + 1) * width);
    const [left, top, right, bottom] = mapBox(
      [cos, -sin, sin, cos, 0, 0],
      [box[0] - x, box[1] - y, box[2] - x, box[3] - y],
    );
    const ends = boundProgram(program, [left, right, top, bottom], options);
    // Even where its kernel may give NaN, it is never below the distance to its bounding circle.
    const toCircle = hypot(Math.max(left, -right, 0), Math.max(top, -bottom, 0)) - extent(1, 0, ...options);
    return [Math.min(Math.max(ends.member(0), toCircle), ends.member(1)), ends.member(1)];
  }
}
