import { withPrefix } from '@isofield/compiler/internal/passes';
import { clamp, FAR } from '@isofield/field/internal/geometry';
import { Interpreter, type Kernel, withCallees } from '@isofield/field/internal/graph';
import { intervalProgram } from '@isofield/field/internal/intervals';
import type { Precision } from '../../../../packages/field/src/intervals/precision.ts';
import { seeded } from '../kernels/random.ts';
import type { Job, Runner } from '../kernels/runners.ts';

/** A kernel, some boxes of its first parameters, and points within each. */
export interface Trial {
  readonly name: string;
  readonly values: Kernel[];
  readonly intervals: Kernel[];
  readonly boxes: number[][];
  readonly points: number[][];
}

const POINTS_PER_BOX = 8;

/** Boxes of many sizes that start at some rows. `values` gives what their intervals must hold. */
export function trialOf(
  name: string,
  program: readonly Kernel[],
  wide: number,
  rows: number[][],
  values = program,
  precision?: Precision,
): Trial {
  const random = seeded(rows.length + wide);
  const { parameters } = program.at(-1);
  const [boxes, points] = [[], []];
  for (const row of rows) {
    const scale =
      (Math.max(...row.slice(0, wide).map(Math.abs)) || 1) * random.pick([0, 1e-6, 1e-3, 0.03, 0.3, 2.5]);
    const sides = row.slice(0, wide).map((low, at) => {
      const isFloat = parameters[at].type === 'float';
      return [low, isFloat ? Math.fround(low + scale * random.pick([0, 0.3, 1, 1])) : low];
    });
    boxes.push([...sides.flat(), ...row.slice(wide)]);
    for (let count = 0; count < POINTS_PER_BOX; count++) {
      // Ends, zeros and whole numbers are where poles and jumps lie.
      const within = ([low, high]: number[]) => {
        const any = random(low, high);
        return Math.min(
          Math.max(Math.fround(random.pick([low, high, 0, Math.round(any), any, any])), low),
          high,
        );
      };
      points.push([...sides.map(within), ...row.slice(wide)]);
    }
  }
  return { name, values: [...values], intervals: intervalProgram(program, wide, precision), boxes, points };
}

/** A program that ends in the kernel of this name. */
export const programOf = (kernels: Kernel[], { name }: Kernel): Kernel[] => {
  const program = withCallees(kernels, [name]);
  return [
    ...program.filter((kernel) => kernel.name !== name),
    program.find((kernel) => kernel.name === name),
  ];
};

export const inInterpreter: Runner = async (kernels, jobs) =>
  jobs.map(({ kernel, rows }) => {
    const interpreter = new Interpreter({ kernels: programOf(kernels, kernel) });
    return rows.map((row) => {
      interpreter.call(row);
      return Array.from({ length: Number(kernel.result) || 1 }, (_, at) => interpreter.member(at));
    });
  });

/** Describes each value that is outside its interval, and counts the intervals that are bounded. */
export async function judge(run: Runner, trials: Trial[]) {
  const kernels: Kernel[] = [];
  const jobs = trials.flatMap(({ values, intervals, boxes, points }, at): Job[] =>
    [values, intervals].map((program, side) => {
      kernels.push(...withPrefix(program, `${'vi'[side]}${at}_`));
      return { kernel: kernels.at(-1), rows: side ? boxes : points };
    }),
  );
  const results = await run(kernels, jobs);
  const faults: string[] = [];
  let [bounded, all] = [0, 0];
  for (const [at, { name, boxes, points }] of trials.entries()) {
    const [values, intervals] = results.slice(2 * at);
    for (const [index, [value]] of values.entries()) {
      const box = Math.floor(index / POINTS_PER_BOX);
      const [low, high] = intervals[box];
      // An f32's FAR is a little less than an f64's.
      const [least, held, most] = [low, value, high].map((one) => clamp(one, -0.999 * FAR, 0.999 * FAR));
      const isUnbounded = most - least > 1.99 * FAR;
      const isSound = Number.isFinite(low + high) && (isUnbounded || (held >= least && held <= most));
      if (!isSound && !faults.at(-1)?.startsWith(`${name}(`))
        faults.push(`${name}(${points[index]}) = ${value}, outside [${low}, ${high}] for ${boxes[box]}`);
      bounded += Number(!isUnbounded);
      all++;
    }
  }
  return { faults: faults.slice(0, 12), boundedShare: bounded / all };
}
