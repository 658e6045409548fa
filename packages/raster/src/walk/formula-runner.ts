// A formula is read at a point, and may read other fields there too. Those are evaluated before it, and wait in *taps*.
import type { Batch } from '../machine/batch.ts';
import { type FormulaForm, formulaSource } from '../machine/formula-kernels.ts';
import type { Machine } from '../machine/machine.ts';
import { TAP, TAPS, UNIFORMS, VALUE_TAPS } from '../machine/memory.ts';
import { loadLeaf } from '../program/leaves.ts';
import { type FormulaCodes, Leaf, type Resolved } from '../program/resolved.ts';

/** What a walk finds: values, those with their gradients, or the ranges of values in cells. */
export type Form = 'value' | 'dual' | 'range';

/** The planes of some points, of their gradients and of their cells' extents. */
export interface Place {
  readonly points: number;
  readonly gradients: number;
  readonly extents: number;
}

const ARGUMENTS = UNIFORMS + Leaf.arguments - Leaf.origin;

/** Where a tap is. Paint reads those of a walk with gradients after it has probed for values, so the two are apart. */
export const tapAt = (tap: number, form: FormulaForm) =>
  (form === 'value' ? VALUE_TAPS : TAPS) + (tap | 0) * TAP;

/** Runs formula leaves, tints and the axes of warps. */
export class FormulaRunner {
  /** By twice the kernel's number, plus the axis. */
  readonly #batches: Record<FormulaForm, Batch[]> = { value: [], dual: [], range: [], tint: [] };
  readonly #codes: readonly (FormulaCodes | undefined)[];

  constructor(
    private readonly machine: Machine,
    private readonly program: Resolved,
  ) {
    this.#codes = program.kinds.map((_, kernel) => program.formulas.get(kernel));
  }

  run(index: number, form: FormulaForm, count: number, out: number, place: Place, axis = 0): void {
    const { machine, program } = this;
    const { floats } = machine;
    const kernel = loadLeaf(program, index, floats);
    const code = (this.#codes[kernel] as FormulaCodes)[axis];
    const taps = code.inputs - 2;
    const { formulaArguments } = program;
    const start = floats[ARGUMENTS] | 0;
    for (let at = 0; at < taps + code.args; at++) floats[ARGUMENTS + at] = formulaArguments[start + at];

    const batches = this.#batches[form];
    let batch = batches[2 * kernel + axis];
    if (!batch) {
      batch = machine.compiled(code, form, () => formulaSource(code, form));
      batches[2 * kernel + axis] = batch;
    }
    const beside = form === 'range' ? place.extents : place.gradients;
    if (taps > 0) {
      const planes = form === 'value' ? [place.points] : [place.points, beside];
      for (let at = 0; at < taps; at++) planes.push(tapAt(floats[ARGUMENTS + at], form));
      batch(count, out, ...planes, UNIFORMS);
    } else if (form === 'value') batch(count, out, place.points, UNIFORMS);
    else batch(count, out, place.points, beside, UNIFORMS);
  }
}
