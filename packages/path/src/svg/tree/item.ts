import { type Bounds, bounds, outline } from '@isofield/field';
import { enclose, IDENTITY, type Matrix, mapBox, multiply, NOWHERE } from '@isofield/field/internal/geometry';
import type { RGBAImage } from '@isofield/scene';
import { fitPath } from '../../contours.ts';
import type { Segment } from '../../segment.ts';
import type { Element } from '../document/element.ts';
import type { Style } from '../style/properties.ts';
import type { Size } from '../style/values.ts';

/** Where an element is drawn. One element has many places if it is used many times. */
export interface Place {
  readonly element: Element;
  readonly style: Style;
  /** What its percentages are of. */
  readonly viewport: Size;
  readonly id?: string;
}

/** An image's pixels, the box that they are fitted to, and the box that they show through. */
export interface PlacedImage {
  readonly pixels: RGBAImage;
  readonly box: Bounds;
  readonly viewport: Bounds;
}

/** A shape, an image or a group, with every reference followed. All but `matrix` is in its own units. */
export interface Item extends Place {
  /** From its own units to its parent's. */
  readonly matrix: Matrix;
  /** A shape's path. */
  readonly segments?: readonly Segment[];
  readonly image?: PlacedImage;
  /** The object bounding box of an image or of any part of a text. */
  readonly box?: Bounds;
  /** A group's members, or a shape's markers. */
  readonly children: readonly Item[];
  /** The viewport that it shows through. */
  readonly crop?: Bounds;
  readonly clip?: Item;
  readonly mask?: Item;
  /** The style that `context-fill` and `context-stroke` refer to, from here down. */
  readonly context?: Style;
}

/** The box around an item's paths, without their strokes: SVG's object bounding box. */
export function boxOf(
  { segments, children, box }: Pick<Item, 'segments' | 'children' | 'box'>,
  transform = IDENTITY,
): Bounds {
  if (box) return mapBox(transform, box);
  if (!segments)
    return children.map((own) => boxOf(own, multiply(transform, own.matrix))).reduce(enclose, NOWHERE);
  // As lines, so that what has no area counts too.
  const contours = fitPath(segments, { transform }).map(({ points, bulges, closed }) => ({
    points: closed ? [...points, points[0]] : points,
    bulges,
    closed: false,
  }));
  return bounds(outline({ contours }));
}

export const sizeOf = ([minX, minY, maxX, maxY]: Bounds): Size => [maxX - minX, maxY - minY];

export const boxAt = (x: number, y: number, width: number, height: number): Bounds => [
  x,
  y,
  x + width,
  y + height,
];

export const grow = ([minX, minY, maxX, maxY]: Bounds, by: number): Bounds => [
  minX - by,
  minY - by,
  maxX + by,
  maxY + by,
];

export const hasArea = (box: Bounds) => sizeOf(box).every((side) => side > 0);

/** The map from the unit square to a box. */
export const onto = (box: Bounds): Matrix => [box[2] - box[0], 0, 0, box[3] - box[1], box[0], box[1]];

export const determinantOf = ([a, b, c, d]: Matrix) => a * d - b * c;
