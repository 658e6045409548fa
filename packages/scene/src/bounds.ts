import { type Bounds, bounds, type Field, type Params } from '@isofield/field';
import {
  EVERYWHERE,
  enclose,
  isEmpty,
  mapBox,
  NOWHERE,
  overlap,
  pad,
} from '@isofield/field/internal/geometry';
import { ParamSet, readArgument, withParamsOf } from '@isofield/field/internal/graph';
import { toNode } from '@isofield/field/internal/tree';
import { GroupNode, type Member } from './group.ts';
import type { Layer } from './layer.ts';
import { allMembers } from './members.ts';
import { paintArguments } from './paint/arguments.ts';
import { GROUP } from './paint/declarations.ts';
import { paramsOf } from './params.ts';
import { groupMapping, transformsOf } from './placement.ts';
import { ENDLESS_REACH, passesOf } from './steps/passes.ts';

/** How many standard deviations a blur reaches. What it would spread further is under half of 1/255. */
export const BLUR_REACH = 3;

const boundsAt = (field: Field, level: number, params: Params) =>
  level < ENDLESS_REACH ? bounds(field, { level, params: paramsOf(field, params) }) : EVERYWHERE;

/**
 * A box around all that a layer or a group paints: strokes, glows, shadows and blur too, and only within its clip and
 * mask. A distance fill counts as its field. `pixel` is a pixel's width, for a stroke that is measured in them.
 * With `skipsEndless`, layers that have no end are left out.
 */
export function paintBounds(layer: Layer, params: Params, pixel = 0, skipsEndless = false): Bounds {
  const isGroup = layer instanceof GroupNode;
  const box = isGroup ? groupBounds(layer, params, pixel, false) : layerBounds(layer, params, pixel);
  if (!skipsEndless || isEmpty(box) || box.every(Number.isFinite)) return box;
  // Only now, since a clip may give an endless child an end.
  return isGroup ? groupBounds(layer, params, pixel, true) : NOWHERE;
}

function layerBounds(layer: Layer, params: Params, pixel: number): Bounds {
  let box = NOWHERE;
  // From the body back, so that the clip comes last.
  for (const { purpose, field, outside, pixelReach } of passesOf(layer, layer.field).reverse()) {
    if (purpose === 'innerShadow') continue;
    const own = boundsAt(
      field,
      readArgument(outside, params) + pixel * readArgument(pixelReach[1], params),
      params,
    );
    box = purpose === 'clip' ? overlap(box, own) : enclose(box, own);
  }
  return box;
}

function groupBounds(group: GroupNode, params: Params, pixel: number, skipsEndless: boolean): Bounds {
  const { clip, mask, blur } = group.options;
  const { forward, scale, isFlat } = groupMapping(group, params);
  if (isFlat) return NOWHERE;
  const boxes = group.children.map((child) => paintBounds(child, params, pixel / scale, skipsEndless));
  const reach = BLUR_REACH * readArgument(paintArguments(GROUP.blur, blur)[0], params);
  let box = pad(boxes.reduce(enclose, NOWHERE), reach, reach);
  if (clip) box = overlap(box, boundsAt(clip, 0, params));
  if (mask) box = overlap(box, paintBounds(mask, params, pixel / scale));
  return isEmpty(box) ? NOWHERE : mapBox(forward, box);
}

/** The parameters that can change that box. Those of a fill or an opacity can't. */
export function paramsOfBounds(layer: Member): ParamSet {
  let set = ParamSet.none;
  for (const member of allMembers([layer])) {
    if (member instanceof GroupNode) {
      for (const { paramSet } of [...member.uses, ...transformsOf(member)]) set = set.merge(paramSet);
      set = withParamsOf(paintArguments(GROUP.blur, member.options.blur), set);
    } else {
      for (const { field, outside, pixelReach } of passesOf(member.options, member.field))
        set = withParamsOf([outside, pixelReach[1]], set.merge(toNode('layer', field).paramSet));
    }
  }
  return set;
}
