import { type Field, intersect, subtract, union } from '@isofield/field';
import { isColorValue } from '@isofield/field/internal/graph';
import { parseColor } from './color.ts';
import { GroupNode, type Member, SHADOW_ID, unite } from './group.ts';
import type { LayerNode } from './layer.ts';
import { placedLayers } from './members.ts';
import { type Drawing, toScene } from './scene.ts';
import { MASK_WEIGHTS } from './steps/groups.ts';

/**
 * What a drawing covers, and so what is cut or baked: its silhouette, with each layer kept within its `clip` and `mask`,
 * and without the shadows of an SVG file's filters.
 */
export function footprint(drawing: Drawing): Field {
  return footprintOfAll(toScene(drawing).layers);
}

const footprintOfAll = (members: readonly Member[]): Field =>
  unite(members.filter(({ options }) => options.id !== SHADOW_ID).map(footprintOf));

function footprintOf(member: Member): Field {
  if (member instanceof GroupNode) return throughGroup(member, footprintOfAll(member.children));
  return member.options.clip ? intersect([member.field, member.options.clip]) : member.field;
}

/** What is left of a field within a group, in the coordinates of the group's parent. */
function throughGroup(group: GroupNode, field: Field): Field {
  const { mask, maskMode } = group.options;
  if (!mask) return group.enclose([field]);
  return group.enclose([intersect([field, maskMode === 'luminance' ? brightPart(mask) : footprintOf(mask)])]);
}

/** A dark layer of a mask takes away from the bright ones below it. */
function brightPart(mask: Member): Field {
  return placedLayers({ layers: [mask] }).reduce((below, { layer, groups }) => {
    const field = groups.reduceRight((inner, group) => throughGroup(group, inner), footprintOf(layer));
    return isDark(layer) ? subtract(below, field) : union([below, field]);
  }, union([]));
}

/** Whether a layer has one fixed colour, which is mostly opaque and under half as bright as white. */
function isDark({ options: { fill }, field }: LayerNode): boolean {
  const color = fill ?? (field.operands.length === 0 ? (field.options.color ?? 'black') : undefined);
  if (!isColorValue(color)) return false;
  const channels = parseColor('layer: fill', color);
  const luminance = channels.reduce((sum, channel, at) => sum + channel * MASK_WEIGHTS.luminance[at], 0);
  return channels[3] >= 0.5 && luminance < 0.5;
}
