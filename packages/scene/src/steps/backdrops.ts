// A backdrop reads many pixels, so a renderer first draws what lies below as a picture of its own: see `backdrops/`. The
// steps here end a layer's body pass. They read that picture through a lens, and put the result under the layer's ink.
import { GroupNode, type Member } from '../group.ts';
import { isIsolated } from '../nesting.ts';
import { argumentsByName, paintArguments } from '../paint/arguments.ts';
import { BACKDROP, LAYER } from '../paint/declarations.ts';
import { type Backdrop, type LayerOptions, listOf } from '../paint/effects.ts';
import { type PaintStep, step } from './kinds.ts';

const isNormal = ({ blendMode = 'normal' }: Pick<LayerOptions, 'blendMode'>) => blendMode === 'normal';

export function backdropSteps(backdrop: Backdrop, options: LayerOptions): PaintStep[] {
  const { blur, refraction, dispersion, width } = argumentsByName(BACKDROP, backdrop);
  return [
    // Strokes have kept the fill already.
    ...(listOf(options.stroke).length > 0 ? [] : [step('keepFill')]),
    step('lens', { refraction, width }),
    step('farLens', { refraction, width }),
    { ...step('backdrop', { dispersion, blur }), image: backdrop.source },
    step('replace', {
      opacity: paintArguments(LAYER.opacity, options.opacity),
      isClipped: [Number(options.clip !== undefined)],
      hides: [Number(isNormal(options))],
    }),
  ];
}

/** Whether a blend mode within some layers acts on the picture that they are painted on. */
const blends = (members: readonly Member[]): boolean =>
  members.some(
    (member) =>
      !isNormal(member.options) ||
      (member instanceof GroupNode && !isIsolated(member.options) && blends(member.children)),
  );

/**
 * Whether a group that asks to be isolated is painted on a copy of what is below, so that its glass can replace that.
 * With no blend mode and no blur, nothing else comes out differently.
 */
export const isSeenThrough = ({ nesting, options, children }: GroupNode): boolean =>
  nesting.backdrops > 0 && isNormal(options) && options.blur === undefined && !blends(children);
