import { buildBoxTree, searchBoxTree } from '../bounds/box-tree.ts';
import type { Vec2 } from '../scalar.ts';
import { sdSegment } from '../shapes/segment.ts';

/** Points within one of this many steps across the polygon are the same point. */
const STEPS = 0x400_0000;

/** The most crossings in one polygon, and the most pairs of edges that may be compared. */
const MAX_CROSSINGS = 100_000;
const MAX_COMPARISONS = 20_000_000;

/** A straight edge between two vertices, and how many more times the polygon runs along it than back. */
export interface Edge {
  readonly from: number;
  readonly to: number;
  weight: number;
}

/** A polygon's edges, cut up so that they meet only at their ends. */
export class Arrangement {
  readonly vertices: Vec2[] = [];
  readonly edges: Edge[];
  readonly #cells = new Map<number, number>();
  readonly #origin: Vec2;
  readonly #step: number;
  #tree: Float64Array;
  #comparisons = 0;

  /** Takes one or more points. */
  constructor(loops: readonly (readonly Vec2[])[]) {
    const points = loops.flat();
    const extreme = (pick: typeof Math.min, axis: number) =>
      points.reduce((most, point) => pick(most, point[axis]), points[0][axis]);
    this.#origin = [extreme(Math.min, 0), extreme(Math.min, 1)];
    this.#step =
      Math.max(extreme(Math.max, 0) - this.#origin[0], extreme(Math.max, 1) - this.#origin[1], 1e-30) / STEPS;
    const whole = loops.flatMap((corners) => {
      const loop = corners.map((point) => this.#vertexAt(point));
      return loop.map((from, index) => ({ from, to: loop[(index + 1) % loop.length], weight: 1 }));
    });
    this.#tree = this.#index(whole);

    const cuts = whole.map(({ from, to }) => [from, to]);
    for (const [index, edge] of whole.entries()) {
      this.search(this.#boxOf(edge), (other) => {
        if (other > index) this.#cut(edge, whole[other], cuts[index], cuts[other]);
      });
      if (this.vertices.length > points.length + MAX_CROSSINGS) {
        throw new RangeError(`polygon: its edges cross more often than the limit of ${MAX_CROSSINGS}`);
      }
    }
    this.edges = this.#merge(cuts);
    if (this.edges.length > 0) this.#tree = this.#index(this.edges);
  }

  /** Calls back with the number of each edge whose box meets `box`. */
  search(box: readonly number[], visit: (edge: number) => void): void {
    const tree = this.#tree;
    searchBoxTree(
      tree,
      (at) =>
        tree[at] <= box[2] && tree[at + 1] <= box[3] && tree[at + 2] >= box[0] && tree[at + 3] >= box[1],
      (edge) => {
        this.#comparisons++;
        visit(edge);
      },
    );
    if (this.#comparisons > MAX_COMPARISONS) {
      throw new RangeError(
        `polygon: its edges are so tangled that they pass the limit of ${MAX_COMPARISONS} comparisons`,
      );
    }
  }

  #vertexAt(point: Vec2): number {
    const [column, row] = [0, 1].map(
      (axis) => 2 + Math.round((point[axis] - this.#origin[axis]) / this.#step),
    );
    const keyOf = (right: number, down: number) => (column + right) * (STEPS + 8) + row + down;
    for (let near = 0; near < 9; near++) {
      const known = this.#cells.get(keyOf((near % 3) - 1, Math.floor(near / 3) - 1));
      if (known !== undefined) return known;
    }
    this.#cells.set(keyOf(0, 0), this.vertices.length);
    return this.vertices.push(point) - 1;
  }

  #boxOf({ from, to }: Edge): number[] {
    const [[startX, startY], [endX, endY]] = [this.vertices[from], this.vertices[to]];
    const step = this.#step;
    return [
      Math.min(startX, endX) - step,
      Math.min(startY, endY) - step,
      Math.max(startX, endX) + step,
      Math.max(startY, endY) + step,
    ];
  }

  #index(edges: readonly Edge[]): Float64Array {
    const boxes = new Float64Array(4 * edges.length);
    for (const [index, edge] of edges.entries()) boxes.set(this.#boxOf(edge), 4 * index);
    return buildBoxTree(boxes);
  }

  /** Notes where two edges touch or cross. */
  #cut(a: Edge, b: Edge, cutsOfA: number[], cutsOfB: number[]): void {
    const touchesA = this.#touches(a, b, cutsOfA);
    if (this.#touches(b, a, cutsOfB) || touchesA) return;
    const [before, after] = [this.#side(b, a.from), this.#side(b, a.to)];
    if (before < 0 === after < 0 || this.#side(a, b.from) < 0 === this.#side(a, b.to) < 0) return;
    const [start, end] = [this.vertices[a.from], this.vertices[a.to]];
    const share = before / (before - after);
    const crossing = this.#vertexAt([
      start[0] + share * (end[0] - start[0]),
      start[1] + share * (end[1] - start[1]),
    ]);
    cutsOfA.push(crossing);
    cutsOfB.push(crossing);
  }

  /** Cuts `edge` at each end of `other` that lies on it, and says whether one did. */
  #touches(edge: Edge, other: Edge, cuts: number[]): boolean {
    const [start, end] = [this.vertices[edge.from], this.vertices[edge.to]];
    const known = cuts.length;
    for (const vertex of [other.from, other.to]) {
      const [x, y] = this.vertices[vertex];
      if (sdSegment(x, y, start[0], start[1], end[0], end[1]) <= this.#step) cuts.push(vertex);
    }
    return cuts.length > known;
  }

  #side({ from, to }: Edge, vertex: number): number {
    const [start, end, point] = [this.vertices[from], this.vertices[to], this.vertices[vertex]];
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0]);
  }

  /** Joins each edge's cuts in order, and adds up the parts that coincide. */
  #merge(allCuts: readonly number[][]): Edge[] {
    const { vertices } = this;
    const edges = new Map<number, Edge>();
    for (const cuts of allCuts) {
      const [start, end] = [vertices[cuts[0]], vertices[cuts[1]]];
      const along = (vertex: number) =>
        (vertices[vertex][0] - start[0]) * (end[0] - start[0]) +
        (vertices[vertex][1] - start[1]) * (end[1] - start[1]);
      const inner = [...new Set(cuts)].slice(2).sort((a, b) => along(a) - along(b));
      const chain = cuts[0] === cuts[1] ? [] : [cuts[0], ...inner, cuts[1]];
      for (let index = 1; index < chain.length; index++) {
        const [from, to] = [chain[index - 1], chain[index]];
        const key = Math.min(from, to) * vertices.length + Math.max(from, to);
        const edge = edges.get(key) ?? { from, to, weight: 0 };
        edge.weight += edge.from === from ? 1 : -1;
        edges.set(key, edge);
      }
    }
    return [...edges.values()];
  }
}
