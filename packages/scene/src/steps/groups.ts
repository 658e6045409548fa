// A group is painted as a layer whose `ink` starts as the picture of its children. While those are painted, the picture
// below waits on a stack. A group that only moves its children needs none of that, and has no steps.
//
// An isolated group's children start on a clear picture. Any other's paint on a copy of what is below, and its `ink` is
// the change that they made. A mask is painted last, as one more isolated group within, which leaves only `unmasked`.
import { varies } from '@isofield/field/internal/graph';
import type { GroupNode } from '../group.ts';
import { hasOwnPicture, isIsolated } from '../nesting.ts';
import { paintArguments } from '../paint/arguments.ts';
import { GROUP } from '../paint/declarations.ts';
import { slotsOf } from '../program/slots.ts';
import { isSeenThrough } from './backdrops.ts';
import { joinStep } from './blends.ts';
import { type BlurPaint, blurPaintOf } from './blurs.ts';
import { type PaintStep, step, stepArguments } from './kinds.ts';
import { type Paint, paintOfPass, UNUSED } from './paint.ts';
import { clipPass } from './passes.ts';
import { surroundOf } from './surround.ts';

/** A group's own paint. Its passes follow its children. */
export interface GroupPaint extends Paint {
  readonly isIsolated: boolean;
  /** If it has a `blur`, what is painted in place of its children. */
  readonly blur?: BlurPaint;
  /** The steps that pop its mask. */
  readonly maskPop: readonly PaintStep[];
}

/** What each of a premultiplied colour's channels gives to a mask. The luminance is that of CSS Masking. */
export const MASK_WEIGHTS = { alpha: [0, 0, 0, 1], luminance: [0.2125, 0.7154, 0.0721, 0] };

const paints = /* @__PURE__ */ new WeakMap<GroupNode, GroupPaint>();

export function groupPaintOf(group: GroupNode): GroupPaint {
  const paint = paints.get(group) ?? planGroup(group);
  paints.set(group, paint);
  return paint;
}

function planGroup(group: GroupNode): GroupPaint {
  const { options } = group;
  const { clip, mask, maskMode = 'alpha', blur } = options;
  const pop = hasOwnPicture(options) ? popSteps(group) : [];
  const passes = (clip ? [clipPass(clip)] : []).map((plan) => ({ ...plan, ...paintOfPass(plan, {}) }));
  if (pop.flatMap(stepArguments).some(varies)) {
    // Only a pass fills slots. Where a tile drops this one, the children have painted nothing, and the pop does nothing.
    const { plan } = surroundOf(group);
    passes.push({ ...plan, color: UNUSED, steps: [], ...slotsOf(plan, [], pop) });
  }
  return {
    isIsolated: isIsolated(options) && !isSeenThrough(group),
    blur: blur === undefined ? undefined : blurPaintOf(surroundOf(group)),
    maskPop: mask ? [step('keepMask', { weights: MASK_WEIGHTS[maskMode] })] : [],
    passes,
    pop,
  };
}

function popSteps(group: GroupNode): PaintStep[] {
  const { options } = group;
  if (!isIsolated(options)) return [step('change')];
  return [
    ...(options.mask ? [step('mask'), step('clearMask', { value: [0] })] : []),
    ...(options.clip ? [step('clip')] : []),
    isSeenThrough(group)
      ? step('fadeChange', { opacity: paintArguments(GROUP.opacity, options.opacity) })
      : joinStep(options),
  ];
}
