// A plain shape or a formula is one batch, which also takes the points into the leaf's own coordinates. An outline takes
// one for each piece that can be the nearest to any of the points, and one for each that can change their sign.
import { FAR, hypot, largestStretch } from '@isofield/field/internal/geometry';
import { findPieces, PIECE } from '@isofield/field/internal/tree';
import type { Batch, NodeBatches } from '../machine/batch.ts';
import { rangeSource } from '../machine/formula-kernels.ts';
import type { Machine } from '../machine/machine.ts';
import { COLOR, PLACED_POINTS, PLANE, SCRATCH, UNIFORMS } from '../machine/memory.ts';
import { loadLeaf } from '../program/leaves.ts';
import { type CustomKernel, Leaf, type Resolved } from '../program/resolved.ts';
import { type Form, FormulaRunner } from './formula-runner.ts';
import { runGrid } from './grid-runner.ts';
import { Places } from './places.ts';

const RIGHT_Y = UNIFORMS + Leaf.right + 1 - Leaf.origin;
const DOWN_X = UNIFORMS + Leaf.down - Leaf.origin;
/** The origin and the steps right and down that place each point where it is. */
const UNMOVED = [0, 0, 1, 0, 0, 1];

/** How a leaf is run. An `unbounded` one is a user's shape that declares no slope. */
const Way = { plain: 0, unbounded: 1, outline: 2, grid: 3, formula: 4, tint: 5 } as const;

function wayOf({ kinds, customs }: Resolved, kernel: number): number {
  if (customs.get(kernel)?.lipschitz === Infinity) return Way.unbounded;
  return Way[kinds[kernel].split(' ')[0] as keyof typeof Way] ?? Way.plain;
}

/** Evaluates leaves at a batch of points. */
export class LeafRunner {
  readonly places: Places;
  readonly #formulas: FormulaRunner;
  readonly #nodes: readonly NodeBatches[];
  readonly #ways: Uint8Array;
  /** The batches that give the ranges of unbounded shapes. */
  readonly #ranges: Batch[] = [];
  #count = 0;
  #form: Form = 'value';

  constructor(
    private readonly machine: Machine,
    private readonly program: Resolved,
    nodes: readonly NodeBatches[],
  ) {
    this.#nodes = nodes;
    this.#ways = Uint8Array.from(program.kinds, (_, kernel) => wayOf(program, kernel));
    this.#formulas = new FormulaRunner(machine, program);
    this.places = new Places(machine, program, this.#formulas);
  }

  begin(points: number, count: number, form: Form): void {
    this.places.begin(points, count, form);
    this.#count = count;
    this.#form = form;
  }

  /**
   * Writes a leaf's value from `out` on, and its gradient if that is wanted. Returns whether it wrote the middle and the
   * margin of a range instead, as leaves that have intervals do for a walk that wants ranges.
   */
  run(index: number, out: number): boolean {
    const { program, places } = this;
    const { leaves, leafWords } = program;
    const way = this.#ways[leaves[index * leafWords + Leaf.kernel] | 0];
    const warp = leaves[index * leafWords + Leaf.warp] | 0;
    const form = this.#form;
    places.enter(warp);
    if (way >= Way.formula) {
      if (way === Way.formula) this.#formulas.run(index, form, this.#count, out, places);
      return form === 'range';
    }
    const kernel = loadLeaf(program, index, this.machine.floats);
    const { points } = places;
    if (way === Way.unbounded && form === 'range') {
      this.#rangeOf(kernel)(this.#count, out, points, places.extents, UNIFORMS);
      return true;
    }
    const isDual = form === 'dual';
    const node = this.#nodes[kernel];
    if (way === Way.outline)
      this.#runOutline(kernel, isDual ? node.dual : node.value, out, isDual ? points : this.#align(points));
    else if (way === Way.grid) this.#runGrid(isDual ? node.dual : node.value, out, points);
    else if (isDual) node.dual(this.#count, out, points, UNIFORMS);
    else node.value(this.#count, out, this.#align(points), UNIFORMS);
    if (warp !== 0 && isDual) places.toPixels(out);
    return false;
  }

  /** Writes the colour of the leaf that was run last into its register. */
  color(index: number, out: number): void {
    const { leaves, leafWords } = this.program;
    const count = this.#count;
    const at = index * leafWords + Leaf.color;
    if (this.#ways[leaves[index * leafWords + Leaf.kernel] | 0] === Way.tint)
      this.#formulas.run(index, 'tint', count, out + COLOR, this.places);
    else
      this.machine.run.fillColor(
        count,
        out + COLOR,
        leaves[at],
        leaves[at + 1],
        leaves[at + 2],
        leaves[at + 3],
      );
  }

  #rangeOf(kernel: number): Batch {
    if (!this.#ranges[kernel]) {
      const { program } = this.program.customs.get(kernel) as CustomKernel;
      this.#ranges[kernel] = this.machine.compiled(program, 'range', () => rangeSource(program, 2));
    }
    return this.#ranges[kernel];
  }

  /** A batch of values can only move and scale its points. For a turned leaf, this places them and resets the uniforms. */
  #align(points: number): number {
    const { floats, run } = this.machine;
    if (floats[RIGHT_Y] === 0 && floats[DOWN_X] === 0) return points;
    run.placePoints(this.#count, PLACED_POINTS, points, UNIFORMS);
    for (let at = 0; at < UNMOVED.length; at++) floats[UNIFORMS + at] = UNMOVED[at];
    return PLACED_POINTS;
  }

  #runGrid(mix: Batch, out: number, points: number): void {
    const { machine } = this;
    const table = this.program.tables.get(
      machine.floats[UNIFORMS + Leaf.arguments - Leaf.origin],
    ) as Float32Array;
    runGrid(machine, table, mix, this.#count, out, points);
  }

  #runOutline(kernel: number, distance: Batch, out: number, points: number): void {
    const { floats, run } = this.machine;
    const count = this.#count;
    const options = UNIFORMS + Leaf.arguments - Leaf.origin;
    const table = this.program.tables.get(floats[options]) as Float32Array;
    const crossing = this.machine.node(this.program.kinds[kernel], 'crossing').value;
    const runOn = (batch: Batch, piece: number) => {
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
