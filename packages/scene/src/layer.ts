import type { Field, Param, Params } from '@isofield/field';
import { type ParamSet, readArgument } from '@isofield/field/internal/graph';
import { type Body, checkReach, isCutOff, toNode } from '@isofield/field/internal/tree';
import { FLAT, GLASS, type Nesting } from './nesting.ts';
import { PaintChecker } from './paint/check.ts';
import { EDGE_EFFECTS, LAYER } from './paint/declarations.ts';
import { type LayerOptions, listOf } from './paint/effects.ts';
import { isDistanceFill } from './paint/fills.ts';
import { ENDLESS_REACH, passesOf } from './steps/passes.ts';

/** A field and its paint. Made by {@link layer}. */
export interface Layer extends LayerOptions {
  /** Tells it from a field or a scene. */
  readonly type: 'layer';
  /** The shape that is painted. */
  readonly field: Field;
  /** Every parameter of the field and the paint, by name. */
  readonly params: ReadonlyMap<string, Param>;
}

/** What every `Layer` is underneath. Its options are also members of its own. */
export class LayerNode implements Layer {
  readonly type = 'layer';
  readonly field: Field;
  /** The options that were given, checked and copied. */
  readonly options: LayerOptions;
  readonly root: Body;
  readonly paramSet: ParamSet;
  /** The fields that are evaluated to paint it. Each shadow is another use of its own, and of those that its paint reads. */
  readonly uses: readonly Body[];
  readonly size: number;
  /** Whether any number of its paint varies across the picture. */
  readonly paintVaries: boolean;

  constructor(field: Field, given: LayerOptions) {
    this.root = toNode('layer: the first argument', field).body;
    this.field = field;
    const checker = new PaintChecker(this.root.paramSet);
    this.options = checker.copyOptions('layer: ', LAYER, given);
    this.paramSet = checker.paramSet;
    this.paintVaries = checker.fieldsRead !== undefined;
    const { fill, stroke, shadow, innerShadow, clip } = this.options;
    const needless = isDistanceFill(fill) && EDGE_EFFECTS.find((name) => name in this.options);
    if (needless)
      throw new TypeError(
        `layer: a distance fill covers the whole plane, so put the ${needless} on another layer`,
      );
    if (new Set(listOf(stroke).map(({ units = 'world' }) => units)).size > 1)
      throw new TypeError(
        'layer: all strokes of one layer must have the same units. Put the others on another layer',
      );
    const shadows = [...listOf(shadow), ...listOf(innerShadow)].map(() => this.root);
    this.uses = [this.root, ...shadows, ...(clip ? [toNode('layer: clip', clip).body] : [])];
    if (checker.fieldsRead)
      this.uses = this.uses.concat(...Array(shadows.length + 1).fill([...checker.fieldsRead]));
    for (const used of this.uses) used.needsCell?.refuseCell('layer');
    this.size = sizeOfAll(this.uses);
    checkPaintReach(this, undefined);
    Object.freeze(Object.assign(this, this.options));
  }

  get params(): ReadonlyMap<string, Param> {
    return this.paramSet.byName;
  }

  get nesting(): Nesting {
    return this.options.backdrop ? GLASS : FLAT;
  }
}

/** How many nodes some fields or layers have together. */
export const sizeOfAll = (parts: readonly { readonly size: number }[]): number =>
  parts.reduce((sum, { size }) => sum + size, 0);

/** Throws if a layer's paint reaches further from the edge than a texture in its field was baked for. */
export function checkPaintReach(layer: LayerNode, params: Params | undefined): void {
  if (!isCutOff(layer.root)) return;
  for (const { purpose, outside, inside } of passesOf(layer.options, layer.field)) {
    if (purpose === 'clip') continue;
    const lengths = [readArgument(outside, params), readArgument(inside, params)] as const;
    if (Math.max(...lengths) >= ENDLESS_REACH)
      throw new RangeError(
        'layer: a width of the paint varies with no limit, but a baked texture reaches only so far from its edge. Hold the width with clamp',
      );
    checkReach('layer: the paint', layer.root, lengths, params);
  }
}

/**
 * Gives a field its paint.
 *
 * @example layer(star, { fill: 'gold', stroke: { color: 'white', width: 2 }, shadow: { offset: [0, 4] } })
 */
export function layer(field: Field, options: LayerOptions = {}): Layer {
  return new LayerNode(field, options);
}
