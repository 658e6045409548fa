import type { FillRule } from '@isofield/field';
import { IDENTITY, type Matrix, multiply } from '@isofield/field/internal/geometry';
import { contoursOfPath } from '../../contours.ts';
import type { PathStroke } from '../../options.ts';
import type { FitOptions } from '../../subpaths.ts';
import { applyFilters } from '../filters/apply.ts';
import { inLinearLight, recolor } from '../filters/colors.ts';
import type { Style } from '../style/properties.ts';
import type { Builder } from '../tree/building.ts';
import { determinantOf, hasArea, type Item } from '../tree/item.ts';
import { blend, clip, crop, fade, isolate, mask } from './compositing.ts';
import { Copies } from './copies.ts';
import { type Draft, isFlat, isOpaque, isSameInk, rgbaOf, type ShapeDraft } from './drafts.ts';
import { GRADIENTS, gradientInk } from './gradients.ts';
import { imageDrafts } from './images.ts';
import { patternDrafts } from './patterns.ts';
import { boxRegion, cut, merge, type Region, regionOf, unite } from './regions.ts';
import { strokeOf } from './strokes.ts';

type Drafts = readonly Draft[];

const PAINT_SERVERS = [...GRADIENTS, 'pattern'];

/** Turns items into drafts. Each `matrix` leads to the scene's units, in which all geometry is built. */
export class Painter {
  readonly #copies = new Copies();

  /** `pixel` is the size of the file's pixel in the scene's units. */
  constructor(
    readonly builder: Builder,
    readonly pixel: number,
    readonly fit: FitOptions,
  ) {}

  paint(item: Item, outer: Matrix = IDENTITY, context?: Style): Drafts {
    return this.builder.report.attempt(item.element, () => this.#paintItem(item, outer, context)) ?? [];
  }

  /** In SVG's order: the filter, the clip path, the mask, and last the opacity and the blend mode. */
  #paintItem(item: Item, outer: Matrix, outerContext?: Style): Drafts {
    const { style, context = outerContext } = item;
    const matrix = multiply(outer, item.matrix);
    if (determinantOf(matrix) === 0 || style.opacity === 0) return [];
    let drafts = this.#contentOf(item, matrix, context);
    if (item.crop && drafts.length > 0) drafts = crop(drafts, boxRegion(item.crop, matrix));
    if (style.filter.length > 0) drafts = applyFilters(this.builder, item, matrix, drafts);
    if (drafts.length === 0) return drafts;
    if (item.clip) drafts = clip(isolate(drafts), this.#clipRegion(item.clip, matrix));
    if (item.mask) drafts = this.#masked(drafts, item.mask, matrix);
    if (style.isolation === 'isolate') drafts = isolate(drafts);
    return blend(fade(drafts, style.opacity), style['mix-blend-mode']);
  }

  #contentOf(item: Item, matrix: Matrix, context?: Style): Drafts {
    const { element, image, segments, children } = item;
    const embedded = this.builder.embedded.get(element);
    if (image) return imageDrafts(item, image, matrix);
    const painter = embedded ? new Painter(embedded, this.pixel, this.fit) : this;
    const ofChildren = () => children.flatMap((child) => painter.paint(child, matrix, context));
    if (segments) return this.#shapeDrafts(item, matrix, ofChildren(), context);
    return embedded ? isolate(ofChildren()) : ofChildren();
  }

  #shapeDrafts(item: Item, matrix: Matrix, markers: Drafts, context?: Style): Drafts {
    const { style } = item;
    const [fill, stroke] = (['fill', 'stroke'] as const).map((part) =>
      this.#partDrafts(item, part, matrix, context),
    );
    const parts = { fill: [fill].flat(), stroke: [stroke].flat(), markers };
    const order = style['paint-order'];
    const [under, over] = [fill, stroke].map((part) => ('ink' in part && isOpaque(part) ? part : undefined));
    const areAdjacent = order[1] !== 'markers' || markers.length === 0;
    if (under && over && areAdjacent && isSameInk(under.ink, over.ink)) {
      const manner = ['both', style['fill-rule'], strokeOf(item, matrix, this.pixel, this.builder.report)];
      const both = () => merge(under.region, over.region);
      parts.fill = [{ ...under, region: this.#copies.regionOf(item.segments ?? [], matrix, manner, both) }];
      parts.stroke = [];
    }
    return order.flatMap((part) => parts[part]);
  }

  /** A list is what a pattern paints, or nothing. */
  #partDrafts(item: Item, part: 'fill' | 'stroke', matrix: Matrix, context?: Style): ShapeDraft | Drafts {
    const { element, style, id } = item;
    const { document, report } = this.builder;
    const borrowed = /^context-(fill|stroke)$/.exec(style[part].color)?.[1] as typeof part | undefined;
    const owner = borrowed ? context : style;
    const opacity = style[`${part}-opacity`];
    if (!owner || opacity === 0) return [];
    const { server: reference, color } = owner[borrowed ?? part];
    const server = reference === undefined ? undefined : document.follow(element, reference, PAINT_SERVERS);
    if (!server && (color === 'none' || color.startsWith('context-'))) return [];
    const stroke = part === 'stroke' ? strokeOf(item, matrix, this.pixel, report) : undefined;
    if (stroke?.width === 0) return [];
    const region = this.#regionOf(item, matrix, stroke ? 'nonzero' : style['fill-rule'], stroke);
    if (!hasArea(region.box) || (!stroke && region.isFlat)) return [];
    if (server?.name === 'pattern') {
      const paintTile = (tile: Item, outer: Matrix) => this.paint(tile, outer);
      return fade(patternDrafts(this.builder, server, { item, matrix, region }, paintTile), opacity);
    }
    const flat = color === 'currentcolor' ? owner.color : color;
    const ink = server ? gradientInk(this.builder, server, item, matrix, region.box) : flat;
    if (ink === undefined || (isFlat(ink) && rgbaOf(ink)[3] === 0)) return [];
    return { region, ink, id, opacity, blendMode: 'normal' };
  }

  #regionOf({ segments = [] }: Item, transform: Matrix, rule?: FillRule, stroke?: PathStroke): Region {
    return this.#copies.regionOf(segments, transform, [rule, stroke], () =>
      regionOf(contoursOfPath(segments, { ...this.fit, stroke, transform }), rule),
    );
  }

  /** The area of a clip path, or of one of its members. Their paint plays no part. */
  #clipRegion(item: Item, outer: Matrix): Region {
    const matrix = multiply(outer, item.matrix);
    if (determinantOf(matrix) === 0) return unite([]);
    let region = item.segments
      ? this.#regionOf(item, matrix, item.style['clip-rule'])
      : unite(item.children.map((child) => this.#clipRegion(child, matrix)));
    if (item.clip) region = cut(region, this.#clipRegion(item.clip, matrix));
    return item.crop ? cut(region, boxRegion(item.crop, matrix)) : region;
  }

  #masked(drafts: Drafts, item: Item, matrix: Matrix): Drafts {
    const { 'mask-type': mode, 'color-interpolation': space } = item.style;
    const painted = isolate(this.paint(item, matrix));
    const isLinear = mode === 'luminance' && space === 'linearrgb';
    return mask(drafts, {
      mode,
      drafts: isLinear ? recolor(painted, inLinearLight, this.builder.report) : painted,
    });
  }
}
