import type { Bounds } from '@isofield/field';
import { IDENTITY, type Matrix, mapBox } from '@isofield/field/internal/geometry';
import type { Element } from '../document/element.ts';
import { inherit } from '../style/properties.ts';
import type { Builder } from './building.ts';
import { boxAt, boxOf, hasArea, type Item, onto, type Place } from './item.ts';
import { lengthsOf } from './lengths.ts';

/** An item's clip path, in the item's units. */
export function buildClip(builder: Builder, item: Item): Item | undefined {
  const place = follow(builder, item, item.style['clip-path'], 'clipPath');
  if (!place) return undefined;
  const { element } = place;
  const isGroup = ({ name }: Element) => name === 'g';
  for (const group of element.children.filter(isGroup))
    builder.report.warn(group, 'a group in a clip path is left out, as in a browser');
  const members = element.children.filter((child) => !isGroup(child));
  const matrix = unitsOf(item, element.attributes.clipPathUnits);
  return builder.enter(element, () =>
    builder.finish(place, { children: [groupOf(builder, place, matrix, members)] }),
  );
}

/** An item's mask, in the item's units. */
export function buildMask(builder: Builder, item: Item): Item | undefined {
  const place = follow(builder, item, item.style.mask, 'mask');
  if (!place) return undefined;
  const { element, style } = place;
  const { maskUnits, maskContentUnits } = element.attributes;
  const crop = areaOfEffect(builder, place, item, maskUnits);
  const matrix = unitsOf(item, maskContentUnits);
  // A mask's own opacity and transform do nothing.
  const bare = { ...place, style: { ...inherit(style), mask: style.mask, 'mask-type': style['mask-type'] } };
  return builder.enter(element, () =>
    builder.finish(bare, { children: [groupOf(builder, place, matrix)], crop }),
  );
}

/** The box, in an item's units, beyond which its mask or its filter shows nothing. */
export function areaOfEffect(
  { report }: Builder,
  place: Place,
  item: Item,
  units = 'objectBoundingBox',
): Bounds {
  const viewport = units === 'objectBoundingBox' ? ([1, 1] as const) : place.viewport;
  const length = lengthsOf({ ...place, viewport }, report);
  const area = boxAt(
    length('x') ?? -0.1 * viewport[0],
    length('y') ?? -0.1 * viewport[1],
    length('width') ?? 1.2 * viewport[0],
    length('height') ?? 1.2 * viewport[1],
  );
  return mapBox(unitsOf(item, units), area);
}

function follow(builder: Builder, item: Item, reference: string, name: string): Place | undefined {
  const element = reference ? builder.document.follow(item.element, reference, [name]) : undefined;
  return element && { element, style: builder.styles.of(element), viewport: item.viewport };
}

function groupOf(builder: Builder, place: Place, matrix: Matrix, members?: Element[]): Item {
  return { ...place, style: inherit(place.style), matrix, children: builder.buildChildren(place, members) };
}

/** The map to an item's units from those that an attribute names. A box of no area has none, and hides all. */
export function unitsOf(item: Item, units: string | undefined): Matrix {
  if (units !== 'objectBoundingBox') return IDENTITY;
  const box = boxOf(item);
  return onto(hasArea(box) ? box : [0, 0, 0, 0]);
}
