import { blendReach } from '@isofield/field/internal';
import { Flag, FRAME, GROUP, type Program, Role } from '@isofield/scene/internal';
import { PaintResolver } from './paints.ts';
import { Group, type LayerPaint, type View } from './resolved.ts';

/**
 * Fills in each group's numbers, and returns the layers' paints. `tolerance` is the error that pruning may make,
 * in pixels.
 */
export function resolveGroups(
  program: Program,
  view: View,
  tolerance: number,
  resolved: Float32Array,
): Map<number, LayerPaint> {
  const { groups, groupCount } = program;
  const floats = new Float32Array(groups.buffer);
  const { numbers } = program.values;
  const frames = program.frames.table;
  const layers = new Map<number, LayerPaint>();
  const paints = new PaintResolver(program, view);
  // A group comes after its parent, so reach passes down in one sweep.
  const reaches = new Float64Array(groupCount);

  for (let group = 0; group < groupCount; group++) {
    const from = group * GROUP.words;
    const to = group * Group.words;
    const role = groups[from + GROUP.at.role];
    const flags = groups[from + GROUP.at.flags];
    const input = groups[from + GROUP.at.input];
    if (role === Role.layer) {
      const paint = paints.resolve(flags, input, groups[from + GROUP.at.secondInput]);
      layers.set(group, paint);
      reaches[group] = paint.reach;
      continue;
    }

    const frame = groups[from + GROUP.at.frame] * FRAME.words;
    const scale = frames[frame + FRAME.at.scale];
    const argument = numbers[input] * (flags & Flag.firstIsLength ? scale : 1);
    const support = floats[from + GROUP.at.support];
    const allowed = tolerance * frames[frame + FRAME.at.shallowest];
    const margin =
      role === Role.modifier
        ? argument
        : blendReach(
            argument,
            support,
            floats[from + GROUP.at.fade],
            floats[from + GROUP.at.operands],
            allowed,
          );
    reaches[group] = reaches[groups[from + GROUP.at.parent]] + margin;

    resolved[to + Group.kernel] = groups[from + GROUP.at.kernel];
    resolved[to + Group.role] = role;
    resolved[to + Group.flags] = flags;
    resolved[to + Group.support] = support * argument;
    resolved[to + Group.reach] = flags & Flag.keepsFar ? Infinity : reaches[group];
    resolved[to + Group.margin] = margin;
    resolved[to + Group.operandSign] = floats[from + GROUP.at.operandSign];
    resolved[to + Group.resultSign] = floats[from + GROUP.at.resultSign];
    resolved[to + Group.colorRule] = floats[from + GROUP.at.colorRule];
    resolved[to + Group.arguments] = argument;
    resolved[to + Group.arguments + 1] =
      numbers[groups[from + GROUP.at.secondInput]] * (flags & Flag.secondIsLength ? scale : 1);
  }
  return layers;
}
