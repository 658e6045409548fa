// A filter is not run on pixels. Each of its steps takes drawings and gives a drawing, which stays sharp at any zoom.
import type { Matrix } from '@isofield/field/internal/geometry';
import type { BlendMode } from '@isofield/scene';
import type { RGBA } from '@isofield/scene/internal/drawings';
import { SHADOW_ID } from '@isofield/scene/internal/drawings';
import { blend, blur, isolate, mask, move } from '../paint/compositing.ts';
import { checkSize, type Draft, groupDraft, isShape, shapeDraft } from '../paint/drafts.ts';
import type { Region } from '../paint/regions.ts';
import { compose, scaling, translation } from '../style/transforms.ts';
import { tint } from './colors.ts';

/** What one step of a filter gives. */
export interface Result {
  readonly drafts: readonly Draft[];
  /** Its colour, if that is all there is to it. */
  readonly flood?: RGBA;
  /** Whether it has the element's own colours. */
  readonly hasSource?: boolean;
  /** Whether it has been offset or blurred. */
  readonly isMoved?: boolean;
}

/** A step that no drawing can stand for. Its message names it. */
export class Undrawable extends Error {}

export const NOTHING: Result = { drafts: [] };

/** A blur along one axis is drawn with this share of it along the other. */
const THINNEST_BLUR = 0.01;

/** `matrix` takes the lengths of this step and the next to the scene. */
export function blurred(input: Result, [a, b, c, d]: Matrix, x: number, y: number): Result {
  const least = THINNEST_BLUR * Math.max(x, y);
  const spread = compose([a, b, c, d, 0, 0], scaling(Math.max(x, least), Math.max(y, least)));
  const drafts = x < 0 || y < 0 ? input.drafts : blur(input.drafts, spread);
  return { drafts, hasSource: input.hasSource, isMoved: true };
}

export function offset(input: Result, [a, b, c, d]: Matrix, x: number, y: number): Result {
  const drafts = move(input.drafts, translation(a * x + c * y, b * x + d * y));
  return { drafts, hasSource: input.hasSource, isMoved: true };
}

export function tinted({ drafts, isMoved }: Result, color: RGBA): Result {
  return { drafts: tint(drafts, color), isMoved };
}

/** One picture as far as another has alpha. */
export function inside(input: Result, other: Result): Result {
  if (input.flood) return tinted(other, input.flood);
  const drafts = mask(input.drafts, { drafts: other.drafts, mode: 'alpha' });
  return {
    drafts,
    hasSource: input.hasSource,
    isMoved: input.isMoved || (other.isMoved && !input.hasSource),
  };
}

/** One picture as far as another has none, within a region. */
export function outside(input: Result, other: Result, region: Region): Result {
  const inverse = [shapeDraft(region, 'white'), ...tint(other.drafts, [0, 0, 0, 1])];
  const drafts = mask(input.drafts, { drafts: inverse, mode: 'luminance' });
  return { drafts, hasSource: input.hasSource, isMoved: input.isMoved || other.isMoved };
}

/**
 * Pictures from the bottom up, of which the later ones blend by `mode`. One that was moved is marked as a shadow if it
 * has lost the element's colours, or if the element is also there in its place.
 */
export function stacked(inputs: readonly Result[], mode: BlendMode = 'normal'): Result {
  const hasOriginal = inputs.some(({ hasSource, isMoved }) => hasSource && !isMoved);
  const isShadow = ({ hasSource, isMoved }: Result) => isMoved && (hasOriginal || !hasSource);
  // Before they are joined, since a merge may list one long result many times.
  checkSize(inputs.map(({ drafts }) => groupDraft(drafts)));
  const drafts = inputs.flatMap((input, at) => {
    const own = isShadow(input) ? asShadow(input.drafts) : isolate(input.drafts);
    return at > 0 ? blend(own, mode) : own;
  });
  const kept = inputs.filter((input) => !isShadow(input));
  return {
    drafts: isolate(drafts),
    hasSource: kept.some(({ hasSource }) => hasSource),
    isMoved: kept.some(({ isMoved }) => isMoved),
  };
}

function asShadow(drafts: readonly Draft[]): readonly Draft[] {
  if (drafts.length === 0) return drafts;
  const [first] = isolate(drafts);
  return [{ ...(drafts.length === 1 && !isShape(first) ? first : groupDraft(drafts)), id: SHADOW_ID }];
}

/** What `feDropShadow` and CSS's `drop-shadow()` draw. */
export function withShadow(
  input: Result,
  matrix: Matrix,
  shift: number[],
  spread: number[],
  color: RGBA,
): Result {
  const shadow = blurred(
    offset(tinted(input, color), matrix, shift[0], shift[1]),
    matrix,
    spread[0],
    spread[1],
  );
  const { drafts } = stacked([shadow, { drafts: input.drafts }]);
  return { ...input, drafts, flood: undefined };
}
