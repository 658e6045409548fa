// A leaf's points go through each warp above it, from the outermost in, and then into the leaf's own coordinates. A
// plain shape is then one batch. An outline takes one for each piece that can be the nearest to any of the points, and
// one for each that can change their sign.
import { FAR, hypot, largestStretch } from '@isofield/field/internal/geometry';
import { findPieces, PIECE } from '@isofield/field/internal/tree';
import type { NodeBatches } from '../machine/batch.ts';
import type { Machine } from '../machine/machine.ts';
import {
  GRADIENT,
  PLACED_POINTS,
  PLANE,
  SCRATCH,
  UNIFORMS,
  WARPED_POINTS,
  WARPED_X_GRADIENT,
  WARPED_Y_GRADIENT,
} from '../machine/memory.ts';
import { Leaf, type Resolved } from '../program/resolved.ts';
import { runGrid } from './grid-runner.ts';

const SECOND_SCRATCH = SCRATCH + 3 * PLANE;
const RIGHT_Y = UNIFORMS + Leaf.right + 1 - Leaf.origin;
const DOWN_X = UNIFORMS + Leaf.down - Leaf.origin;
/** The origin and the steps right and down that place each point where it is. */
const UNMOVED = [0, 0, 1, 0, 0, 1];

/** Evaluates leaves at a batch of points: through their warps, and piece by piece if they are outlines. */
export class LeafRunner {
  readonly #nodes: readonly NodeBatches[];
  readonly #isOutline: readonly boolean[];
  readonly #gridKernel: number;
  #points = 0;
  #count = 0;
  #form: keyof NodeBatches = 'value';
  /** The warp whose points `WARPED_POINTS` holds. Neighbouring leaves often share it. */
  #warp = 0;

  constructor(
    private readonly machine: Machine,
    private readonly program: Resolved,
    nodes: readonly NodeBatches[],
  ) {
    this.#nodes = nodes;
    this.#isOutline = program.kinds.map((kind) => kind.startsWith('outline '));
    this.#gridKernel = program.kinds.findIndex((kind) => kind.startsWith('grid '));
  }

  begin(points: number, count: number, wantsGradient: boolean): void {
    this.#points = points;
    this.#count = count;
    this.#form = wantsGradient ? 'dual' : 'value';
    this.#warp = 0;
  }

