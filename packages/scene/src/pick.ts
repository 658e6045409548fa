import { evaluate, type Field, type Params } from '@isofield/field';
import { type Argument, readArgument, spatialOf } from '@isofield/field/internal/graph';
import { nearestId } from '@isofield/field/internal/tree';
import { GroupNode, type Member, SHADOW_ID } from './group.ts';
import type { LayerNode } from './layer.ts';
import { listOf } from './paint/effects.ts';
import { paramsOf } from './params.ts';
import { groupMapping } from './placement.ts';
import type { Scene, SceneNode } from './scene.ts';
import { strokeLevelsOf } from './steps/passes.ts';

/** What lies at a point. At least one of `layer` and `shape` is there. */
export interface PickResult {
  /** The layer's `id` or, if it has none, that of the innermost group around it that has one. */
  readonly layer: string | undefined;
  /** The `id` of the shape that gives the point most of its colour. */
  readonly shape: string | undefined;
  /** The ids of the groups around the layer, from the outermost in. */
  readonly path: readonly string[];
}

/** A point and a pixel's width, in the coordinates of the group that it has come to. */
interface Probe {
  readonly x: number;
  readonly y: number;
  readonly pixel: number;
  readonly params: Params;
  readonly path: readonly string[];
}

/**
 * The ids at a point, from the topmost layer that has one there. A layer counts within its edge or its strokes, and
 * within every clip and mask over it. `pixel` is a pixel's width, for a stroke that is measured in them.
 */
export function pickInScene(
  scene: Scene,
  x: number,
  y: number,
  params: Params,
  pixel = 0,
): PickResult | undefined {
  for (const [{ field, options }, at] of layersAt((scene as SceneNode).layers, {
    x,
    y,
    pixel,
    params,
    path: [],
  })) {
    const layer = options.id ?? at.path.at(-1);
    const shape = nearestId(field, at.x, at.y, paramsOf(field, params));
    if (layer !== undefined || shape !== undefined) return { layer, shape, path: at.path };
  }
  return undefined;
}

const valueIn = (field: Field, { x, y, params }: Probe) => evaluate(field, x, y, paramsOf(field, params));

function numberAt(number: Argument, probe: Probe): number {
  const field = spatialOf(number)?.fieldOf(number);
  return field ? valueIn(field as Field, probe) : readArgument(number, probe.params);
}

/** The layers under a point, from the top down, each with the point as it sees it. */
function* layersAt(members: readonly Member[], outer: Probe): Generator<[LayerNode, Probe]> {
  for (const member of members.toReversed()) {
    const probe = member instanceof GroupNode ? enter(member, outer) : outer;
    const { clip } = member.options;
    if (!probe || (clip && valueIn(clip, probe) > 0)) continue;
    if (member instanceof GroupNode) {
      const { mask } = member.options;
      if (!mask || !layersAt([mask], probe).next().done) yield* layersAt(member.children, probe);
      continue;
    }
    const [length, pixels] = strokeLevelsOf(listOf(member.options.stroke)).map(([, outer]) =>
      numberAt(outer, probe),
    );
    if (valueIn(member.field, probe) <= length + pixels * probe.pixel) yield [member, probe];
  }
}

function enter(group: GroupNode, { x, y, pixel, params, path }: Probe): Probe | undefined {
  const { inverse: m, scale, isFlat } = groupMapping(group, params);
  if (isFlat || group.id === SHADOW_ID) return undefined;
  return {
    x: m[0] * x + m[2] * y + m[4],
    y: m[1] * x + m[3] * y + m[5],
    pixel: pixel / scale,
    params,
    path: group.id === undefined ? path : [...path, group.id],
  };
}
