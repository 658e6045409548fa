import type { Params } from '@isofield/field';
import { FRAME, Input, type Program, RUN } from '@isofield/scene/internal/program';
import { UNIFORMS } from '../machine/memory.ts';
import { type FormulaCodes, Leaf, type Resolved } from './resolved.ts';
import { runEnd } from './tape.ts';

/** Every packed array of a program, end to end, as its references count them. */
function joinColumns({ values }: Program, params: Params | undefined): Float32Array {
  const columns = new Float32Array(values.columnWords);
  for (const column of values.columns) if (!column.isTable) columns.set(column.read(params), column.position);
  return columns;
}

/** The arrays that hold the numbers of a program's leaves and warps. */
export type LeafArrays = Pick<Resolved, 'leaves' | 'leafWords' | 'formulaArguments'>;

export function allocateLeaves(program: Program, formulas: ReadonlyMap<number, FormulaCodes>): LeafArrays {
  const { runs } = program;
  let [ofShape, ofFormulas] = [1, 0];
  for (let record = 0; record < runs.length; record += RUN.words) {
    const count = runs[record + RUN.at.argumentCount];
    if (formulas.has(runs[record + RUN.at.kernel])) ofFormulas += count;
    else ofShape = Math.max(ofShape, count);
  }
  const leafWords = Leaf.arguments + ofShape;
  const leaves = new Float32Array((program.leafCount + program.warpCount) * leafWords);
  return { leaves, leafWords, formulaArguments: new Float32Array(ofFormulas) };
}

/** Sets the uniforms of a leaf or a warp, and returns its kernel's number. */
export function loadLeaf({ leaves, leafWords }: Resolved, index: number, floats: Float32Array): number {
  const start = index * leafWords + Leaf.origin;
  for (let at = 0; at < leafWords - Leaf.origin; at++) floats[UNIFORMS + at] = leaves[start + at];
  return leaves[index * leafWords + Leaf.kernel] | 0;
}

/** Brings each leaf into the view. It subtracts in f64, so a deep zoom far from the origin keeps its precision. */
export function resolveLeaves(
  program: Program,
  params: Params | undefined,
  { leaves, leafWords, formulaArguments, formulas }: LeafArrays & Pick<Resolved, 'formulas'>,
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

  let formulaWords = 0;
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
    const isFormula = formulas.has(runs[record + RUN.at.kernel]);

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
      if (isFormula) leaves[leaf + Leaf.arguments] = formulaWords;
      for (let index = 0; index < argumentCount; index++) {
        const argument = read(start + Input.args + index, instance);
        if (isFormula) formulaArguments[formulaWords++] = argument;
        else leaves[leaf + Leaf.arguments + index] = argument;
      }
    }
  }
}

function unturn(target: Float32Array, at: number, x: number, y: number, cos: number, sin: number): void {
  target[at] = x * cos + y * sin;
  target[at + 1] = y * cos - x * sin;
}
