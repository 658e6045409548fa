import {
  type Field,
  intersect,
  type Param,
  type Point,
  rotate,
  type Scalar,
  scale,
  transform,
  translate,
  union,
} from '@isofield/field';
import { reject } from '@isofield/field/internal/checks';
import { ParamSet } from '@isofield/field/internal/graph';
import { checkNodeCount } from '@isofield/field/internal/options';
import { type Body, Node, toNode } from '@isofield/field/internal/tree';
import { type Layer, LayerNode, sizeOfAll } from './layer.ts';
import { checkNesting, type Nesting, nestingOf } from './nesting.ts';
import { PaintChecker } from './paint/check.ts';
import { GROUP } from './paint/declarations.ts';
import type { BlendMode } from './paint/effects.ts';

/** Where a group stands, and how it joins what is below. */
export interface GroupOptions {
  /** What picking lists in `path`. */
  readonly id?: string;
  /** Where its origin goes. This acts last. Default: the origin. */
  readonly center?: Point;
  /** Radians about its origin, clockwise on screen. Default 0. */
  readonly rotation?: Scalar;
  /** One factor, or one for each axis. This acts first, and 0 draws nothing. Default 1. */
  readonly scale?: Scalar | Point;
  /** `[a, b, c, d, e, f]`, as in canvas, in place of `center`, `rotation` and `scale`. */
  readonly matrix?: readonly [Scalar, Scalar, Scalar, Scalar, Scalar, Scalar];
  /** From 0 to 1, for all of its children as one picture. Default 1. */
  readonly opacity?: Scalar;
  /** How that picture mixes with what is below. Default: each child mixes by itself. */
  readonly blendMode?: BlendMode;
  /** It shows only inside this field, which is in the group's own coordinates. */
  readonly clip?: Field;
  /** It shows only as much as this drawing does, which is in the group's own coordinates. */
  readonly mask?: Layer | Field | { readonly type: 'scene'; readonly layers: readonly Layer[] };
  /** What is read of the mask. Default `alpha`. */
  readonly maskMode?: 'alpha' | 'luminance';
  /** A Gaussian's standard deviation. It acts before `clip`, `mask` and `opacity`. Default: none. */
  readonly blur?: Scalar;
}

/** Layers that move, fade and are clipped as one. Made by {@link group}. */
export interface Group extends Layer {
  /** Its silhouette in its parent's coordinates, cut by its `clip`. */
  readonly field: Field;
  /** From the bottom up. A bare field has become a layer. */
  readonly children: readonly Layer[];
  /** The options that it was given. Its `mask` has become a layer or a group. */
  readonly options: GroupOptions & { readonly mask?: Layer };
}

/** The id of a group that an SVG filter made as a shadow. Like any shadow, it is not cut or picked. No element has an id with a space. */
export const SHADOW_ID = 'filter shadow';

/** What a scene or a group holds. */
export type Member = LayerNode | GroupNode;

/** What every `Group` is underneath. */
export class GroupNode implements Group {
  readonly type = 'layer';
  readonly children: readonly Member[];
  readonly options: GroupOptions & { readonly mask?: Member };
  readonly id: string | undefined;
  readonly opacity: Scalar | undefined;
  readonly blendMode: BlendMode | undefined;
  readonly paramSet: ParamSet;
  /** Nodes in all that it draws, with the parameters at their defaults. */
  readonly size: number;
  readonly nesting: Nesting;
  /** The fields that it evaluates itself: its clip, and those that its opacity reads. */
  readonly uses: readonly Body[];
  #field: Field | undefined;

  /** `owner` names it in errors. */
  constructor(children: readonly (Layer | Field)[], given: GroupOptions, owner = 'group') {
    this.children = toMembers(owner, children);
    const checker = new PaintChecker(paramsOfMembers(this.children), toMask);
    const options: GroupNode['options'] = checker.copyOptions(`${owner}: `, GROUP, given);
    const { clip, mask, matrix } = options;
    const rival = matrix && (['center', 'rotation', 'scale'] as const).find((name) => name in options);
    if (rival) throw new TypeError(`${owner}: give either matrix or ${rival}. For both, use two groups`);
    if (mask?.nesting.backdrops)
      throw new TypeError(`${owner}: nothing lies below a mask, so its layers can't have a backdrop`);
    this.options = options;
    ({ id: this.id, opacity: this.opacity, blendMode: this.blendMode } = options);
    this.paramSet = checker.paramSet;
    this.uses = [...(clip ? [toNode(owner, clip).body] : []), ...(checker.fieldsRead ?? [])];
    this.size = 1 + sizeOfAll(this.children) + sizeOfAll(this.uses) + (mask?.size ?? 0);
    checkNodeCount(owner, this.size);
    this.nesting = checkNesting(owner, nestingOf(this.children, options));
    if (new.target === GroupNode) Object.freeze(this);
  }

  get params(): ReadonlyMap<string, Param> {
    return this.paramSet.byName;
  }

  /** Built when it is first asked for, since drawing has no use for it. */
  get field(): Field {
    this.#field ??= this.enclose(this.children.map(({ field }) => field));
    return this.#field;
  }

  /** Unites fields that are in its own coordinates, cuts them by its clip, and takes them to its parent's. */
  enclose(fields: readonly Field[]): Field {
    const { clip } = this.options;
    const whole = unite(fields);
    return this.place(clip ? intersect([whole, clip]) : whole);
  }

  /** Takes a field from its own coordinates to its parent's. */
  place(field: Field): Field {
    const { options } = this;
    if (options.matrix) return transform(field, options.matrix);
    const scaled = options.scale === undefined ? field : scale(field, options.scale);
    const turned = options.rotation === undefined ? scaled : rotate(scaled, options.rotation);
    return options.center === undefined ? turned : translate(turned, options.center);
  }
}

export const unite = (fields: readonly Field[]): Field => (fields.length === 1 ? fields[0] : union(fields));

export const paramsOfMembers = (members: readonly Member[], set = ParamSet.none): ParamSet =>
  members.reduce((sum, { paramSet }) => sum.merge(paramSet), set);

function toMember(subject: string, item: unknown): Member {
  if (item instanceof LayerNode || item instanceof GroupNode) return item;
  if (item instanceof Node) return new LayerNode(item as Field, {});
  if ((item as { type?: unknown })?.type === 'scene')
    throw new TypeError(`${subject} is a scene. To nest its layers, write group(itsName.layers)`);
  return reject(subject, 'a layer, a group or a field', item);
}

/** Checks the first argument of `scene` or `group`. */
export function toMembers(owner: string, items: readonly (Layer | Field)[]): readonly Member[] {
  if (!Array.isArray(items)) reject(`${owner}: the first argument`, 'a list of layers', items);
  return Object.freeze(Array.from(items, (item, index) => toMember(`${owner}: item ${index}`, item)));
}

/** A scene can't be named here, since it is made of groups. It says itself how it becomes one. */
function toMask(subject: string, drawing: unknown): Member {
  return (drawing as { toGroup?(): GroupNode })?.toGroup?.() ?? toMember(subject, drawing);
}

/**
 * Makes one layer of several. Their gradients, strokes and effects move and scale with it.
 *
 * @example group([frame, icon, label], { center: [200, 80], scale: press, opacity: 0.5, id: 'fire' })
 */
export function group(children: readonly (Layer | Field)[], options: GroupOptions = {}): Group {
  return new GroupNode(children, options);
}

/** Whether one of a scene's layers is a group. */
export function isGroup(layer: unknown): layer is Group {
  return layer instanceof GroupNode;
}
