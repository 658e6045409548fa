// A solid is a field whose region can be worked out from those of its shapes: it is made of hard operators,
// transforms and copies alone. This file takes one apart.
import { type Bounds, isEmpty, isEndless, mapBox, overlap } from '../bounds/box.ts';
import { LevelBox } from '../bounds/level-box.ts';
import { createEvaluator, type Evaluator } from '../evaluation/evaluator.ts';
import { readArguments } from '../graph/read.ts';
import { type Area, areaOfBox, mapArea } from '../outlines/areas.ts';
import { contoursOfTable } from '../outlines/table-contours.ts';
import type { Params } from '../params/param.ts';
import { mappingOf, placementOf } from '../transforms/mapping.ts';
import { type Matrix, multiply, toMapping } from '../transforms/matrix.ts';
import type { Primitive } from '../tree/definition.ts';
import type { Body } from '../tree/node.ts';
import type { Distance } from './follow-edge.ts';
import { fillsBox, traceShape } from './trace-shape.ts';

/** One use of a node within a solid. */
export interface Part {
  readonly node: Body;
  readonly instance: number;
  /** Into the solid's own coordinates. */
  readonly matrix: Matrix;
  /** For a copy that a warp shows only some of, that much, in the node's coordinates. */
  readonly kept?: Bounds;
}

/** A list that may be too long to write out. */
export interface Parts {
  readonly count: number;
  at(index: number): Part;
}

export function isHard(definition: Primitive): boolean {
  return definition.type === 'blend' && definition.support === 0 && definition.family !== 'mix';
}

/** A formula may do anything with the values of its fields, so none of them may change, and it is no distance. */
export const isFormula = ({ definition }: Body): boolean => 'code' in definition;

/** Whether a node is one outline, or one shape that may have been rounded, ringed or elongated. */
export function isAtom(node: Body): boolean {
  const { definition, list } = node;
  if (list.length === 0)
    return definition.type === 'outline' || (definition.type === 'shape' && definition.exact);
  if (combinesRegions(definition)) return false;
  let inner = node;
  while (inner.list.length === 1 && inner.definition.type !== 'blend' && !isFormula(inner))
    inner = inner.list[0];
  return inner.definition.type === 'shape' && inner.exact && node.lipschitz === 1;
}

/** Whether the region of such a node follows from the regions of its operands. */
export function combinesRegions(definition: Primitive): boolean {
  if (definition.type === 'modifier') return definition.inverts === true;
  return definition.type === 'warp'
    ? !!definition.copies
    : definition.type === 'transform' || isHard(definition);
}

/** The parts of solids under some parameter values, as far as they matter within a frame. */
export class Solids {
  /** A tile map has many leaves but few shapes, so each is traced once for its options. */
  readonly #traced = new Map<Primitive | Body, Map<string, Area | undefined>>();

  /** How many shapes have been walked around, which is slow. */
  traces = 0;

  constructor(readonly params: Params | undefined) {}

  evaluatorOf(node: Body): Evaluator {
    const evaluator = createEvaluator(node);
    if (this.params) evaluator.update(this.params);
    return evaluator;
  }

  boxOf({ node, matrix, instance }: Part): Bounds {
    return new LevelBox(this.params).of(node, 0, matrix, instance);
  }

  /** What a part that is no atom is made of, as one list for each item of its own. */
  operandsOf({ node, instance, matrix }: Part, frame: Bounds): Parts[] {
    const { params } = this;
    const { definition, list } = node;
    if (definition.type === 'warp' && definition.copies) {
      const view = mapBox(toMapping(matrix).inverse, frame);
      const box = new LevelBox(params).of(list[0], 0);
      const copies = definition.copies(box, view, ...readArguments(node.args, params));
      const at = (index: number): Part => {
        const copy = copies.at(index);
        const kept = copy.kept && overlap(copy.kept, mapBox(toMapping(copy.matrix).inverse, view));
        return { node: list[0], instance: 0, matrix: multiply(matrix, copy.matrix), kept };
      };
      return [{ count: copies.count, at }];
    }
    const inner =
      definition.type === 'transform' ? multiply(matrix, mappingOf(node, params, instance).forward) : matrix;
    return list.map((item) => ({
      // The first instance of a warp tells of all the copies.
      count: item.definition.type === 'warp' ? Math.min(item.count(params), 1) : item.count(params),
      at: (index) => ({ node: item, instance: index, matrix: inner }),
    }));
  }

  /** The region of an atom, unless it has other curves than lines and arcs, or lines of no width. */
  areaOfAtom({ node, instance, matrix }: Part, frame: Bounds, mayTrace = true): Area | undefined {
    const { params } = this;
    const { definition } = node;
    const placed = node.list.length > 0 ? matrix : multiply(matrix, placementOf(node, params, instance));
    if (node.table) {
      const contours = contoursOfTable(node.table(params));
      return contours.every(({ closed }) => closed) ? mapArea(placed, contours) : undefined;
    }
    const options = readArguments(node.args, params, instance);
    const isShape = definition.type === 'shape';
    const known = this.#traced.get(isShape ? definition : node) ?? new Map<string, Area | undefined>();
    this.#traced.set(isShape ? definition : node, known);
    const key = options.join();
    let area = known.get(key);
    if (!known.has(key)) {
      const { distance, box } = isShape ? this.#bareShape(definition, options) : this.#whole(node);
      const isConvex = isShape ? definition.convex === true : node.convex;
      if (isEndless(box)) area = traceWithin(distance, mapBox(toMapping(placed).inverse, frame), isConvex);
      else {
        if (isEmpty(box)) area = [];
        else if (isConvex && fillsBox(distance, box)) area = areaOfBox(box);
        else if (!mayTrace) return undefined;
        else {
          area = traceShape(distance, box, isConvex);
          this.traces++;
        }
        known.set(key, area);
      }
    }
    return area && mapArea(placed, area);
  }

  #bareShape({ kernel, extent }: Primitive & { type: 'shape' }, options: number[]) {
    const reach = (dx: number, dy: number) => extent(dx, dy, ...options);
    const box: Bounds = [-reach(-1, 0), -reach(0, -1), reach(1, 0), reach(0, 1)];
    return { distance: (x: number, y: number) => kernel(x, y, ...options), box };
  }

  #whole(node: Body) {
    const evaluator = this.evaluatorOf(node);
    return {
      distance: (x: number, y: number) => evaluator.valueAt(x, y, 0),
      box: new LevelBox(this.params).of(node, 0),
    };
  }
}

/** An endless shape is cut off a little beyond the view. */
function traceWithin(distance: Distance, view: Bounds, isConvex: boolean): Area | undefined {
  const [x, y] = [(view[0] + view[2]) / 2, (view[1] + view[3]) / 2];
  const half = 0.6 * Math.max(view[2] - view[0], view[3] - view[1]);
  if (distance(x, y) > half * 0.9 * Math.SQRT2) return [];
  const box: Bounds = [x - half, y - half, x + half, y + half];
  const cut: Distance = (px, py) =>
    Math.max(distance(px, py), Math.abs(px - x) - half, Math.abs(py - y) - half);
  return isConvex && fillsBox(cut, box) ? areaOfBox(box) : traceShape(cut, box, isConvex);
}
