// Where a walk's leaves are read. A leaf's points go through each warp above it, from the outermost in. Their gradients
// go along if the walk wants slopes, and their cells if it wants ranges.
import type { Machine } from '../machine/machine.ts';
import {
  EXTENTS,
  GRADIENT,
  PLANE,
  RADIUS,
  SCRATCH,
  UNIFORMS,
  UNIT_GRADIENTS,
  WARPED_EXTENTS,
  WARPED_GRADIENTS,
  WARPED_POINTS,
} from '../machine/memory.ts';
import { loadLeaf } from '../program/leaves.ts';
import { Leaf, type Resolved } from '../program/resolved.ts';
import type { Form, FormulaRunner } from './formula-runner.ts';

const SECOND_SCRATCH = SCRATCH + 3 * PLANE;

const NONE = -1;

/** A disc this wide holds everything, and a warp's kernel can still square it. */
const WIDEST = 1e15;

/** The planes of a batch of points, as the latest warp left them. */
export class Places {
  points = 0;
  /** The change per pixel of x, and then of y. */
  gradients = UNIT_GRADIENTS;
  /** Of the cell around each point. */
  extents = EXTENTS;
  #unwarped = 0;
  #count = 0;
  #form: Form = 'value';
  /** The warp whose points `WARPED_POINTS` holds. Neighbouring leaves often share it. */
  #warp = 0;
  #entered = NONE;

  constructor(
    private readonly machine: Machine,
    private readonly program: Resolved,
    private readonly formulas: FormulaRunner,
  ) {}

  begin(points: number, count: number, form: Form): void {
    this.#unwarped = points;
    this.#count = count;
    this.#form = form;
    this.#warp = 0;
    this.#entered = NONE;
  }

  /** Takes the points through a warp and those above it. Warp 0 is none. */
  enter(warp: number): void {
    if (warp !== this.#entered) this.#switchTo(warp);
  }

  #switchTo(warp: number): void {
    if (warp !== 0 && warp !== this.#warp) this.#through(warp);
    this.#entered = warp;
    this.points = warp === 0 ? this.#unwarped : WARPED_POINTS;
    this.gradients = warp === 0 ? UNIT_GRADIENTS : WARPED_GRADIENTS;
    this.extents = warp === 0 ? EXTENTS : WARPED_EXTENTS;
  }

  /** Turns a gradient in the warped plane into one per pixel. */
  toPixels(field: number): void {
    this.machine.run.chain(this.#count, field, field, WARPED_GRADIENTS, WARPED_GRADIENTS + 2 * PLANE);
  }

  #through(warp: number): void {
    const { leaves, leafWords, formulas } = this.program;
    const { run } = this.machine;
    const count = this.#count;
    const outer = leaves[warp * leafWords + Leaf.warp];
    this.enter(outer);
    if (formulas.has(leaves[warp * leafWords + Leaf.kernel])) this.#runFormula(warp);
    else this.#runKernel(warp, outer);
    run.copy(count, WARPED_POINTS, SCRATCH);
    run.copy(count, WARPED_POINTS + PLANE, SECOND_SCRATCH);
    if (this.#form === 'dual') {
      for (const plane of [0, PLANE]) {
        run.copy(count, WARPED_GRADIENTS + plane, SCRATCH + GRADIENT + plane);
        run.copy(count, WARPED_GRADIENTS + 2 * PLANE + plane, SECOND_SCRATCH + GRADIENT + plane);
      }
    }
    this.#warp = warp;
  }

  #runFormula(warp: number): void {
    this.formulas.run(warp, this.#form, this.#count, SCRATCH, this);
    this.formulas.run(warp, this.#form, this.#count, SECOND_SCRATCH, this, 1);
    if (this.#form === 'range')
      this.machine.run.boxExtents(this.#count, WARPED_EXTENTS, SCRATCH + PLANE, SECOND_SCRATCH + PLANE);
  }

  #runKernel(warp: number, outer: number): void {
    const { machine, program, points } = this;
    const count = this.#count;
    const kind = program.kinds[loadLeaf(program, warp, machine.floats)];
    if (this.#form === 'range') this.#spread(kind, program.leaves[warp * program.leafWords + Leaf.slope]);
    const form = this.#form === 'dual' ? 'dual' : 'value';
    machine.node(kind)[form](count, SCRATCH, points, UNIFORMS);
    machine.node(kind, 'y')[form](count, SECOND_SCRATCH, points, UNIFORMS);
    if (form === 'dual' && outer !== 0) for (const member of [SCRATCH, SECOND_SCRATCH]) this.toPixels(member);
  }

  /** Finds the discs that hold the cells after a warp, whose frame has this `stretch`. */
  #spread(kind: string, stretch: number): void {
    const { floats, run } = this.machine;
    const count = this.#count;
    const radii = WARPED_EXTENTS + RADIUS;
    for (let lane = 0; lane < count; lane++)
      floats[SCRATCH + lane] = Math.min(floats[this.extents + RADIUS + lane] * stretch, WIDEST);
    this.machine.node(kind, 'spread').value(count, radii, this.points, SCRATCH, UNIFORMS);
    run.copy(count, WARPED_EXTENTS, radii);
    run.copy(count, WARPED_EXTENTS + PLANE, radii);
  }
}
