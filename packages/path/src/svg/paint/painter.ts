import type { Bounds, FillRule } from '@isofield/field';
import { IDENTITY, type Matrix, multiply } from '@isofield/field/internal/geometry';
import type { BlendMode, Layer } from '@isofield/scene';
import { contoursOfPath } from '../../contours.ts';
import type { PathStroke } from '../../options.ts';
import type { FitOptions } from '../../subpaths.ts';
import type { Style } from '../style/properties.ts';
import type { TreeBuilder } from '../tree/builder.ts';
import { determinantOf, hasArea, type Item } from '../tree/item.ts';
import { rectangle } from '../tree/shapes.ts';
import { Copies } from './copies.ts';
import {
  clipDrafts,
  flatten,
  type Ink,
  isGradient,
  isOpaque,
  type LayerDraft,
  rgbaOf,
  stencilOf,
  toLayer,
} from './drafts.ts';
import { GRADIENTS, gradientInk } from './gradients.ts';
import { cut, merge, type Region, regionOf, unite } from './regions.ts';
import { strokeOf } from './strokes.ts';

const BLEND_MODES = new Map<string, BlendMode>([
  ['multiply', 'multiply'],
  ['screen', 'screen'],
  ['plus-lighter', 'add'],
]);

/** Turns items into layers. Each `matrix` leads to the scene's units, in which all geometry is built. */
export class Painter {
  #hasPainted = false;
  readonly #copies = new Copies();

  /** `pixel` is the size of the file's pixel in the scene's units. */
  constructor(
    readonly builder: TreeBuilder,
    readonly pixel: number,
    readonly fit: FitOptions,
  ) {}

  paint(root: Item): Layer[] {
    return this.#draftsOf(root, IDENTITY).map(toLayer);
  }

  #draftsOf(item: Item, outer: Matrix, context?: Style): LayerDraft[] {
    return this.builder.report.attempt(item.element, () => this.#paintItem(item, outer, context)) ?? [];
  }

  #paintItem(item: Item, outer: Matrix, outerContext?: Style): LayerDraft[] {
    const { style, context = outerContext } = item;
    const matrix = multiply(outer, item.matrix);
    if (determinantOf(matrix) === 0 || style.opacity === 0) return [];
    const hasBackdrop = this.#hasPainted;
    const ofChildren = () => item.children.flatMap((child) => this.#draftsOf(child, matrix, context));
    let drafts = item.segments ? this.#shapeDrafts(item, matrix, ofChildren, context) : ofChildren();
    if (drafts.length === 0) return drafts;
    for (const clip of [...this.#clipsOf(item, matrix), ...this.#stencilsOf(item, matrix)])
      drafts = clipDrafts(drafts, clip);
    this.#composite(item, drafts, hasBackdrop);
    return drafts;
  }

  /** Applies the opacity and the blend mode, which SVG gives to all of an item's paint as one picture. */
  #composite({ element, style, clip, mask }: Item, drafts: LayerDraft[], hasBackdrop: boolean): void {
    const warn = (message: string) => this.builder.report.warn(element, message);
    const { opacity, 'mix-blend-mode': mode } = style;
    const blendMode = BLEND_MODES.get(mode);
    if (!blendMode && mode !== 'normal') warn(`the blend mode ${mode} is drawn as normal`);
    const isIsolated = opacity < 1 || blendMode || clip || mask || style.isolation === 'isolate';
    if (isIsolated && hasBackdrop && drafts.some((draft) => draft.blendMode !== 'normal'))
      warn('what blends within it also blends with what lies below it');
    if (opacity === 1 && !blendMode) return;
    if (!flatten(drafts))
      warn(
        `its ${blendMode ? 'blend mode' : 'opacity'} goes to each of its parts, which differs where they overlap`,
      );
    for (const draft of drafts) {
      draft.opacity *= opacity;
      draft.blendMode = blendMode ?? draft.blendMode;
    }
  }

  #shapeDrafts(item: Item, matrix: Matrix, ofMarkers: () => LayerDraft[], context?: Style): LayerDraft[] {
    const { style } = item;
    const [fill, stroke] = (['fill', 'stroke'] as const).map((part) =>
      this.#draftOf(item, part, matrix, context),
    );
    const order = style['paint-order'];
    const areAdjacent = order[1] !== 'markers' || item.children.length === 0;
    const isOneInk =
      fill && stroke && areAdjacent && isOpaque(fill) && isOpaque(stroke) && isSameInk(fill.ink, stroke.ink);
    if (isOneInk) {
      const manner = ['both', style['fill-rule'], strokeOf(item, matrix, this.pixel, this.builder.report)];
      const both = () => merge(fill.region, stroke.region);
      fill.region = this.#copies.regionOf(item.segments ?? [], matrix, manner, both);
    }
    this.#hasPainted ||= Boolean(fill ?? stroke);
    const parts = { fill, stroke: isOneInk ? undefined : stroke, markers: ofMarkers() };
    return order.flatMap((part) => parts[part] ?? []);
  }

