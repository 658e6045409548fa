import type { Params } from '@isofield/field';
import { FRAME, Input, type Program, RUN } from '@isofield/scene/internal/program';
import { Leaf } from './resolved.ts';
import { runEnd } from './tape.ts';

/** Every packed array of a program, end to end, as its references count them. */
function joinColumns({ values }: Program, params: Params | undefined): Float32Array {
  const columns = new Float32Array(values.columnWords);
  for (const column of values.columns) if (!column.isTable) columns.set(column.read(params), column.position);
  return columns;
}

/** Brings each leaf into the view. It subtracts in f64, so a deep zoom far from the origin keeps its precision. */
export function resolveLeaves(
  program: Program,
  params: Params | undefined,
  leaves: Float32Array,
  leafWords: number,
): void {
  const { runs, inputs } = program;
  const { numbers } = program.values;
  const frames = program.frames.table;
  const columns = joinColumns(program, params);

  function read(input: number, instance: number): number {
    const reference = inputs[input];
    const stride = reference & 7;
    return stride === 0 ? numbers[reference >>> 3] : columns[(reference >>> 3) + instance * stride];
  }

  for (let run = 0; run < program.runCount; run++) {
    const record = run * RUN.words;
    const first = runs[record + RUN.at.first];
    const start = runs[record + RUN.at.inputs];
    const argumentCount = runs[record + RUN.at.argumentCount];
    const frame = runs[record + RUN.at.frame] * FRAME.words;
    const step = frame + FRAME.at.step;
    const centerX = frames[frame + FRAME.at.center] + frames[frame + FRAME.at.centerLow];
    const centerY = frames[frame + FRAME.at.center + 1] + frames[frame + FRAME.at.centerLow + 1];
    const scale = frames[frame + FRAME.at.scale];
    // A warp gives a point, which stays in its own units.
    const isWarp = first >= program.leafCount;
    const hasAngles = (inputs[start + Input.cos] & 7) !== 0;

    for (let instance = 0, count = runEnd(program, run) - first; instance < count; instance++) {
      const leaf = (first + instance) * leafWords;
      leaves[leaf + Leaf.kernel] = runs[record + RUN.at.kernel];
      leaves[leaf + Leaf.warp] = runs[record + RUN.at.warp];
      leaves[leaf + Leaf.slope] = frames[frame + FRAME.at.steepest] / (isWarp ? scale : 1);
      leaves[leaf + Leaf.scale] = isWarp ? 1 : scale;

      const turn = read(start + Input.cos, instance);
      const cos = hasAngles ? Math.cos(turn) : turn;
      const sin = hasAngles ? Math.sin(turn) : read(start + Input.sin, instance);
      const x = centerX - read(start + Input.x, instance);
      const y = centerY - read(start + Input.y, instance);
      unturn(leaves, leaf + Leaf.origin, x, y, cos, sin);
      unturn(leaves, leaf + Leaf.right, frames[step], frames[step + 1], cos, sin);
      unturn(leaves, leaf + Leaf.down, frames[step + 2], frames[step + 3], cos, sin);

      const alpha = read(start + Input.color + 3, instance);
      for (let channel = 0; channel < 3; channel++)
        leaves[leaf + Leaf.color + channel] = alpha * read(start + Input.color + channel, instance);
      leaves[leaf + Leaf.color + 3] = alpha;
      for (let index = 0; index < argumentCount; index++)
        leaves[leaf + Leaf.arguments + index] = read(start + Input.args + index, instance);
    }
  }
}

function unturn(target: Float32Array, at: number, x: number, y: number, cos: number, sin: number): void {
  target[at] = x * cos + y * sin;
  target[at + 1] = y * cos - x * sin;
}
