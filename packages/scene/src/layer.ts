import type { Color, Field, Scalar } from '@isofield/field';
import {
  type Argument,
  type Body,
  checkNames,
  checkNumber,
  type ParamSet,
  reject,
  toArgument,
  toNode,
  withParamsIn,
} from '@isofield/field/internal';
import { colorArguments, copyColor } from './color.ts';

/** Paints the whole plane by the field's value, in bands around a white edge. */
export interface DistanceFill {
  readonly type: 'distance';
  /** The distance that holds 25 bands. By default half the view's shorter side, so it follows the zoom. */
  readonly scale?: number;
}

/** What a layer is painted with. */
export type Fill = Color | DistanceFill;

/** How a layer is painted. */
export interface LayerOptions {
  /** By default each shape has its own `color`, or black. */
  readonly fill?: Fill;
  /** From 0 to 1. Default 1. */
  readonly opacity?: Scalar;
  readonly id?: string;
}

/** A field and its paint. Made by {@link layer}. */
export interface Layer extends LayerOptions {
  readonly type: 'layer';
  readonly field: Field;
}

/** What every `Layer` is underneath. */
export class LayerNode implements Layer {
  readonly type = 'layer';
  readonly field: Field;
  readonly fill?: Fill;
  readonly opacity?: Scalar;
  readonly id?: string;
  readonly root: Body;
  readonly opacityArgument: Argument;
  readonly paramSet: ParamSet;

  constructor(field: Field, options: LayerOptions) {
    this.root = toNode('layer: the first argument', field).body;
    checkNames('layer', options, ['fill', 'opacity', 'id']);
    const { fill, opacity, id } = options;
    if (id !== undefined && typeof id !== 'string') reject('layer: id', 'a string', id);
    this.field = field;
    this.fill = fill === undefined ? undefined : copyFill(fill);
    this.opacity = opacity;
    this.id = id;
    this.opacityArgument = toArgument(
      'layer: opacity',
      { min: 0, max: 1 },
      opacity === undefined ? 1 : opacity,
    );
    this.paramSet = withParamsIn([fill, opacity], this.root.paramSet);
    Object.freeze(this);
  }
}

/** Whether a fill is more than one colour. */
export function isDistanceFill(fill: Fill | undefined): fill is DistanceFill {
  return typeof fill === 'object' && fill !== null && 'type' in fill;
}

function copyFill(fill: Fill): Fill {
  if (!isDistanceFill(fill)) {
    colorArguments('layer: fill', fill);
    return copyColor(fill);
  }
  if (fill.type !== 'distance') reject('layer: fill.type', '"distance"', fill.type);
  checkNames('layer: fill', fill, ['type', 'scale']);
  if (fill.scale !== undefined) checkNumber('layer: fill.scale', { min: 1e-18 }, fill.scale);
  return Object.freeze({ ...fill });
}

/** Gives a field its paint. */
export function layer(field: Field, options: LayerOptions = {}): Layer {
  return new LayerNode(field, options);
}
