// Works out each operator's numbers for one view, and its *reach*: the value above which an operand can't change the
// picture. A fill reads values within about a pixel of the edge. Under a `round` of 10 the reach is 10 more, and so on
// down the tree.
import { blendReach } from '@isofield/field/internal/tree';
import { Flag, FRAME, OPERATOR, type Program, Role } from '@isofield/scene/internal/program';
import { PaintResolver } from './paints.ts';
import { type LayerPaint, Operator } from './resolved.ts';

/**
 * Fills in each operator's numbers, and returns the layers' paints. `tolerance` is the error that pruning may make,
 * in pixels.
 */
export function resolveOperators(
  program: Program,
  distanceScale: number,
  tolerance: number,
  resolved: Float32Array,
): Map<number, LayerPaint> {
  const { operators, operatorCount } = program;
  const floats = new Float32Array(operators.buffer);
  const { numbers } = program.values;
  const frames = program.frames.table;
  const layers = new Map<number, LayerPaint>();
  const paints = new PaintResolver(program, distanceScale);
  // An operator comes after its parent, so reach passes down in one sweep.
  const reaches = new Float64Array(operatorCount);

  for (let operator = 0; operator < operatorCount; operator++) {
    const from = operator * OPERATOR.words;
    const to = operator * Operator.words;
    const role = operators[from + OPERATOR.at.role];
    const flags = operators[from + OPERATOR.at.flags];
    const input = operators[from + OPERATOR.at.input];
    if (role === Role.group) {
      paints.addGroup(operator);
      continue;
    }
    if (role === Role.layer) {
      const paint = paints.resolvePass(operator);
      layers.set(operator, paint);
      reaches[operator] = paint.reach;
      continue;
    }

    const frame = operators[from + OPERATOR.at.frame] * FRAME.words;
    const scale = frames[frame + FRAME.at.scale];
    const argument = numbers[input] * (flags & Flag.firstIsLength ? scale : 1);
    const support = floats[from + OPERATOR.at.support];
    const allowed = tolerance * frames[frame + FRAME.at.shallowest];
    const addedReach =
      role === Role.modifier
        ? argument
        : blendReach(
            argument,
            support,
            floats[from + OPERATOR.at.fade],
            floats[from + OPERATOR.at.operands],
            allowed,
          );
    reaches[operator] = reaches[operators[from + OPERATOR.at.parent]] + addedReach;

    resolved[to + Operator.kernel] = operators[from + OPERATOR.at.kernel];
    resolved[to + Operator.role] = role;
    resolved[to + Operator.flags] = flags;
    resolved[to + Operator.support] = support * argument;
    resolved[to + Operator.reach] = flags & Flag.keepsFar ? Infinity : reaches[operator];
    resolved[to + Operator.addedReach] = addedReach;
    resolved[to + Operator.operandSign] = floats[from + OPERATOR.at.operandSign];
    resolved[to + Operator.resultSign] = floats[from + OPERATOR.at.resultSign];
    resolved[to + Operator.colorRule] = floats[from + OPERATOR.at.colorRule];
    resolved[to + Operator.arguments] = argument;
    resolved[to + Operator.arguments + 1] =
      numbers[operators[from + OPERATOR.at.secondInput]] * (flags & Flag.secondIsLength ? scale : 1);
  }
  return layers;
}
