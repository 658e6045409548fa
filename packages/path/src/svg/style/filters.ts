import valueParser from 'postcss-value-parser';
import { allOf, type Length, readAngle, readColor, readLength, readRatio } from './values.ts';

const AMOUNTS = [
  'brightness',
  'contrast',
  'grayscale',
  'hue-rotate',
  'invert',
  'opacity',
  'saturate',
  'sepia',
] as const;

/** One item of the property `filter`. */
export type Filter =
  | { readonly name: 'url'; readonly reference: string }
  | { readonly name: 'blur' | 'drop-shadow'; readonly lengths: readonly Length[]; readonly color: string }
  | { readonly name: (typeof AMOUNTS)[number]; readonly amount: number };

const isGap = ({ type }: valueParser.Node) => type === 'space';

export function readFilters(text: string): readonly Filter[] | undefined {
  if (text === 'none') return [];
  return allOf(
    valueParser(text)
      .nodes.filter((node) => !isGap(node))
      .map(readFilter),
  );
}

function readFilter(call: valueParser.Node): Filter | undefined {
  if (call.type !== 'function') return undefined;
  const name = call.value.toLowerCase();
  const parts = call.nodes.filter((node) => !isGap(node));
  if (name === 'url') return parts.length === 1 ? { name, reference: parts[0].value } : undefined;
  const words = parts.map((node) => valueParser.stringify(node));
  if (name === 'blur' || name === 'drop-shadow') {
    const lengths = words.flatMap((word) => readLength(word) ?? []);
    const [word = 'currentcolor', more] = words.filter((own) => !readLength(own));
    const color = readColor(word);
    const fits =
      name === 'blur' ? words.length < 2 && lengths.length === words.length : [2, 3].includes(lengths.length);
    return fits && color && !more ? { name, lengths, color } : undefined;
  }
  const known = AMOUNTS.find((own) => own === name);
  const isAngle = known === 'hue-rotate';
  const amount = isAngle ? readAngle(words.join(' ') || '0') : readRatio(words.join(' ') || '1');
  return known && amount !== undefined && (isAngle || amount >= 0) ? { name: known, amount } : undefined;
}
