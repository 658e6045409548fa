import { type BlendMode, group, type Layer, layer } from '@isofield/scene';
import { MAX_BLURS } from '@isofield/scene/internal/drawings';
import type { Report } from '../document/report.ts';
import { anyBlends, type Draft, isFlat, isShape } from './drafts.ts';

const unlessNormal = (mode: BlendMode) => (mode === 'normal' ? undefined : mode);

/** Finished drafts as the layers of a scene. */
export function toLayers(drafts: readonly Draft[], report: Report): Layer[] {
  let blurs = 0;
  function toLayer(draft: Draft): Layer {
    report.spend('layers');
    const { id, opacity } = draft;
    const common = {
      id,
      opacity: opacity < 1 ? opacity : undefined,
      blendMode: unlessNormal(draft.blendMode),
    };
    if (isShape(draft)) {
      const { region, ink, spread } = draft;
      const rim = spread && isFlat(ink) ? { stroke: { color: ink, width: 2 * spread } } : {};
      return layer(region.field, { ...common, fill: ink, ...rim });
    }
    const { children, blur, clip, mask, matrix } = draft;
    if (blur && ++blurs > MAX_BLURS)
      report.warn(undefined, `blurs past the limit of ${MAX_BLURS} are drawn sharp`);
    const options = {
      ...common,
      // Any opacity isolates a group.
      ...(anyBlends(children) && { opacity }),
      matrix,
      blur: blurs > MAX_BLURS ? undefined : blur,
      clip: clip?.field,
      mask: mask && toOne(mask.drafts),
      maskMode: mask?.mode,
    };
    return group(children.map(toLayer), options);
  }
  const toOne = (some: readonly Draft[]) => (some.length === 1 ? toLayer(some[0]) : group(some.map(toLayer)));
  return drafts.map(toLayer);
}
