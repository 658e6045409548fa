import {
  type Bounds,
  bounds,
  type Contour,
  type Field,
  type FillRule,
  intersect,
  outline,
  transform,
  union,
} from '@isofield/field';
import { enclose, IDENTITY, isEmpty, type Matrix, NOWHERE, overlap } from '@isofield/field/internal/geometry';
import { areaOfOutline } from '../../areas.ts';
import { contoursOfPath } from '../../contours.ts';
import { hasArea, sizeOf } from '../tree/item.ts';
import { rectangle } from '../tree/shapes.ts';

/** A part of the plane. */
export interface Region {
  readonly field: Field;
  readonly box: Bounds;
  /** Whether it is all of its box. */
  readonly isBox?: boolean;
  /** Whether it is only lines, as the fill of a `line` is. */
  readonly isFlat?: boolean;
}

export function regionOf(contours: Contour[], fillRule?: FillRule): Region {
  const field = outline({ contours, fillRule });
  const box = bounds(field);
  const isBox = contours.length === 1 && runsAround(contours[0], box);
  return { field, box, isBox, isFlat: areaOfOutline(field)?.length === 0 };
}

export function boxRegion(box: Bounds, matrix: Matrix = IDENTITY): Region {
  return hasArea(box) ? regionOf(contoursOfPath(rectangle(box), { transform: matrix })) : unite([]);
}

function runsAround({ points, bulges }: Contour, box: Bounds): boolean {
  if (points.length !== 4 || bulges?.some(Boolean)) return false;
  const isUpright = points.every(
    ([x, y], at) => (x === points[(at + 1) % 4][0]) !== (y === points[(at + 1) % 4][1]),
  );
  return isUpright && !isEmpty(box);
}

export function unite(regions: readonly Region[]): Region {
  if (regions.length === 1) return regions[0];
  return {
    field: union(regions.map(({ field }) => field)),
    box: regions.map(({ box }) => box).reduce(enclose, NOWHERE),
  };
}

/** Whether a region is sure to hold all of a box. */
export function holds(region: Region, box: Bounds): boolean {
  const tolerance = 1e-9 * Math.max(...sizeOf(box));
  return (
    Boolean(region.isBox) &&
    overlap(box, region.box).every((side, at) => Math.abs(side - box[at]) <= tolerance)
  );
}

/** The part of a region that is inside a clip. Most clips are a frame that cuts nothing, and leave the field exact. */
export function cut(region: Region, clip: Region): Region {
  if (holds(clip, region.box)) return region;
  return { field: intersect([region.field, clip.field]), box: overlap(region.box, clip.box) };
}

/** A region after a move, a turn or a mirror. */
export function moved(region: Region, [a, b, c, d, e, f]: Matrix): Region {
  // Written so that rounding can't make it a stretch, which would not be exact.
  const way = Math.sign(a * d - b * c);
  const field = transform(region.field, [a, b, -way * b, way * a, e, f]);
  return { field, box: bounds(field), isFlat: region.isFlat };
}

/** Two outlines as one, which unlike their union is exact inside too. */
export function merge(a: Region, b: Region): Region {
  return regionOf([a, b].flatMap(({ field }) => areaOfOutline(field) ?? []));
}
