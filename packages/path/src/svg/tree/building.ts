import type { Bounds } from '@isofield/field';
import type { Matrix } from '@isofield/field/internal/geometry';
import type { Document } from '../document/document.ts';
import type { Element } from '../document/element.ts';
import type { Report } from '../document/report.ts';
import type { Styles } from '../style/styles.ts';
import type { SVGFont } from '../types.ts';
import type { Item, Place } from './item.ts';

/** What is inside an element, in its own units. */
export type Content = Pick<Item, 'segments' | 'image' | 'box' | 'children' | 'crop' | 'context'> & {
  readonly shift?: Matrix;
};

/** What clips, masks, markers, patterns and text need of the tree's builder. They hold elements, and so call back into it. */
export interface Builder {
  readonly document: Document;
  readonly styles: Styles;
  readonly report: Report;
  readonly fonts: readonly SVGFont[];
  /** The builder of each SVG file that an `image` holds. */
  readonly embedded: ReadonlyMap<Element, Builder>;
  buildChildren(parent: Place, elements?: Element[]): Item[];
  buildViewport(place: Place, viewport: Bounds): Content;
  finish(place: Place, content: Content): Item;
  isBuilding(element: Element): boolean;
  enter<Result>(element: Element, step: () => Result): Result | undefined;
}
