// How paint stands in `values`. Each pass of a layer is a root operator, whose `input` is the position of a `PAINT` and then
// of the pass's steps. Its `secondInput` is the position of the steps that pop its layer, or 0 if the layer is plain.
// A group that has a picture of its own is an operator too, with no leaves of its own and with the same `secondInput`.
// A step is the code of its kind and then its numbers. A list of steps ends with a 0, so position 0 is an empty list.
//
// Numbers that vary across the picture are worked out at the start of a pass, four at a time, into *slots*. A record or a
// step then holds the mark of a slot in place of such a number. A pop reads what the last pass of its layer left there.
import { STEP_KINDS, type StepName } from '../steps/kinds.ts';
import { layout } from './layout.ts';

/** A pass's numbers. Lengths are in the coordinates of its frame. */
export const PAINT = /* @__PURE__ */ layout({
  /** What the `color` register starts as, with straight alpha, unless the shapes give it. */
  color: 'vec4f',
  /** What `strokeLevels` takes. A pass with no stroke has its one edge as both levels. */
  lengths: 'vec2f',
  pixels: 'vec2f',
  softness: 'f32',
  /** The paint is empty above the value `outside`, and the same for all below −`inside`, but for `pixelReach`. */
  outside: 'f32',
  inside: 'f32',
  /** That of a plain layer. */
  opacity: 'f32',
  steepness: 'f32',
  /**
   * 0, or how far from this record the list stands that fills the slots. Each entry fills the next four. It is the
   * number of one of the program's `paintCodes`, and then that code's arguments. The list ends with a 0.
   */
  varying: 'f32',
  /** The least that the first of `pixels` is anywhere, and the most that the second is. */
  pixelReach: 'vec2f',
});

/** Slot n is marked as n + 1 times this, which an f32 holds exactly and no number of paint comes near. */
export const SLOT_MARK = 2 ** 100;

/** The kind with code n is `STEP_NAMES[n - 1]`. */
export const STEP_NAMES = /* @__PURE__ */ Object.keys(STEP_KINDS) as readonly StepName[];

export const stepCode = (name: StepName): number => STEP_NAMES.indexOf(name) + 1;

/** How many words a step takes, with its code. */
export const stepWords = (name: StepName): number =>
  Object.values(STEP_KINDS[name].numbers ?? {}).reduce((sum, width) => sum + width, 1);
