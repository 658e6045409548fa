import { type Color, type Field, intersect, type Param, union } from '@isofield/field';
import { checkNames, reject } from '@isofield/field/internal/checks';
import { type Argument, withParamsOf } from '@isofield/field/internal/graph';
import { checkNodeCount } from '@isofield/field/internal/options';
import { Node } from '@isofield/field/internal/tree';
import { colorArguments, copyColor } from './color.ts';
import { type Layer, LayerNode } from './layer.ts';

/** What a scene has besides its layers. */
export interface SceneOptions {
  /** What lies under all the layers. Default: transparent. */
  readonly background?: Color;
}

/** Layers, from the bottom up. Made by {@link scene}. */
export interface Scene extends SceneOptions {
  /** Tells it from a field or a layer. */
  readonly type: 'scene';
  /** From the bottom up. A bare field has become a layer. */
  readonly layers: readonly Layer[];
  /** Every parameter in the scene, by name. */
  readonly params: ReadonlyMap<string, Param>;
}

/** Anything that can be drawn. A bare field is one layer in its shapes' own colours. */
export type Drawing = Scene | Layer | Field;

/** What every `Scene` is underneath. */
export class SceneNode implements Scene {
  readonly type = 'scene';
  readonly layers: readonly LayerNode[];
  readonly background?: Color;
  readonly backgroundArguments: readonly Argument[];
  readonly params: ReadonlyMap<string, Param>;
  /** Nodes in all layers, with the parameters at their defaults. */
  readonly size: number;

  constructor(layers: readonly (Layer | Field)[], options: SceneOptions) {
    if (!Array.isArray(layers)) reject('scene: the first argument', 'a list of layers', layers);
    checkNames('scene', options, ['background']);
    const { background } = options;
    this.backgroundArguments = colorArguments(
      'scene: background',
      background === undefined ? [0, 0, 0, 0] : background,
    );
    this.background = background && copyColor(background);
    this.layers = Object.freeze(
      Array.from(layers, (item, index) => {
        if (item instanceof LayerNode) return item;
        if (item instanceof Node) return new LayerNode(item as Field, {});
        return reject(`scene: item ${index}`, 'a layer or a field', item);
      }),
    );
    this.size = this.layers.flatMap(({ uses }) => uses).reduce((sum, { size }) => sum + size, 0);
    checkNodeCount('scene', this.size);
    this.params = this.layers.reduce(
      (set, { paramSet }) => set.merge(paramSet),
      withParamsOf(this.backgroundArguments),
    ).byName;
    Object.freeze(this);
  }
}

/** Stacks layers, the first at the bottom. */
export function scene(layers: readonly (Layer | Field)[], options: SceneOptions = {}): Scene {
  return new SceneNode(layers, options);
}

/** Any drawing as a scene. */
export function toScene(drawing: Drawing): SceneNode {
  if (drawing instanceof SceneNode) return drawing;
  if (drawing instanceof LayerNode || drawing instanceof Node)
    return new SceneNode([drawing as Layer | Field], {});
  return reject('The drawing', 'a scene, a layer or a field', drawing);
}

/** The union of all layers' fields. */
export function silhouette(drawing: Drawing): Field {
  const fields = toScene(drawing).layers.map(({ field }) => field);
  return fields.length === 1 ? fields[0] : union(fields);
}

/** What a drawing covers, and so what is cut or baked: its silhouette, with each layer kept within its `clip`. */
export function footprint(drawing: Drawing): Field {
  const fields = toScene(drawing).layers.map(({ field, clip }: Layer) =>
    clip ? intersect([field, clip]) : field,
  );
  return fields.length === 1 ? fields[0] : union(fields);
}
