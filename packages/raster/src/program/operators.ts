// Works out each operator's numbers for one view, and its *reach*: the value above which an operand can't change the
// picture. A fill reads values within about a pixel of the edge. Under a `round` of 10 the reach is 10 more, and so on
// down the tree.
import { blendReach } from '@isofield/field/internal/tree';
import { Flag, FRAME, OPERATOR, type Program, Role } from '@isofield/scene/internal/program';
import { PaintResolver } from './paints.ts';
import { type LayerPaint, Operator } from './resolved.ts';

/**
 * Fills in each operator's numbers, and returns the layers' paints. `tolerance` is the error that pruning may make,
 * in pixels. `slopes` has those that were found for passes which declare none.
 */
export function resolveOperators(
  program: Program,
  distanceScale: number,
  tolerance: number,
  resolved: Float32Array,
  slopes?: ReadonlyMap<number, number>,
): Map<number, LayerPaint> {
  const { operators, operatorCount } = program;
  const floats = new Float32Array(operators.buffer);
  const { numbers } = program.values;
  const frames = program.frames.table;
  const layers = new Map<number, LayerPaint>();
  const paints = new PaintResolver(program, distanceScale);
  // An operator comes after its parent, so reach passes down in one sweep.
  const reaches = new Float64Array(operatorCount);
  // The program keeps all far values of a pass with no slope. Once one is found, the unions at its top need not.
  const mayDropFar = new Set<number>();

  let pass: LayerPaint | undefined;
  for (let operator = 0; operator < operatorCount; operator++) {
    const from = operator * OPERATOR.words;
    const to = operator * Operator.words;
    const role = operators[from + OPERATOR.at.role];
    let flags = operators[from + OPERATOR.at.flags];
    const input = operators[from + OPERATOR.at.input];
    resolved[to + Operator.flags] = flags;
    if (role === Role.group) {
      paints.addGroup(operator);
      continue;
    }
    if (role === Role.layer) {
      const paint = paints.resolvePass(operator, slopes?.get(operator));
      if (paint.edgeSlope < paint.slope && paint.fill !== 'distance') mayDropFar.add(operator);
      layers.set(operator, paint);
      pass = paint;
      reaches[operator] = paint.reach;
      continue;
    }

    const parent = operators[from + OPERATOR.at.parent];
    if (role === Role.union && mayDropFar.has(parent)) {
      mayDropFar.add(operator);
      flags &= ~(Flag.keepsFar | Flag.findsNearest);
    }
    const frame = operators[from + OPERATOR.at.frame] * FRAME.words;
    const scale = frames[frame + FRAME.at.scale];
    const argument = numbers[input] * (flags & Flag.firstIsLength ? scale : 1);
    const support = floats[from + OPERATOR.at.support];
    const fade = floats[from + OPERATOR.at.fade];
    const operands = floats[from + OPERATOR.at.operands];
    const { slope, edgeSlope } = pass as LayerPaint;
    // A field that declares nothing may be far shallower than a distance, and the same error then moves its edge further.
    const allowed =
      tolerance *
      Math.min(frames[frame + FRAME.at.shallowest], slope === Infinity ? edgeSlope / 2 : Infinity);
    const addedReach =
      role === Role.modifier ? argument : blendReach(argument, support, fade, operands, allowed);
    reaches[operator] = reaches[parent] + addedReach;

    resolved[to + Operator.kernel] = operators[from + OPERATOR.at.kernel];
    resolved[to + Operator.role] = role;
    resolved[to + Operator.support] = support * argument;
    resolved[to + Operator.reach] = flags & Flag.keepsFar ? Infinity : reaches[operator];
    resolved[to + Operator.addedReach] = addedReach;
    resolved[to + Operator.operandSign] = floats[from + OPERATOR.at.operandSign];
    resolved[to + Operator.resultSign] = floats[from + OPERATOR.at.resultSign];
    resolved[to + Operator.colorRule] = floats[from + OPERATOR.at.colorRule];
    resolved[to + Operator.fade] = fade;
    resolved[to + Operator.operands] = operands;
    resolved[to + Operator.tolerance] = edgeSlope === Infinity ? tolerance : 0;
    resolved[to + Operator.arguments] = argument;
    resolved[to + Operator.arguments + 1] =
      numbers[operators[from + OPERATOR.at.secondInput]] * (flags & Flag.secondIsLength ? scale : 1);
  }
  return layers;
}