  #draftOf(item: Item, part: 'fill' | 'stroke', matrix: Matrix, context?: Style): LayerDraft | undefined {
    const { element, style, id } = item;
    const { document, report } = this.builder;
    const borrowed = /^context-(fill|stroke)$/.exec(style[part].color)?.[1] as typeof part | undefined;
    const owner = borrowed ? context : style;
    const opacity = style[`${part}-opacity`];
    if (!owner || opacity === 0) return undefined;
    const { server, color } = owner[borrowed ?? part];
    const gradient = server === undefined ? undefined : document.follow(element, server, GRADIENTS);
    if (!gradient && (color === 'none' || color.startsWith('context-'))) return undefined;
    const stroke = part === 'stroke' ? strokeOf(item, matrix, this.pixel, report) : undefined;
    if (stroke?.width === 0) return undefined;
    const region = this.#regionOf(item, matrix, stroke ? 'nonzero' : style['fill-rule'], stroke);
    if (!hasArea(region.box) || (!stroke && region.isFlat)) return undefined;
    const flat = color === 'currentcolor' ? owner.color : color;
    const ink = gradient ? gradientInk(this.builder, gradient, item, matrix, region.box) : flat;
    if (ink === undefined || (!isGradient(ink) && rgbaOf(ink)[3] === 0)) return undefined;
    return { region, ink, id, opacity, blendMode: 'normal', under: new Set() };
  }

  #regionOf({ segments = [] }: Item, transform: Matrix, rule?: FillRule, stroke?: PathStroke): Region {
    return this.#copies.regionOf(segments, transform, [rule, stroke], () =>
      regionOf(contoursOfPath(segments, { ...this.fit, stroke, transform }), rule),
    );
  }

  #clipsOf(item: Item, matrix: Matrix): Region[] {
    const { crop, clip } = item;
    const clips = clip ? [this.#clipRegion(clip, matrix)] : [];
    return crop ? [...clips, this.#cropRegion(item, crop, matrix)] : clips;
  }

  #cropRegion(item: Item, crop: Bounds, matrix: Matrix): Region {
    return hasArea(crop) ? this.#regionOf({ ...item, segments: rectangle(crop) }, matrix) : unite([]);
  }

  /** The area of a clip path, or of one of its members. Their paint plays no part. */
  #clipRegion(item: Item, outer: Matrix): Region {
    const matrix = multiply(outer, item.matrix);
    if (determinantOf(matrix) === 0) return unite([]);
    const region = item.segments
      ? this.#regionOf(item, matrix, item.style['clip-rule'])
      : unite(item.children.map((child) => this.#clipRegion(child, matrix)));
    return this.#clipsOf(item, matrix).reduce(cut, region);
  }

  #stencilsOf({ element, mask }: Item, matrix: Matrix): Region[] {
    if (!mask) return [];
    const stencil = stencilOf(this.#draftsOf(mask, matrix), mask.style['mask-type']);
    if (!stencil) this.builder.report.warn(element, 'its mask is left out, since it is not a plain cut-out');
    return stencil ? [stencil] : [];
  }
}

function isSameInk(a: Ink, b: Ink): boolean {
  const spell = (ink: Ink) => JSON.stringify(isGradient(ink) ? ink : rgbaOf(ink));
  return spell(a) === spell(b);
}
