import { parseXml, type XmlDocument, XmlError } from '@rgrove/parse-xml';
import { MAX_CHARACTERS } from './limits.ts';
import { type Report, refuse } from './report.ts';

/** The parser leaves a DOCTYPE unread, where Illustrator keeps its namespaces and styles. */
const ENTITY = /<!ENTITY\s+([^\s%]+)\s+(?:"([^"]*)"|'([^']*)'|SYSTEM|PUBLIC)/g;

/** XML allows nothing before its declaration, but text that is pasted into code often has a blank line there. */
const DECLARATION = /^\s*<\?xml\s[^>]*>/;

/** Parses XML, with the entities that it declares. */
export function readXML(text: string, report: Report): XmlDocument {
  if (text.length > MAX_CHARACTERS) refuse(MAX_CHARACTERS, 'characters');
  if (!text.trim()) throw new SyntaxError('fromSVG: the file is empty');
  if (!/^\s*</.test(text))
    throw new SyntaxError('fromSVG: this is not the text of an SVG file, which starts with "<"');
  const resolveUndefinedEntity = entityResolver(text, report);
  const bare = text.replace(DECLARATION, (found) => found.replace(/./g, ' '));
  try {
    return parseXml(bare, { includeOffsets: true, resolveUndefinedEntity });
  } catch (cause) {
    if (!(cause instanceof XmlError)) throw cause;
    const cutShort = /<\/(\w+:)?svg\s*>/.test(text) ? '' : '. The file seems to be cut short';
    throw new SyntaxError(`fromSVG: ${cause.message.split('\n')[0]}${cutShort}`, { cause });
  }
}

function entityResolver(text: string, report: Report): (reference: string) => string | undefined {
  const declared = new Map<string, string | undefined>();
  for (const [, name, double, single] of text.matchAll(ENTITY))
    if (!declared.has(`&${name};`)) declared.set(`&${name};`, double ?? single);
  const expanded = new Map<string, string>();
  const open = new Set<string>();

  function expand(reference: string): string {
    const value = declared.get(reference);
    if (value === undefined) report.warn(undefined, `the external entity ${reference} is not read`);
    if (open.has(reference)) throw new SyntaxError(`fromSVG: the entity ${reference} refers to itself`);
    if (value?.includes('<'))
      throw new SyntaxError(`fromSVG: the entity ${reference} holds markup, but only text is read`);
    open.add(reference);
    return parseXml(`<entity>${value ?? ''}</entity>`, { resolveUndefinedEntity: resolve }).text;
  }

  function resolve(reference: string): string | undefined {
    if (!declared.has(reference)) return undefined;
    const value = expanded.get(reference) ?? expand(reference);
    expanded.set(reference, value);
    report.spend('expansion', value.length);
    return value;
  }
  return resolve;
}
