// Paint whose numbers vary across the picture. Each slot is a plane. The build's batches take one number for all lanes,
// so a batch that reads a slot is compiled again at run time, to take a plane for each of its numbers.
import { paintProgram, withCallees } from '@isofield/compiler/internal/passes';
import type { PlaceCode } from '@isofield/field/internal/graph';
import { SLOT_MARK } from '@isofield/scene/internal/program';
import type { OperationName } from '../generated/operations.ts';
import { PAINT_BATCHES, paintKernels } from '../generated/paint.ts';
import type { Machine } from '../machine/machine.ts';
import { FIXED_NUMBERS, PLANE, POINTS, SCRATCH, SLOTS, TAP, TAPS, UNIFORMS } from '../machine/memory.ts';
import type { SlotFilling } from '../program/resolved.ts';
import type { Walker } from '../walk/walker.ts';

export const isSlot = (number: number): boolean => number >= SLOT_MARK;

/** Fills a pass's slots. Its taps must be as its walk has left them. */
export function fillSlots({ machine, program }: Walker, { place, quads }: SlotFilling, count: number): void {
  const { run, floats } = machine;
  const [, , acrossX, acrossY, downX, downY] = place;
  run.placePaint(count, SCRATCH, POINTS, ...place);
  run.fillColor(count, SCRATCH + 2 * PLANE, acrossX, downX, acrossY, downY);
  const point = [SCRATCH, SCRATCH + 2 * PLANE, SCRATCH + PLANE, SCRATCH + 4 * PLANE];
  for (const [index, { code: number, taps, args }] of quads.entries()) {
    const code = program.paintCodes.get(number) as PlaceCode;
    const batch = machine.compiled(code, 'paint', () => ({
      kernels: paintProgram(code),
      planes: [1, 2, 1, 2, ...taps.map(() => 3)],
    }));
    floats.set(args, UNIFORMS);
    batch(count, SLOTS + 4 * PLANE * index, ...point, ...taps.map((tap) => TAPS + TAP * tap), UNIFORMS);
  }
}

/** Runs one of paint's batches. Its operands are the addresses that it reads, and then numbers, of which any may name a slot. */
export function runPaintBatch(
  machine: Machine,
  name: OperationName,
  count: number,
  out: number,
  operands: readonly number[],
): void {
  if (!operands.some(isSlot)) {
    machine.run[name](count, out, ...operands);
    return;
  }
  const { kernel, planes } = PAINT_BATCHES[name];
  const numbers = operands.slice(planes.length).map((number, at) => {
    if (isSlot(number)) return SLOTS + PLANE * (number / SLOT_MARK - 1);
    machine.run.fill(count, FIXED_NUMBERS + PLANE * at, number);
    return FIXED_NUMBERS + PLANE * at;
  });
  const batch = machine.compiled(PAINT_BATCHES, name, () => ({
    kernels: withCallees(paintKernels(), [kernel]),
    planes: [...planes, ...numbers.map(() => 1)],
  }));
  batch(count, out, ...operands.slice(0, planes.length), ...numbers, UNIFORMS);
}
