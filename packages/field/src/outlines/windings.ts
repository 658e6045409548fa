// A winding number counts how often the contours go round a point, and the fill rule says which numbers are inside. An
// edge is on the boundary if the numbers to its two sides disagree on that. They are found by casting rays.
import { clamp } from '../scalar.ts';
import type { Arrangement } from './arrangement.ts';
import type { Edge } from './edge.ts';
import type { EdgeTree } from './edge-tree.ts';

/** A ray stops only at an edge that it meets more steeply than this, with no other within `CLEARANCE` snaps. */
const LEAST_STEEPNESS = 0.05;
const CLEARANCE = 16;

/**
 * The winding number to the left of each edge. It is the same along a run of edges with no junction, so each run
 * sends one ray, from the middle of its longest edge. A ray ends at the first edge whose number is known, and the runs
 * are taken in a scattered order, which keeps rays short.
 */
export function leftWindings(arrangement: Arrangement): Float64Array {
  const { edges, vertices } = arrangement;
  const degrees = new Int32Array(vertices.count);
  const arriving = new Int32Array(vertices.count);
  const leaving = new Int32Array(vertices.count);
  for (let index = 0; index < edges.length; index++) {
    const { from, to } = edges[index];
    degrees[from]++;
    degrees[to]++;
    leaving[from] = index;
    arriving[to] = index;
  }

  function runThrough(first: number): number[] {
    const run = [first];
    for (let at = edges[first].to; degrees[at] === 2; at = edges[leaving[at]].to) {
      if (leaving[at] === first) return run;
      run.push(leaving[at]);
    }
    for (let at = edges[first].from; degrees[at] === 2; at = edges[arriving[at]].from) run.push(arriving[at]);
    return run;
  }

  const windings = new Float64Array(edges.length).fill(Number.NaN);
  const ray = new Ray(arrangement, windings);
  for (let stride = 1 << (31 - Math.clz32(edges.length)); stride > 0; stride >>= 1) {
    for (let index = 0; index < edges.length; index += stride) {
      if (!Number.isNaN(windings[index])) continue;
      const run = runThrough(index);
      const longest = run.reduce((best, other) => (edges[other].chord > edges[best].chord ? other : best));
      const winding = ray.leftOf(edges[longest]);
      for (const member of run) windings[member] = winding;
    }
  }
  return windings;
}

/** Goes right or down from the middle of an edge, whichever that faces. */
class Ray {
  #source: Edge | undefined;
  /** The axis that it runs along, where it starts on that, and where it lies on the other. */
  #axis = 0;
  #start = 0;
  #level = 0;
  /** Known edges before this place are not stopped at. */
  #earliest = 0;
  /** Where it stops, and the winding number just before. */
  #stop = 0;
  #winding = 0;
  /** For each edge that it crosses, the place, and by how much the winding number falls there. */
  #hits: number[] = [];

  constructor(
    private readonly arrangement: Arrangement,
    private readonly windings: Float64Array,
  ) {}

  leftOf(edge: Edge): number {
    const dx = edge.endX - edge.startX;
    const dy = edge.endY - edge.startY;
    const x = edge.startX + (dx + edge.bulge * dy) / 2;
    const y = edge.startY + (dy - edge.bulge * dx) / 2;
    this.#source = edge;
    this.#axis = Math.abs(dy) >= Math.abs(dx) ? 0 : 1;
    this.#start = this.#axis === 0 ? x : y;
    this.#level = this.#axis === 0 ? y : x;
    return this.#windingAhead() - (this.#entersFromRight(edge) ? 0 : edge.weight);
  }

  #windingAhead(): number {
    const { tree, snap } = this.arrangement;
    const clearance = CLEARANCE * snap;
    for (this.#earliest = this.#start; ; this.#earliest = this.#stop + clearance) {
      this.#stop = Infinity;
      this.#winding = 0;
      this.#hits = [];
      this.#visit(tree, 0, clearance);
      const hits = this.#hits;
      let winding = this.#winding;
      let atStop = 0;
      for (let index = 0; index < hits.length; index += 2) {
        if (hits[index] < this.#stop - clearance) winding += hits[index + 1];
        else if (hits[index] <= this.#stop + clearance) atStop++;
      }
      if (atStop <= 1) return winding;
    }
  }

  /** Visits the nearer child first, since a stop found there may spare it the other. */
  #visit(tree: EdgeTree, node: number, clearance: number): void {
    if (tree.edgeAt(node) >= 0) {
      this.#cross(tree.edgeAt(node));
      return;
    }
    const toLeft = tree.entry(tree.left(node), this.#axis, this.#start, this.#level);
    const toRight = tree.entry(tree.right(node), this.#axis, this.#start, this.#level);
    if (Math.min(toLeft, toRight) >= this.#stop + clearance) return;
    this.#visit(tree, toLeft <= toRight ? tree.left(node) : tree.right(node), clearance);
    if (Math.max(toLeft, toRight) >= this.#stop + clearance) return;
    this.#visit(tree, toLeft <= toRight ? tree.right(node) : tree.left(node), clearance);
  }

  #cross(index: number): void {
    const edge = this.arrangement.edges[index];
    const isLevel = this.#axis === 0;
    const startLevel = isLevel ? edge.startY : edge.startX;
    this.arrangement.effort.compare();
    // An edge holds only one of its ends, so a ray through a vertex counts it once.
    if (edge === this.#source || startLevel > this.#level === (isLevel ? edge.endY : edge.endX) > this.#level)
      return;

    // The root of the edge's `side` along the ray, from abreast of its start.
    const start = isLevel ? edge.startX : edge.startY;
    const end = isLevel ? edge.endX : edge.endY;
    const side = isLevel ? edge.side(start, this.#level) : edge.side(this.#level, start);
    const slope = isLevel ? -edge.tangentY : edge.tangentX;
    const steepness = Math.sqrt(Math.max(slope * slope + 2 * edge.curvature * side, 0));
    const fromRight = this.#entersFromRight(edge);
    const root = (-2 * side) / (slope + (fromRight ? -steepness : steepness)) || 0;
    const place = clamp(start + root, Math.min(start, end), Math.max(start, end));
    if (place <= this.#start) return;

    this.#hits.push(place, fromRight ? edge.weight : -edge.weight);
    const known = this.windings[index];
    if (Number.isNaN(known) || steepness < LEAST_STEEPNESS || place <= this.#earliest || place >= this.#stop)
      return;
    this.#stop = place;
    this.#winding = known + (fromRight ? edge.weight : 0);
  }

  #entersFromRight(edge: Edge): boolean {
    return this.#axis === 0 ? edge.endY > edge.startY : edge.endX < edge.startX;
  }
}
