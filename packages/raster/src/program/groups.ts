import { blendMargin } from '@isofield/field/internal';
import { Flag, FRAME, GROUP, Paint, type Program, type Rgba, Role } from '@isofield/scene/internal';
import { Group, type LayerPaint } from './resolved.ts';

export function premultiply([red, green, blue, alpha]: readonly number[]): Rgba {
  return [red * alpha, green * alpha, blue * alpha, alpha];
}

/**
 * Fills in each group's numbers, and returns the layers' paints. `tolerance` is the error that pruning may make,
 * in pixels.
 */
export function resolveGroups(
  program: Program,
  tolerance: number,
  distanceScale: number,
  resolved: Float32Array,
): Map<number, LayerPaint> {
  const { groups, groupCount } = program;
  const floats = new Float32Array(groups.buffer);
  const { numbers } = program.values;
  const frames = program.frames.table;
  const layers = new Map<number, LayerPaint>();
  // A group comes after its parent, so reach passes down in one sweep.
  const reaches = new Float64Array(groupCount);

  for (let group = 0; group < groupCount; group++) {
    const from = group * GROUP.words;
    const to = group * Group.words;
    const role = groups[from + GROUP.at.role];
    const flags = groups[from + GROUP.at.flags];
    const input = groups[from + GROUP.at.input];
    if (role === Role.layer) {
      const slope = numbers[input + Paint.steepness] * frames[FRAME.at.steepest];
      layers.set(group, {
        fill: flags & Flag.distance ? 'distance' : flags & Flag.flat ? 'flat' : 'shapes',
        color: premultiply(numbers.slice(input + Paint.color, input + Paint.color + 4)),
        opacity: numbers[input + Paint.opacity],
        distanceScale: numbers[input + Paint.scale] || distanceScale,
        slope,
      });
      // The paint reads values up to a pixel's diagonal from the edge.
      reaches[group] = Math.SQRT2 * slope;
      continue;
    }

    const frame = groups[from + GROUP.at.frame] * FRAME.words;
    const scale = frames[frame + FRAME.at.scale];
    const argument = numbers[input] * (flags & Flag.firstIsLength ? scale : 1);
    const support = floats[from + GROUP.at.support];
    // An f32 holds no finer share of the argument.
    const allowed = Math.max(tolerance * frames[frame + FRAME.at.shallowest], 1e-7 * argument);
    const margin =
      role === Role.modifier
        ? argument
        : blendMargin(
            argument,
            support,
            floats[from + GROUP.at.fade],
            floats[from + GROUP.at.operands],
            allowed,
          );
    reaches[group] = reaches[groups[from + GROUP.at.parent]] + margin;
    const keepsFar = flags & Flag.keepsFar || role === Role.intersect;

    resolved[to + Group.kernel] = groups[from + GROUP.at.kernel];
    resolved[to + Group.role] = role;
    resolved[to + Group.flags] = flags;
    resolved[to + Group.support] = support * argument;
    resolved[to + Group.reach] = keepsFar ? Infinity : reaches[group];
    resolved[to + Group.margin] = margin;
    resolved[to + Group.arguments] = argument;
    resolved[to + Group.arguments + 1] =
      numbers[groups[from + GROUP.at.secondInput]] * (flags & Flag.secondIsLength ? scale : 1);
  }
  return layers;
}
