import { show } from '@isofield/field/internal/checks';
import { IDENTITY, type Matrix } from '@isofield/field/internal/geometry';
import { type Element, hrefOf } from '../document/element.ts';
import { MAX_NESTING } from '../document/limits.ts';
import { refuse } from '../document/report.ts';
import { readTransform } from '../style/transforms.ts';
import type { Builder } from '../tree/building.ts';
import type { Place } from '../tree/item.ts';

/** A gradient, a pattern or a filter, and then each that it takes its other attributes and its content from. */
export function templatesOf(
  { document, report }: Builder,
  element: Element,
  names = [element.name],
): Element[] {
  const chain = new Set([element]);
  for (const link of chain) {
    report.spendOnElement(link);
    const reference = hrefOf(link);
    const next = reference && document.follow(link, reference, names);
    if (!next) break;
    if (chain.has(next)) report.warn(next, 'it refers to itself, and that reference is left out');
    if (chain.add(next).size > MAX_NESTING) refuse(MAX_NESTING, 'levels of nesting');
  }
  return [...chain];
}

/** The first of a chain with all the attributes that it takes from the others, and the first content. */
export function withTemplates(chain: readonly Element[]): Element {
  if (chain.length === 1) return chain[0];
  return {
    ...chain[0],
    attributes: Object.assign({}, ...chain.map(({ attributes }) => attributes).reverse()),
    children: chain.find(({ children }) => children.length > 0)?.children ?? [],
  };
}

/** A `gradientTransform` or a `patternTransform`. */
export function transformIn({ report }: Builder, { element, style, viewport }: Place, name: string): Matrix {
  const text = element.attributes[name] ?? '';
  const transform = readTransform(text)?.({ viewport, fontSize: style.fontSize });
  if (!transform) report.warn(element, `${name} ${show(text)} is ignored`);
  return transform ?? IDENTITY;
}
