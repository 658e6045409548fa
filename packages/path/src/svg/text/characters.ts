import { show } from '@isofield/field/internal/checks';
import type { Element } from '../document/element.ts';
import { readLengths } from '../style/values.ts';
import type { Builder } from '../tree/building.ts';
import { applies, UNDRAWN } from '../tree/drawn.ts';
import type { Place } from '../tree/item.ts';
import { measureAt } from '../tree/lengths.ts';

const POSITIONS = ['x', 'y', 'dx', 'dy', 'rotate'] as const;

/** One character of a text, and what the attributes around it say of its place. */
export interface Character extends Partial<Record<(typeof POSITIONS)[number], number>> {
  readonly text: string;
  /** The innermost element that holds it. */
  readonly span: Place;
}

/** Properties and attributes that change a text, but are not read. Each has the values that change nothing. */
const IGNORED = {
  textLength: /^$/,
  'text-decoration': /^(none|)$/,
  'text-transform': /^(none|)$/,
  'font-variant': /^(normal|none|)$/,
  'writing-mode': /^(lr|lr-tb|horizontal-tb|)$/,
  direction: /^(ltr|)$/,
  'inline-size': /^(0|auto|)$/,
};

/** A text's characters, with white space collapsed as a browser does. */
export function charactersOf(builder: Builder, text: Place): Character[] {
  const { styles, report } = builder;
  const characters: Character[] = [];

  function add(span: Place, content: string): void {
    report.spend('characters', content.length);
    const keeps = keepsSpaces(span);
    for (const own of content.replace(/[\t\n\r]/g, ' '))
      if (own !== ' ' || keeps || (characters.at(-1)?.text ?? ' ') !== ' ')
        characters.push({ text: own, span });
  }

  function visit(span: Place): void {
    const { element, style } = span;
    for (const [name, harmless] of Object.entries(IGNORED))
      if (!harmless.test(styles.textOf(element, name, style) ?? ''))
        report.warn(element, `${name} is ignored`);
    const start = characters.length;
    for (const part of element.content ?? []) {
      if (typeof part === 'string') add(span, part);
      else if (!UNDRAWN.test(part.name) && applies(part)) builder.enter(part, () => visitChild(span, part));
    }
    position(builder, span, characters.slice(start));
  }

  function visitChild(parent: Place, element: Element): void {
    const style = styles.under(parent.style, element);
    if (style.display === 'none') return;
    if (style.filter.length > 0 || style['clip-path'] || style.mask)
      report.warn(element, 'a filter, a clip path or a mask on a part of a text is ignored');
    if (element.name === 'tspan' || element.name === 'a') visit({ ...parent, element, style });
    else report.warn(element, `<${element.name}> is left out. Convert the text to outlines first`);
  }

  visit(text);
  const last = characters.at(-1);
  return last?.text === ' ' && !keepsSpaces(last.span) ? characters.slice(0, -1) : characters;
}

function keepsSpaces({ element, style }: Place): boolean {
  if (style['white-space']) return /^(pre|pre-wrap|break-spaces)$/.test(style['white-space']);
  let owner: Element | undefined = element;
  while (owner && !owner.attributes['xml:space']) owner = owner.parent;
  return owner?.attributes['xml:space'] === 'preserve';
}

/** Hands out an element's lists, one number to a character. Those of the elements within it have gone first, and stay. */
function position({ report }: Builder, span: Place, characters: readonly Character[]): void {
  for (const name of POSITIONS) {
    const text = span.element.attributes[name] ?? '';
    const lengths = readLengths(text);
    if (!lengths) report.warn(span.element, `${name} ${show(text)} is ignored`);
    if (!lengths?.length) continue;
    // The last angle goes on for the rest.
    const count = name === 'rotate' ? characters.length : lengths.length;
    for (const [at, character] of characters.slice(0, count).entries())
      character[name] ??= measureAt(
        span,
        lengths[Math.min(at, lengths.length - 1)],
        name.endsWith('x') ? 'x' : 'y',
      );
  }
}
