// Which elements are drawn, and how many they come to.
import type { Document } from '../document/document.ts';
import { type Element, hrefOf } from '../document/element.ts';
import { BUDGETS } from '../document/limits.ts';
import { refuse } from '../document/report.ts';

/** What is not drawn where it stands, or has had its warning already. */
export const UNDRAWN =
  /^(defs|symbol|clipPath|mask|marker|pattern|filter|(linear|radial)Gradient|style|title|desc|metadata|script|animate\w*|set|view|font|font-face|color-profile|cursor)$/;

/** Whether an element's conditions hold, for a reader of English with no extensions. */
export function applies({ attributes: { requiredExtensions, systemLanguage = 'en' } }: Element): boolean {
  return requiredExtensions === undefined && /\ben\b/i.test(systemLanguage);
}

/** Ten uses of ten uses, and so on, are found in one pass over the file, before any is built. */
export function refuseTooManyCopies(document: Document): void {
  const counts = new Map<Element, number>();
  const countOf = (element: Element | undefined): number => {
    if (!element) return 0;
    if (!counts.has(element)) {
      // A cycle counts as nothing here, and has its own warning later.
      counts.set(element, 0);
      const members =
        element.name === 'use'
          ? [document.find(hrefOf(element) ?? '')]
          : element.children.filter(({ name }) => !UNDRAWN.test(name));
      counts.set(
        element,
        members.reduce((sum, member) => sum + countOf(member), 1),
      );
    }
    return counts.get(element) ?? 0;
  };
  const { most, of } = BUDGETS.elements;
  if (countOf(document.root) > most) refuse(most, of);
}
