import { show } from '@isofield/field/internal/checks';
import { XmlElement, XmlProcessingInstruction, XmlText } from '@rgrove/parse-xml';
import type { Element } from './element.ts';
import { BUDGETS, MAX_NESTING } from './limits.ts';
import { type Report, refuse } from './report.ts';
import { readXML } from './xml.ts';

const SVG_NAMESPACE = 'http://www.w3.org/2000/svg';
const ANIMATIONS = new Set(['animate', 'animateColor', 'animateMotion', 'animateTransform', 'set']);

/** A file's elements. */
export interface Document {
  readonly root: Element;
  readonly sheets: readonly { readonly element: Element; readonly css: string }[];
  readonly images: readonly Element[];
  /** What a reference such as `#a` names. */
  find(reference: string): Element | undefined;
  /** The same, but if that is not one of `names`, or not in the file, it warns. */
  follow(from: Element, reference: string, names?: readonly string[]): Element | undefined;
}

export function readDocument(text: string, report: Report): Document {
  const xml = readXML(text, report);
  const byId = new Map<string, Element>();
  const sheets: { element: Element; css: string }[] = [];
  const images: Element[] = [];
  let count = 0;

  function adopt(node: XmlElement, parent: Element | undefined, depth: number): Element | undefined {
    if (depth > MAX_NESTING) refuse(MAX_NESTING, 'levels of nesting');
    if (++count > BUDGETS.elements.most) refuse(BUDGETS.elements.most, 'elements');
    if (!isOfSVG(node)) return undefined;
    const { attributes, start } = node;
    const name = node.name.slice(node.name.indexOf(':') + 1);
    const element: Element = {
      name,
      attributes,
      parent,
      previous: parent?.children.at(-1),
      children: [],
      content: name === 'text' || parent?.content ? [] : undefined,
      start,
    };
    if (attributes.id && !byId.has(attributes.id)) byId.set(attributes.id, element);
    if (ANIMATIONS.has(name)) report.warn(element, 'animation is left out');
    if (name === 'image') images.push(element);
    if (name === 'script') report.warn(element, 'scripts are not run');
    if (name === 'style')
      sheets.push({
        element,
        css: node.children.map((own) => (own instanceof XmlText ? own.text : '')).join(''),
      });
    for (const child of node.children) {
      const adopted = child instanceof XmlElement && adopt(child, element, depth + 1);
      if (adopted) element.children.push(adopted);
      if (adopted) element.content?.push(adopted);
      else if (child instanceof XmlText) element.content?.push(child.text);
    }
    return element;
  }

  function find(reference: string): Element | undefined {
    if (!reference.startsWith('#')) return undefined;
    return byId.get(reference.slice(1)) ?? byId.get(decodeFragment(reference.slice(1)));
  }

  function follow(from: Element, reference: string, names?: readonly string[]): Element | undefined {
    const target = find(reference);
    if (!reference.startsWith('#'))
      report.warn(from, `${show(reference)} is outside the file, and is not read`);
    else if (!target) report.warn(from, `nothing has the id ${show(reference.slice(1))}`);
    else if (names && !names.includes(target.name))
      report.warn(from, `the <${target.name}> ${show(reference)} is left out`);
    else return target;
    return undefined;
  }

  if (xml.children.some((node) => node instanceof XmlProcessingInstruction && node.name === 'xml-stylesheet'))
    report.warn(undefined, 'the style sheet of <?xml-stylesheet?> is not read');
  const root = xml.root ? adopt(xml.root, undefined, 1) : undefined;
  if (root?.name !== 'svg') {
    const name = xml.root?.name ?? '';
    const reason = /(^|:)svg$/.test(name)
      ? `its xmlns is not ${SVG_NAMESPACE}`
      : `the file holds a <${name}>, and not an <svg>`;
    throw new SyntaxError(`fromSVG: ${reason}`);
  }
  return { root, sheets, images, find, follow };
}

/** An element with no prefix and no namespace counts, as in markup that was copied out of a page. */
function isOfSVG(node: XmlElement): boolean {
  const colon = node.name.indexOf(':');
  const declaration = colon < 0 ? 'xmlns' : `xmlns:${node.name.slice(0, colon)}`;
  for (let owner: unknown = node; owner instanceof XmlElement; owner = owner.parent) {
    const namespace = owner.attributes[declaration];
    // Tools that upgrade every link to https reach the namespace too.
    if (namespace) return namespace.replace('https:', 'http:') === SVG_NAMESPACE;
  }
  return colon < 0;
}

function decodeFragment(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}