  /** Writes a leaf's value from `out` on, and its gradient if that is wanted. */
  run(index: number, out: number): void {
    const { leaves, leafWords } = this.program;
    const warp = leaves[index * leafWords + Leaf.warp];
    const points = warp === 0 ? this.#points : this.#through(warp);
    const kernel = this.#load(index);
    if (this.#isOutline[kernel])
      this.#runOutline(kernel, out, this.#form === 'value' ? this.#align(points) : points);
    else if (kernel === this.#gridKernel) this.#runGrid(out, points);
    else if (this.#form === 'value')
      this.#nodes[kernel].value(this.#count, out, this.#align(points), UNIFORMS);
    else this.#nodes[kernel].dual(this.#count, out, points, UNIFORMS);
    if (warp !== 0 && this.#form === 'dual') this.#toPixels(out);
  }

  /** Turns the radii of discs about the points into radii that hold them after a warp and those above it. */
  spread(warp: number, radii: number): void {
    const { leaves, leafWords, kinds } = this.program;
    const { floats } = this.machine;
    const outer = leaves[warp * leafWords + Leaf.warp];
    if (outer !== 0) this.spread(outer, radii);
    const points = outer === 0 ? this.#points : this.#through(outer);
    for (let lane = 0; lane < this.#count; lane++) {
      floats[SCRATCH + lane] = Math.min(floats[radii + lane] * leaves[warp * leafWords + Leaf.slope], 1e15);
    }
    this.machine
      .node(kinds[this.#load(warp)], 'spread')
      .value(this.#count, SCRATCH, points, SCRATCH, UNIFORMS);
    floats.copyWithin(radii, SCRATCH, SCRATCH + this.#count);
  }

  /** Sets the uniforms of a leaf or a warp, and returns its kernel's number. */
  #load(index: number): number {
    const { leaves, leafWords } = this.program;
    const { floats } = this.machine;
    const start = index * leafWords + Leaf.origin;
    for (let at = 0; at < leafWords - Leaf.origin; at++) floats[UNIFORMS + at] = leaves[start + at];
    return leaves[index * leafWords + Leaf.kernel] | 0;
  }

  /** A batch of values can only move and scale its points. For a turned leaf, this places them and resets the uniforms. */
  #align(points: number): number {
    const { floats, run } = this.machine;
    if (floats[RIGHT_Y] === 0 && floats[DOWN_X] === 0) return points;
    run.placePoints(this.#count, PLACED_POINTS, points, UNIFORMS);
    for (let at = 0; at < UNMOVED.length; at++) floats[UNIFORMS + at] = UNMOVED[at];
    return PLACED_POINTS;
  }

  /** Takes the points through a warp and those above it, and returns their planes. */
  #through(warp: number): number {
    if (warp === this.#warp) return WARPED_POINTS;
    const { machine } = this;
    const { leaves, leafWords, kinds } = this.program;
    const count = this.#count;
    const outer = leaves[warp * leafWords + Leaf.warp];
    const points = outer === 0 ? this.#points : this.#through(outer);
    const kind = kinds[this.#load(warp)];
    machine.node(kind)[this.#form](count, SCRATCH, points, UNIFORMS);
    machine.node(kind, 'y')[this.#form](count, SECOND_SCRATCH, points, UNIFORMS);
    machine.run.copy(count, WARPED_POINTS, SCRATCH);
    machine.run.copy(count, WARPED_POINTS + PLANE, SECOND_SCRATCH);
    if (this.#form === 'dual') {
      if (outer !== 0) for (const member of [SCRATCH, SECOND_SCRATCH]) this.#toPixels(member);
      for (const plane of [0, PLANE]) {
        machine.run.copy(count, WARPED_X_GRADIENT + plane, SCRATCH + GRADIENT + plane);
        machine.run.copy(count, WARPED_Y_GRADIENT + plane, SECOND_SCRATCH + GRADIENT + plane);
      }
    }
    this.#warp = warp;
    return WARPED_POINTS;
  }

  #runGrid(out: number, points: number): void {
    const { machine } = this;
    const table = this.program.tables.get(
      machine.floats[UNIFORMS + Leaf.arguments - Leaf.origin],
    ) as Float32Array;
    runGrid(machine, table, this.#nodes[this.#gridKernel][this.#form], this.#count, out, points);
  }

  /** Turns a gradient in the warped plane into one per pixel. */
  #toPixels(field: number): void {
    this.machine.run.chain(this.#count, field, field, WARPED_X_GRADIENT, WARPED_Y_GRADIENT);
  }

  #runOutline(kernel: number, out: number, points: number): void {
    const { floats, run } = this.machine;
    const count = this.#count;
    const options = UNIFORMS + Leaf.arguments - Leaf.origin;
    const table = this.program.tables.get(floats[options]) as Float32Array;
    const distance = this.#nodes[kernel][this.#form];
    const crossing = this.machine.node(this.program.kinds[kernel], 'crossing').value;
    const runOn = (batch: typeof distance, piece: number) => {
      for (let at = 0; at < PIECE.isClosed; at++) floats[options + at] = table[piece + at];
      batch(count, SCRATCH, points, UNIFORMS);
    };
    run.fill(count, out, FAR);
    if (table.length <= PIECE.words) return;
    findPieces(
      table,
      discAround(floats, points, count),
      (piece) => {
        runOn(distance, piece);
        run.keepLeast(count, out, out, SCRATCH);
      },
      (piece) => {
        runOn(crossing, piece);
        run.flipWhere(count, out, out, SCRATCH);
      },
    );
  }
}

/** A disc that holds some points once the uniforms have placed them, with room for an f32's rounding. */
function discAround(floats: Float32Array, points: number, count: number): number[] {
  let [minX, minY, maxX, maxY] = [Infinity, Infinity, -Infinity, -Infinity];
  for (let lane = 0; lane < count; lane++) {
    const x = floats[points + lane];
    const y = floats[points + PLANE + lane];
    if (x < minX) minX = x;
    if (x > maxX) maxX = x;
    if (y < minY) minY = y;
    if (y > maxY) maxY = y;
  }
  const [originX, originY, rightX, rightY, downX, downY] = floats.subarray(UNIFORMS);
  const [middleX, middleY] = [(minX + maxX) / 2, (minY + maxY) / 2];
  const x = originX + rightX * middleX + downX * middleY;
  const y = originY + rightY * middleX + downY * middleY;
  const radius = largestStretch(rightX, rightY, downX, downY) * hypot(maxX - middleX, maxY - middleY);
  return [x, y, radius + 1e-6 * (radius + hypot(originX, originY) + hypot(x, y))];
}
