import type { Bounds, ColorValue } from '@isofield/field';
import { IDENTITY, isEmpty, type Matrix, multiply } from '@isofield/field/internal/geometry';
import type { Segment } from '../../segment.ts';
import type { Document } from '../document/document.ts';
import { type Element, hrefOf } from '../document/element.ts';
import { MAX_NESTING } from '../document/limits.ts';
import { type Report, refuse } from '../document/report.ts';
import type { File } from '../images/load.ts';
import { inherit } from '../style/properties.ts';
import { Styles } from '../style/styles.ts';
import { about, translation } from '../style/transforms.ts';
import { measure } from '../style/values.ts';
import { buildText } from '../text/layout.ts';
import type { SVGFont } from '../types.ts';
import type { Builder, Content } from './building.ts';
import { buildClip, buildMask } from './clips.ts';
import { countDashes } from './dashes.ts';
import { applies, refuseTooManyCopies, UNDRAWN } from './drawn.ts';
import { bitmapContent, fileContent } from './images.ts';
import { boxAt, boxOf, type Item, type Place, sizeOf } from './item.ts';
import { type LengthReader, lengthsOf } from './lengths.ts';
import { buildMarkers } from './markers.ts';
import { fit, type Page, readPage, readViewBox } from './page.ts';
import { SHAPES } from './shapes.ts';

const LEFT_OUT = new Map([
  ['flowRoot', 'flowed text is left out. Convert it to outlines first'],
  ['foreignObject', 'embedded HTML is left out'],
]);

/** Shapes that may be long, and are the same in every place, so their copies share one reading. */
const PATHS = new Set(['path', 'polygon', 'polyline']);

/** Turns elements into items. No geometry is built yet, so a file that asks for too much is refused early. */
export class TreeBuilder implements Builder {
  readonly #building = new Set<Element>();
  readonly #paths = new Map<Element, Segment[]>();
  readonly #images: File['images'];
  readonly embedded = new Map<Element, TreeBuilder>();
  readonly document: Document;
  readonly report: Report;
  readonly styles: Styles;
  readonly page: Page;

