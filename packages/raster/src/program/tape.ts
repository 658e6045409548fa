// A tape is a program's tree in postfix order, for a stack machine. Leaving out an operand's steps, and the step
// that joins it, gives another tape. So pruning is only ever filtering.
import { Flag, NONE, OPERATOR, type Program, Role, RUN } from '@isofield/scene/internal/program';

/** What a step does. A step is `index << STEP_BITS | kind`, where the index is a leaf's or an operator's. */
export const Step = {
  /** Pushes a shape. */
  leaf: 0,
  /** Blends the top two values into one. */
  join: 1,
  /** Changes the top value. */
  modify: 2,
  /** Ends a long list, whose operands can now be measured against its result. Only pruning reads it. */
  close: 3,
  /** Paints the top value. With nothing on the stack, the layer covers everything. */
  layer: 4,
  /** Keeps the top value in a tap. */
  tap: 5,
} as const;

export const STEP_BITS = 3;
export const STEP_MASK = (1 << STEP_BITS) - 1;

/** The first `length` of some steps. */
export interface Tape {
  steps: Int32Array;
  length: number;
}

/** One past the last leaf of a run. */
export function runEnd({ runs, runCount, leafCount, warpCount }: Program, run: number): number {
  return run + 1 < runCount ? runs[(run + 1) * RUN.words + RUN.at.first] : leafCount + warpCount;
}

/** The tape of a whole program. */
export function writeTape(program: Program): Tape {
  const { runs, operators, operatorCount } = program;
  const steps = new Int32Array(2 * program.leafCount + operatorCount);
  const hasOperand = new Uint8Array(operatorCount);
  let length = 0;
  const write = (kind: number, index: number) => {
    steps[length++] = (index << STEP_BITS) | kind;
  };

  for (let run = 0; run < program.runCount - program.warpCount; run++) {
    const end = runEnd(program, run);
    for (let leaf = runs[run * RUN.words + RUN.at.first]; leaf < end; leaf++) {
      write(Step.leaf, leaf);
      // Climbs through the operators that end with this leaf.
      for (let operator = runs[run * RUN.words + RUN.at.parent]; operator !== NONE; ) {
        const record = operator * OPERATOR.words;
        if (hasOperand[operator]) write(Step.join, operator);
        hasOperand[operator] = 1;
        if (operators[record + OPERATOR.at.end] > leaf + 1) break;
        const role = operators[record + OPERATOR.at.role];
        if (role === Role.layer) write(Step.layer, operator);
        else if (role === Role.tap) write(Step.tap, operator);
        else if (role === Role.modifier) write(Step.modify, operator);
        else if (operators[record + OPERATOR.at.flags] & Flag.findsNearest) write(Step.close, operator);
        operator = operators[record + OPERATOR.at.parent];
      }
    }
  }
  return { steps: steps.subarray(0, length), length };
}
