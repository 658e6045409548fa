import { type Color, type Field, invert, type Param, union } from '@isofield/field';
import { checkNames, reject } from '@isofield/field/internal/checks';
import { type Argument, type ParamSet, withParamsOf } from '@isofield/field/internal/graph';
import { checkNodeCount } from '@isofield/field/internal/options';
import { Node } from '@isofield/field/internal/tree';
import { colorArguments, copyColor } from './color.ts';
import { GroupNode, type Member, paramsOfMembers, toMembers, unite } from './group.ts';
import { type Layer, LayerNode, sizeOfAll } from './layer.ts';
import { checkNesting, type Nesting, nestingOf } from './nesting.ts';

/** What a scene has besides its layers. */
export interface SceneOptions {
  /** What lies under all the layers. Default: transparent. */
  readonly background?: Color;
}

/** Layers, from the bottom up. Made by {@link scene}. */
export interface Scene extends SceneOptions {
  /** Tells it from a field or a layer. */
  readonly type: 'scene';
  /** From the bottom up. A bare field has become a layer, and a group is one layer. */
  readonly layers: readonly Layer[];
  /** Every parameter in the scene, by name. */
  readonly params: ReadonlyMap<string, Param>;
}

/** Anything that can be drawn. A bare field is one layer in its shapes' own colours. */
export type Drawing = Scene | Layer | Field;

/** What every `Scene` is underneath. */
export class SceneNode implements Scene {
  readonly type = 'scene';
  readonly layers: readonly Member[];
  readonly background?: Color;
  readonly backgroundArguments: readonly Argument[];
  readonly paramSet: ParamSet;
  readonly params: ReadonlyMap<string, Param>;
  /** Nodes in all layers, with the parameters at their defaults. */
  readonly size: number;
  readonly nesting: Nesting;

  constructor(layers: readonly (Layer | Field)[], options: SceneOptions) {
    this.layers = toMembers('scene', layers);
    checkNames('scene', options, ['background']);
    const { background } = options;
    this.backgroundArguments = colorArguments(
      'scene: background',
      background === undefined ? [0, 0, 0, 0] : background,
    );
    this.background = background && copyColor(background);
    this.size = sizeOfAll(this.layers);
    checkNodeCount('scene', this.size);
    this.nesting = checkNesting('scene', nestingOf(this.layers));
    this.paramSet = paramsOfMembers(this.layers, withParamsOf(this.backgroundArguments));
    this.params = this.paramSet.byName;
    Object.freeze(this);
  }

  /** The same picture, with the background as a layer that has no end. */
  toGroup(): GroupNode {
    const below = this.background ? [new LayerNode(invert(union([])), { fill: this.background })] : [];
    return new GroupNode([...below, ...this.layers], {});
  }
}

/** Stacks layers, the first at the bottom. */
export function scene(layers: readonly (Layer | Field)[], options: SceneOptions = {}): Scene {
  return new SceneNode(layers, options);
}

/** Any drawing as a scene. */
export function toScene(drawing: Drawing): SceneNode {
  if (drawing instanceof SceneNode) return drawing;
  if (drawing instanceof LayerNode || drawing instanceof GroupNode || drawing instanceof Node)
    return new SceneNode([drawing as Layer | Field], {});
  return reject('The drawing', 'a scene, a layer or a field', drawing);
}

/** The union of all layers' fields. */
export function silhouette(drawing: Drawing): Field {
  return unite(toScene(drawing).layers.map(({ field }) => field));
}
