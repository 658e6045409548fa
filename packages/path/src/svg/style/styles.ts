import type { ColorValue } from '@isofield/field';
import { show } from '@isofield/field/internal/checks';
import type { Document } from '../document/document.ts';
import type { Element } from '../document/element.ts';
import type { Report } from '../document/report.ts';
import { readDeclarations } from './css.ts';
import { INITIAL_STYLE, inherit, isInherited, LEFT_OUT, PROPERTIES, type Style } from './properties.ts';
import { Sheet } from './sheet.ts';
import { measure, readFontSize } from './values.ts';
import { substitute } from './variables.ts';

/** What an element sets. Each name has all its values, the strongest last, since one that is wrong gives way. */
interface Declared {
  readonly texts: ReadonlyMap<string, readonly string[]>;
  readonly variables: ReadonlyMap<string, string>;
}

/** Works out elements' styles: the cascade, inheritance and `var()`. */
export class Styles {
  readonly #sheet: Sheet;
  readonly #report: Report;
  readonly #outermost: Style;
  readonly #declared = new Map<Element, Declared>();
  readonly #inPlace = new Map<Element, Style>();

  constructor(document: Document, report: Report, currentColor: ColorValue) {
    this.#sheet = new Sheet(document, report);
    this.#report = report;
    this.#outermost = { ...INITIAL_STYLE, color: currentColor };
  }

  /** An element's style where it stands in the file. */
  of(element: Element): Style {
    const style =
      this.#inPlace.get(element) ??
      this.under(element.parent ? this.of(element.parent) : this.#outermost, element);
    this.#inPlace.set(element, style);
    return style;
  }

  /** An element's style under any parent, such as a `use`. */
  under(parent: Style, element: Element): Style {
    const { texts, variables: own } = this.#declaredOn(element);
    const style = inherit(parent);
    const values = style as unknown as Record<string, unknown>;
    if (own.size > 0) values.variables = { own, outer: parent.variables };
    this.#report.spend('styling', texts.size);
    for (const [name, choices] of texts) {
      if (!PROPERTIES.has(name)) continue;
      for (const text of choices.toReversed()) {
        const value = this.#read(element, name, text, style, parent);
        if (value === undefined) continue;
        values[name] = value;
        break;
      }
    }
    const fontSize = readFontSize(this.textOf(element, 'font-size', style) ?? '');
    const { fontSize: outer } = parent;
    if (fontSize) values.fontSize = measure(fontSize, 'x', { viewport: [outer, outer], fontSize: outer });
    return style;
  }

  /** The text of an attribute that CSS may also set, such as a circle's `r`. */
  textOf(element: Element, name: string, { variables }: Style): string | undefined {
    const text = this.#declaredOn(element).texts.get(name)?.at(-1);
    if (text && name !== 'd' && name !== 'points') this.#report.spendOnText(text);
    return text && (substitute(text, variables, this.#report) ?? text);
  }

  /** Warns of all that an element sets and that is not drawn. */
  warnOfLeftOut(element: Element, style: Style): void {
    for (const [name, message] of LEFT_OUT) {
      // A text has an attribute of that name, which turns its glyphs.
      if (name === 'rotate' && element.content) continue;
      if ((this.textOf(element, name, style) || 'none') !== 'none') this.#report.warn(element, message);
    }
  }

  #read(element: Element, name: string, given: string, style: Style, parent: Style): unknown {
    this.#report.spendOnText(given);
    const text = substitute(given, style.variables, this.#report);
    if (text === undefined)
      this.#report.warn(element, `${name} is ignored, since ${show(given)} has no value`);
    const keyword = text?.toLowerCase() ?? 'unset';
    const isUnset =
      keyword === 'unset' || keyword === 'revert' || (name === 'color' && keyword === 'currentcolor');
    if (keyword === 'inherit' || (isUnset && isInherited(name))) return parent[name as keyof Style];
    if (keyword === 'initial' || isUnset) return INITIAL_STYLE[name as keyof Style];
    const value = text ? PROPERTIES.get(name)?.read(text) : undefined;
    if (text && value === undefined) this.#report.warn(element, `${name} ${show(text)} is ignored`);
    return value;
  }

  #declaredOn(element: Element): Declared {
    const known = this.#declared.get(element);
    if (known) return known;
    const { attributes } = element;
    const texts = new Map(Object.entries(attributes).map(([name, text = '']) => [name, [text.trim()]]));
    const variables = new Map<string, string>();
    const warn = (message: string) => this.#report.warn(element, message);
    const inline = attributes.style ? readDeclarations(attributes.style, warn) : [];
    const declarations = this.#sheet.declarationsFor(element).concat(inline);
    for (const { name, text } of declarations.sort((a, b) => Number(a.isImportant) - Number(b.isImportant))) {
      if (name.startsWith('--')) variables.set(name, text);
      else if (!texts.get(name)?.push(text)) texts.set(name, [text]);
    }
    this.#declared.set(element, { texts, variables });
    return { texts, variables };
  }
}
