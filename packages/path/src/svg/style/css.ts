/// <reference path="./css-tree.d.ts" />
import type { Atrule, CssNode, List, ParseOptions } from 'css-tree';
import parse from 'css-tree/parser';
import { MAX_CSS_ERRORS } from '../document/limits.ts';
import { refuse } from '../document/report.ts';

/** One `name: value`. */
export interface Declaration {
  readonly name: string;
  readonly text: string;
  readonly isImportant: boolean;
}

/** A list of selectors, and what they set. */
export interface Rule {
  readonly selectors: string;
  readonly declarations: readonly Declaration[];
}

type Warn = (message: string) => void;

/** These only define what text and animation use, and each use has its own warning. */
const DEFINITIONS = /^(charset|namespace|font-face|page|(-\w+-)?keyframes)$/i;

function parseRaw(css: string, context: ParseOptions['context'], warn: Warn): CssNode[] {
  let errors = 0;
  const tree = parse(css, {
    context,
    parseValue: false,
    parseRulePrelude: false,
    parseAtrulePrelude: false,
    onParseError({ message }) {
      if (++errors > MAX_CSS_ERRORS) refuse(MAX_CSS_ERRORS, 'errors in one piece of CSS');
      warn(`broken CSS is left out: ${message}`);
    },
  });
  return (tree as { children: List<CssNode> }).children.toArray();
}

const rawText = (node: CssNode | null) =>
  node?.type === 'Raw' ? node.value.replace(/\/\*.*?(\*\/|$)/gs, ' ').trim() : '';

/** Reads a `style` attribute. */
export function readDeclarations(css: string, warn: Warn): Declaration[] {
  return declarationsIn(parseRaw(css, 'declarationList', warn), warn);
}

/** Reads a style sheet. */
export function readRules(css: string, warn: Warn): Rule[] {
  return rulesIn(parseRaw(css, 'stylesheet', warn), warn);
}

/** Whether a media query holds for a still picture on a light screen of any size. */
export function isPlainMedia(query: string): boolean {
  return query
    .split(',')
    .some((one) => /^((only )?(all|screen)|\(prefers-color-scheme: ?light\))?$/i.test(one.trim()));
}

function rulesIn(nodes: CssNode[], warn: Warn): Rule[] {
  return nodes.flatMap((node) => {
    if (node.type === 'Atrule') return rulesUnder(node, warn);
    if (node.type !== 'Rule') return [];
    return {
      selectors: rawText(node.prelude),
      declarations: declarationsIn(node.block.children.toArray(), warn),
    };
  });
}

function rulesUnder({ name, prelude, block }: Atrule, warn: Warn): Rule[] {
  if (name === 'media' && block && isPlainMedia(rawText(prelude)))
    return rulesIn(block.children.toArray(), warn);
  if (!DEFINITIONS.test(name)) warn(`@${name} ${rawText(prelude).slice(0, 60)} is left out`);
  return [];
}

function declarationsIn(nodes: CssNode[], warn: Warn): Declaration[] {
  return nodes.flatMap((node) => {
    if (node.type === 'Rule' || node.type === 'Atrule') warn('nested CSS rules are left out');
    if (node.type !== 'Declaration') return [];
    const { property, value, important } = node;
    const name = property.startsWith('--') ? property : property.toLowerCase();
    return longhandsOf(name, rawText(value)).map(([own, text]) => ({
      name: own,
      text,
      isImportant: important === true,
    }));
  });
}

function longhandsOf(name: string, text: string): string[][] {
  if (name === 'marker') return ['marker-start', 'marker-mid', 'marker-end'].map((own) => [own, text]);
  if (name === 'font') return partsOfFont(text);
  return [[name === 'background' ? 'background-color' : name, text]];
}

/** As in `italic bold 12px/1.5 Inter, sans-serif`. */
function partsOfFont(text: string): string[][] {
  const words = text.replace(/\s+/g, ' ').split(/ ?\/ ?\S+ ?| /);
  const at = words.findIndex((word) => /^[\d.]+[a-z%]+$/i.test(word));
  if (at < 0) return [];
  const before = (pattern: RegExp) => words.slice(0, at).find((word) => pattern.test(word)) ?? 'normal';
  return [
    ['font-style', before(/^(italic|oblique)$/)],
    ['font-weight', before(/^(bold|bolder|lighter|\d+)$/)],
    ['font-size', words[at]],
    ['font-family', words.slice(at + 1).join(' ')],
  ];
}
