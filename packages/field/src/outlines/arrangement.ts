// Nearly equal things are made equal: close points become one vertex, an edge is bent through a vertex that it all
// but meets, and edges that then coincide become one. What stays apart is so far apart that rounding can't confuse it.
import { Edge, findCrossings } from './edge.ts';
import { EdgeTree } from './edge-tree.ts';
import type { Effort } from './effort.ts';
import { Vertices } from './vertices.ts';

// In units of `snap`, the distance within which a vertex is on an edge:
/** Vertices are this far apart, so that of three in a row only one can lie between the others. */
const SPACING = 2;
/** Edges that overlap by less are tangent. Under an eighth, such an overlap never holds the middle of either. */
const GRAZE = 1 / 64;
/** An edge that moves by less has met nothing new. */
const STILL = 1 / 256;
/** A shorter arc is a line, because snapping its ends could turn it out of its quadrant. */
const SHORTEST_ARC = 32;

/** Closed loops of edges, cut up so that they meet only at their ends. Each has a positive weight. */
export class Arrangement {
  readonly vertices: Vertices;
  edges: Edge[];
  /** False if edges were bent, and so may meet in new places. Arranging them again finds those. */
  isSettled = true;
  #tree: EdgeTree | undefined;
  readonly #cuts = new Map<Edge, number[]>();

  /** Takes over the edges that it is given. */
  constructor(
    loops: readonly Edge[],
    readonly snap: number,
    readonly effort: Effort,
  ) {
    const vertices = new Vertices(SPACING * snap, loops.length);
    this.vertices = vertices;
    const snapped: Edge[] = [];
    for (const edge of loops) {
      this.#add(snapped, edge, vertices.at(edge.startX, edge.startY), vertices.at(edge.endX, edge.endY));
    }
    this.edges = this.#merge(snapped);
    if (this.edges.length === 0) return;
    // Whatever has moved so far is met in its new place now.
    this.isSettled = true;
    this.tree.findPairs((a, b) => this.#meet(this.edges[a], this.edges[b]));
    if (this.#cuts.size === 0) return;
    this.edges = this.#merge(this.#split());
    this.#tree = undefined;
  }

  /** A tree over the edges, of which there must be some. */
  get tree(): EdgeTree {
    this.#tree ??= new EdgeTree(this.edges, this.snap);
    return this.#tree;
  }

  /** Adds the part of `whole` that runs between two vertices. */
  #add(edges: Edge[], whole: Edge, from: number, to: number): void {
    if (from === to) return;
    const { x, y } = this.vertices;
    const isShort = Math.abs(x[to] - x[from]) + Math.abs(y[to] - y[from]) < SHORTEST_ARC * this.snap;
    const isWhole =
      x[from] === whole.startX && y[from] === whole.startY && x[to] === whole.endX && y[to] === whole.endY;
    const edge =
      isWhole && !isShort ? whole : new Edge(x[from], y[from], x[to], y[to], isShort ? 0 : whole.curvature);
    if (isShort && Math.abs(whole.curvature) * edge.chord ** 2 > 8 * STILL * this.snap)
      this.isSettled = false;
    edge.from = from;
    edge.to = to;
    edge.weight = whole.weight;
    edges.push(edge);
  }

  /** Adds up edges that coincide, and drops those that cancel. */
  #merge(edges: readonly Edge[]): Edge[] {
    // A linked list of the edges at each vertex, by their numbers plus one. An edge is listed at its later vertex.
    const first = new Int32Array(this.vertices.count);
    const next = new Int32Array(edges.length + 1);
    const distinct: Edge[] = [];
    for (const edge of edges) {
      const vertex = Math.max(edge.from, edge.to);
      let link = first[vertex];
      while (link > 0 && !this.#absorbs(distinct[link - 1], edge)) link = next[link];
      if (link > 0) continue;
      next[distinct.push(edge)] = first[vertex];
      first[vertex] = distinct.length;
    }
    return distinct
      .filter(({ weight }) => weight !== 0)
      .map((edge) => (edge.weight > 0 ? edge : edge.reversed()));
  }

  #absorbs(kept: Edge, edge: Edge): boolean {
    this.effort.compare();
    if (kept.from + kept.to !== edge.from + edge.to) return false;
    const direction = kept.from === edge.from ? 1 : -1;
    const gap = (Math.abs(kept.curvature - direction * edge.curvature) * edge.chord ** 2) / 8;
    if (gap > this.snap) return false;
    if (gap > STILL * this.snap) this.isSettled = false;
    kept.weight += direction * edge.weight;
    return true;
  }

  /** Notes where two edges touch or cross. */
  #meet(a: Edge, b: Edge): void {
    this.effort.compare();
    // Each stays within 45° of its chord, so one that carries on from the other can't come back to it.
    const agreement = (a.endX - a.startX) * (b.endX - b.startX) + (a.endY - a.startY) * (b.endY - b.startY);
    if (agreement > 0 && (a.to === b.from || b.to === a.from)) return;
    this.#touch(a, b.from, b.startX, b.startY);
    this.#touch(a, b.to, b.endX, b.endY);
    this.#touch(b, a.from, a.startX, a.startY);
    this.#touch(b, a.to, a.endX, a.endY);
    findCrossings(a, b, GRAZE * this.snap, (x, y) => {
      this.effort.cross();
      const vertex = this.vertices.at(x, y);
      this.#cut(a, vertex);
      this.#cut(b, vertex);
    });
  }

  #touch(edge: Edge, vertex: number, x: number, y: number): void {
    if (Math.abs(edge.side(x, y)) <= this.snap && edge.spans(x, y)) this.#cut(edge, vertex);
  }

  #cut(edge: Edge, vertex: number): void {
    if (vertex === edge.from || vertex === edge.to) return;
    const { x, y } = this.vertices;
    if (Math.abs(edge.side(x[vertex], y[vertex])) > STILL * this.snap) this.isSettled = false;
    const cuts = this.#cuts.get(edge);
    if (cuts) cuts.push(vertex);
    else this.#cuts.set(edge, [vertex]);
  }

  /** The edges, in parts from cut to cut. */
  #split(): Edge[] {
    const { x, y } = this.vertices;
    const parts: Edge[] = [];
    for (const edge of this.edges) {
      const cuts = this.#cuts.get(edge);
      if (!cuts) {
        parts.push(edge);
        continue;
      }
      cuts.sort((a, b) => edge.share(x[a], y[a]) - edge.share(x[b], y[b]) || a - b).push(edge.to);
      for (let index = 0; index < cuts.length; index++) {
        this.#add(parts, edge, index === 0 ? edge.from : cuts[index - 1], cuts[index]);
      }
    }
    return parts;
  }
}