  constructor(
    { document, report, images }: File,
    readonly fonts: readonly SVGFont[],
    currentColor: ColorValue = 'black',
  ) {
    [this.document, this.report, this.#images] = [document, report, images];
    this.styles = new Styles(document, report, currentColor);
    this.page = readPage(document.root, this.styles, report);
    refuseTooManyCopies(document);
  }

  /** `stretch` is how many times as tall as it is wide the page shows a square. */
  buildRoot(viewBox: Bounds, stretch: number): Item {
    const { root: element } = this.document;
    const place = { element, style: this.styles.of(element), viewport: sizeOf(viewBox) };
    const children = this.enter(element, () => this.buildChildren(place)) ?? [];
    if (children.length === 0 && element.children.length > 0)
      this.report.warn(element, 'nothing is drawn: all that it holds is hidden, left out or never used');
    const root = this.finish(place, { children });
    return { ...root, matrix: multiply([1, 0, 0, stretch, 0, 0], root.matrix) };
  }

  buildChildren(parent: Place, elements = parent.element.children): Item[] {
    return elements.flatMap(
      (element) => this.#build(element, parent, element.attributes.id ?? parent.id) ?? [],
    );
  }

  /** The content of an element that has a viewport of its own. Its one child holds the map from its viewBox. */
  buildViewport(place: Place, viewport: Bounds): Content {
    const { element, style } = place;
    const viewBox = readViewBox(element, this.report);
    const matrix = viewBox ? fit(element, viewBox, viewport) : translation(viewport[0], viewport[1]);
    const children = this.buildChildren({ ...place, viewport: sizeOf(viewBox ?? viewport) });
    return {
      children: [{ ...place, style: inherit(style), matrix, children }],
      crop: style.overflow === 'visible' || style.overflow === 'auto' ? undefined : viewport,
    };
  }

  /** Gives content its element's transform, clip path and mask. */
  finish(place: Place, content: Content): Item {
    const { element, style, viewport, id } = place;
    const { segments, image, box, children, crop, context, shift = IDENTITY } = content;
    this.styles.warnOfLeftOut(element, style);
    const matrix = multiply(transformOf(place, content), shift);
    const item = { element, style, viewport, id, matrix, segments, image, box, children, crop, context };
    const { 'clip-path': clip, mask } = style;
    return clip || mask ? { ...item, clip: buildClip(this, item), mask: buildMask(this, item) } : item;
  }

  isBuilding(element: Element): boolean {
    return this.#building.has(element);
  }

  /**
   * Runs a step inside an element, and gives nothing if that is broken. All that nests or refers goes through here, to
   * be counted.
   */
  enter<Result>(element: Element, step: () => Result): Result | undefined {
    if (this.isBuilding(element)) {
      this.report.warn(element, 'it refers to itself, and that reference is left out');
      return undefined;
    }
    if (this.#building.size >= MAX_NESTING) refuse(MAX_NESTING, 'levels of nesting');
    this.#building.add(element);
    this.report.spend('elements');
    this.report.spendOnElement(element);
    const result = this.report.attempt(element, step);
    this.#building.delete(element);
    return result;
  }

  #build(element: Element, parent: Place, id: string | undefined): Item | undefined {
    return this.enter(element, () => {
      const isUsed = parent.element.name === 'use';
      if ((UNDRAWN.test(element.name) && !(isUsed && element.name === 'symbol')) || !applies(element))
        return undefined;
      const place = {
        element,
        style: this.styles.under(parent.style, element),
        viewport: parent.viewport,
        id,
      };
      // Sprite sheets hide their symbols, which show all the same when they are used.
      if (place.style.display === 'none' && element.name !== 'symbol') return undefined;
      const content = this.#contentOf(place, isUsed ? lengthsOf(parent, this.report) : undefined);
      return content && this.finish(place, content);
    });
  }

  /** `lengthOfUse` reads the `use` that the element stands under, which may size it. */
  #contentOf(place: Place, lengthOfUse?: LengthReader): Content | undefined {
    const { element, viewport } = place;
    const length = lengthsOf(place, this.report);
    switch (element.name) {
      case 'g':
      case 'a':
        return { children: this.buildChildren(place) };
      case 'switch': {
        const chosen = element.children.filter((child) => !UNDRAWN.test(child.name) && applies(child));
        return { children: this.buildChildren(place, chosen.slice(0, 1)) };
      }
      case 'svg':
      case 'symbol': {
        const [width, height] = ['width', 'height'].map(
          (name, axis) => lengthOfUse?.(name) ?? length(name) ?? viewport[axis],
        );
        return this.buildViewport(place, boxAt(length('x') ?? 0, length('y') ?? 0, width, height));
      }
      case 'use': {
        const target = this.document.follow(element, hrefOf(element) ?? '#');
        const copy =
          target && this.#build(target, place, element.attributes.id ?? target.attributes.id ?? place.id);
        return (
          copy && {
            children: [copy],
            shift: translation(length('x') ?? 0, length('y') ?? 0),
            context: place.style,
          }
        );
      }
      case 'text':
        return buildText(this, place);
      case 'image':
        return this.#imageContent(place);
      default:
        return this.#shapeContent(place);
    }
  }

  #imageContent(place: Place): Content | undefined {
    const { element, style } = place;
    const image = this.#images.get(element);
    if (!image || style.visibility !== 'visible') return undefined;
    if (typeof image === 'string') {
      this.report.warn(element, image);
      return undefined;
    }
    const length = lengthsOf(place, this.report, (name) => this.styles.textOf(element, name, style));
    if ('pixels' in image) return bitmapContent(element, length, image);
    const inner = this.embedded.get(element) ?? new TreeBuilder(image, this.fonts);
    this.embedded.set(element, inner);
    return fileContent(element, length, inner.page, (viewBox) => inner.buildRoot(viewBox, 1));
  }

  #shapeContent(place: Place): Content | undefined {
    const { element, style } = place;
    if (style.visibility !== 'visible') return undefined;
    const shape = SHAPES.get(element.name);
    if (!shape) {
      this.report.warn(
        element,
        LEFT_OUT.get(element.name) ?? `<${element.name}> is unknown, and is left out`,
      );
      return undefined;
    }
    const textOf = (name: string) => this.styles.textOf(element, name, style);
    const warn = (message: string) => this.report.warn(element, message);
    const segments = this.#paths.get(element) ?? shape(lengthsOf(place, this.report, textOf), textOf, warn);
    if (PATHS.has(element.name)) this.#paths.set(element, segments);
    this.report.spend('segments', segments.length + countDashes(place, segments));
    return segments.length > 0 ? { segments, children: buildMarkers(this, place, segments) } : undefined;
  }
}

function transformOf({ style, viewport }: Place, content: Content): Matrix {
  const { transform, fontSize } = style;
  if (!transform) return IDENTITY;
  const box = style['transform-box'] === 'view-box' ? boxAt(0, 0, ...viewport) : boxOf(content);
  if (isEmpty(box)) return IDENTITY;
  const scale = { viewport: sizeOf(box), fontSize };
  const [x, y] = style['transform-origin'];
  return about(box[0] + measure(x, 'x', scale), box[1] + measure(y, 'y', scale), transform(scale));
}
