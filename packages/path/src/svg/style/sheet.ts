import { show } from '@isofield/field/internal/checks';
import { compile, type Options } from 'css-select';
import { isTraversal, parse, type Selector } from 'css-what';
import type { Document } from '../document/document.ts';
import type { Element } from '../document/element.ts';
import type { Report } from '../document/report.ts';
import { type Declaration, isPlainMedia, readRules } from './css.ts';

interface Entry {
  readonly matches: (element: Element) => boolean;
  readonly specificity: number;
  readonly order: number;
  readonly declarations: readonly Declaration[];
}

/** Nobody points at a still picture. */
const STATES = Object.fromEntries(
  ['hover', 'active', 'focus', 'focus-visible', 'focus-within', 'target'].map((name) => [name, () => false]),
);

/** All of a file's style sheets as one. */
export class Sheet {
  /** By an id or a class that the element must have, since an export can have a class for each of its shapes. */
  readonly #entries = new Map<string, Entry[]>();
  readonly #report: Report;

  constructor({ sheets }: Document, report: Report) {
    this.#report = report;
    const options = { xmlMode: true, adapter: adapterFor(report), pseudos: STATES, relativeSelector: false };
    let order = 0;
    for (const { element, css } of sheets) {
      const warn = (message: string) => report.warn(element, message);
      const { media = '' } = element.attributes;
      if (!isPlainMedia(media)) warn(`styles for the media ${show(media)} are left out`);
      for (const { selectors, declarations } of isPlainMedia(media) ? readRules(css, warn) : []) {
        try {
          for (const selector of parse(selectors)) {
            const [key, specificity] = [keyOf(selector), specificityOf(selector)];
            const entries = this.#entries.get(key) ?? [];
            // A lone id or class is all in the key.
            const matches = key && selector.length === 1 ? () => true : compile([selector], options);
            entries.push({ matches, specificity, order: order++, declarations });
            this.#entries.set(key, entries);
          }
        } catch {
          warn(`the selector ${show(selectors)} is left out`);
        }
      }
    }
  }

  /** What the rules set on an element, the weakest first. */
  declarationsFor(element: Element): Declaration[] {
    if (this.#entries.size === 0) return [];
    const { id, class: classes = '' } = element.attributes;
    const keys = new Set(['', `id ${id ?? ''}`, ...classes.split(/\s+/).map((name) => `class ${name}`)]);
    return [...keys]
      .flatMap((key) => this.#entries.get(key) ?? [])
      .filter(({ matches }) => matches(element))
      .sort((a, b) => a.specificity - b.specificity || a.order - b.order)
      .flatMap(({ declarations }) => {
        this.#report.spend('styling', 1 + declarations.length);
        return declarations;
      });
  }
}

/** Whether a part was written as `#id` or `.class`. */
const isShorthand = (part: Selector) => part.type === 'attribute' && part.ignoreCase === 'quirks';

function keyOf(selector: Selector[]): string {
  const part = selector.slice(selector.findLastIndex(isTraversal) + 1).find(isShorthand);
  return part?.type === 'attribute' ? `${part.name} ${part.value}` : '';
}

function specificityOf(selector: Selector[]): number {
  const weigh = (part: Selector): number => {
    if (part.type === 'attribute') return isShorthand(part) && part.name === 'id' ? 1e6 : 1e3;
    if (part.type !== 'pseudo') return part.type === 'tag' ? 1 : 0;
    if (part.name === 'where') return 0;
    return Array.isArray(part.data) ? Math.max(...part.data.map(specificityOf)) : 1e3;
  };
  return selector.reduce((sum, part) => sum + weigh(part), 0);
}

/** Each step is counted, because a short selector can ask for very many. */
function adapterFor(report: Report): Options<Element, Element>['adapter'] {
  const counted = <Value>(value: Value, steps = 1) => {
    report.spend('styling', steps);
    return value;
  };
  const listed = (elements: Element[]) => counted(elements, 1 + (elements.length >> 4));
  return {
    isTag: (node): node is Element => counted(Boolean(node)),
    getName: ({ name }) => counted(name),
    getParent: ({ parent }) => counted(parent ?? null),
    prevElementSibling: ({ previous }) => counted(previous ?? null),
    getChildren: ({ children }) => listed(children),
    getSiblings: (element) => listed(element.parent?.children ?? [element]),
    getAttributeValue: ({ attributes }, name) => counted(attributes[name]),
    hasAttrib: ({ attributes }, name) => counted(name in attributes),
    getText: () => '',
    removeSubsets: (nodes) => nodes,
  };
}
