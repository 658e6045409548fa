import type { Bounds } from '@isofield/field';
import { type Matrix, multiply, overlap } from '@isofield/field/internal/geometry';
import type { Element } from '../document/element.ts';
import { clip, isolate } from '../paint/compositing.ts';
import { checkSize, type Draft, rgbaOf } from '../paint/drafts.ts';
import { boxRegion } from '../paint/regions.ts';
import { templatesOf, withTemplates } from '../paint/templates.ts';
import type { Filter } from '../style/filters.ts';
import type { Builder } from '../tree/building.ts';
import { areaOfEffect, unitsOf } from '../tree/clips.ts';
import { boxAt, hasArea, type Item, type Place, sizeOf } from '../tree/item.ts';
import { lengthsOf, measureAt } from '../tree/lengths.ts';
import { applyMatrix, type ColorMatrix, hueRotate, linear, saturate, sepia } from './color-matrices.ts';
import { PRIMITIVES } from './primitives.ts';
import { blurred, NOTHING, type Result, stacked, tinted, Undrawable, withShadow } from './results.ts';

type Drafts = readonly Draft[];

const atMostOne = (amount: number) => Math.min(amount, 1);

/** CSS's functions on colours. */
const MATRICES: Record<Extract<Filter, { amount: number }>['name'], (amount: number) => ColorMatrix> = {
  brightness: (amount) => linear(amount),
  contrast: (amount) => linear(amount, (1 - amount) / 2),
  grayscale: (amount) => saturate(1 - atMostOne(amount)),
  'hue-rotate': hueRotate,
  invert: (amount) => linear(1 - 2 * atMostOne(amount), atMostOne(amount)),
  opacity: (amount) => linear(1, 0, atMostOne(amount)),
  saturate: (amount) => saturate(amount),
  sepia: (amount) => sepia(atMostOne(amount)),
};

/** An item's picture after its `filter`. `matrix` takes the item to the scene. */
export function applyFilters(builder: Builder, item: Item, matrix: Matrix, picture: Drafts): Drafts {
  return item.style.filter.reduce((drafts, filter) => {
    builder.report.spend('filtering', checkSize(drafts) + 1);
    if (filter.name !== 'url')
      return applyFunction(builder, filter, item, matrix, { drafts, hasSource: true }).drafts;
    const element = builder.document.follow(item.element, filter.reference, ['filter']);
    try {
      return element ? applyElement(builder, element, item, matrix, drafts) : drafts;
    } catch (error) {
      if (!(error instanceof Undrawable)) throw error;
      builder.report.warn(element, `the filter is left out, since it has ${error.message}`);
      return drafts;
    }
  }, isolate(picture));
}

function applyFunction(
  { report }: Builder,
  filter: Exclude<Filter, { name: 'url' }>,
  item: Item,
  matrix: Matrix,
  input: Result,
): Result {
  if ('amount' in filter)
    return applyMatrix(input, MATRICES[filter.name](filter.amount), {
      isLinear: false,
      report,
      warn: (message) => report.warn(item.element, message),
    });
  const [x = 0, y = 0, spread = 0] = filter.lengths.map((length) => measureAt(item, length));
  if (filter.name === 'blur') return blurred(input, matrix, x, x);
  const color = rgbaOf(filter.color === 'currentcolor' ? item.style.color : filter.color);
  return withShadow(input, matrix, [x, y], [spread, spread], color);
}

function applyElement(builder: Builder, own: Element, item: Item, matrix: Matrix, drafts: Drafts): Drafts {
  const { styles, report } = builder;
  const element = withTemplates(templatesOf(builder, own));
  const place = { element, style: styles.of(own), viewport: item.viewport };
  const area = areaOfEffect(builder, place, item, element.attributes.filterUnits);
  if (!hasArea(area)) return [];
  const whole = boxRegion(area, matrix);
  const units = unitsOf(item, element.attributes.primitiveUnits);
  const source: Result = { drafts: clip(drafts, whole), hasSource: true };
  const results = new Map<string | undefined, Result>();
  const mixed = new Set<Result>();
  let last: Result | undefined;

  function resultNamed(name = ''): Result {
    if (name === 'SourceGraphic') return source;
    if (name === 'SourceAlpha') return tinted(source, [0, 0, 0, 1]);
    if (name === 'FillPaint' || name === 'StrokePaint') throw new Undrawable(`the input ${name}`);
    // No browser fills these.
    if (name === 'BackgroundImage' || name === 'BackgroundAlpha') return NOTHING;
    return results.get(name) ?? last ?? source;
  }

  for (const child of element.children.filter(({ name }) => name.startsWith('fe'))) {
    const primitive = PRIMITIVES.get(child.name);
    if (!primitive) throw new Undrawable(`an <${child.name}>`);
    report.spendOnElement(child);
    const style = styles.of(child);
    const part = subregionOf(builder, { ...place, element: child }, element, units, area);
    const region = part ? boxRegion(part, matrix) : whole;
    let isMixed = false;
    const result = primitive({
      element: child,
      style,
      report,
      isLinear: style['color-interpolation-filters'] === 'linearrgb',
      matrix: multiply(matrix, units),
      region,
      input(name = 'in', of = child) {
        const input = resultNamed(of.attributes[name]);
        report.spend('filtering', checkSize(input.drafts) + 1);
        isMixed ||= mixed.has(input);
        return input;
      },
      warn: (message) => report.warn(child, message),
      mixesInSRGB() {
        isMixed = true;
      },
    });
    const canSpill = part || /^fe(Offset|GaussianBlur|DropShadow|Morphology)$/.test(child.name);
    last = canSpill ? { ...result, drafts: clip(result.drafts, region), flood: undefined } : result;
    if (isMixed && last.hasSource) mixed.add(last);
    if (child.attributes.result) results.set(child.attributes.result, last);
  }
  if (last && mixed.has(last)) report.warn(own, 'its colours mix in sRGB, and not in linear RGB');
  return last ? stacked([last]).drafts : [];
}

/** The part of the filter's area that a primitive keeps to, if it names one. */
function subregionOf(
  { report }: Builder,
  place: Place,
  filter: Element,
  units: Matrix,
  area: Bounds,
): Bounds | undefined {
  const isRelative = filter.attributes.primitiveUnits === 'objectBoundingBox';
  const length = lengthsOf(isRelative ? { ...place, viewport: [1, 1] } : place, report);
  const given = ['x', 'y', 'width', 'height'].map(length);
  if (given.every((own) => own === undefined)) return undefined;
  const usual = [area[0], area[1], ...sizeOf(area)];
  const scaled = [units[0], units[3], units[0], units[3]];
  const [x, y, width, height] = given.map((own, at) =>
    own === undefined ? usual[at] : own * scaled[at] + (units[4 + at] ?? 0),
  );
  return overlap(boxAt(x, y, width, height), area);
}
