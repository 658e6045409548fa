import valueParser, { type Node } from 'postcss-value-parser';
import type { Report } from '../document/report.ts';
import type { Variables } from './properties.ts';

const CALL = /(var|light-dark)\(/i;

/** Deeper than this, variables are taken to refer to each other. */
const MAX_HOPS = 32;

/** A value with each `var()` replaced, and the light side of each `light-dark()`. Undefined if a variable has no value. */
export function substitute(
  text: string,
  scope: Variables | undefined,
  report: Report,
  hops = 0,
): string | undefined {
  if (!CALL.test(text)) return text;
  if (hops > MAX_HOPS) return undefined;
  report.spend('expansion', 16 + text.length);
  let isComplete = true;
  const replace = (node: Node): string | undefined => {
    if (node.type !== 'function' || !/^(var|light-dark)$/i.test(node.value)) return undefined;
    const comma = node.nodes.findIndex(({ type, value }) => type === 'div' && value === ',');
    const first = valueParser.stringify(comma < 0 ? node.nodes : node.nodes.slice(0, comma));
    const again = (part: string, within = scope) => substitute(part, within, report, hops + 1);
    let owner = scope;
    while (owner && !owner.own.has(first)) owner = owner.outer;
    let value =
      node.value.toLowerCase() === 'var' ? owner && again(owner.own.get(first) ?? '', owner) : again(first);
    if (comma >= 0) value ??= again(valueParser.stringify(node.nodes.slice(comma + 1)));
    isComplete &&= value !== undefined;
    report.spend('expansion', value?.length);
    return value ?? '';
  };
  const replaced = valueParser.stringify(valueParser(text).nodes, replace);
  return isComplete ? replaced.trim() : undefined;
}
