import { clamp, mix } from '@isofield/field/internal/geometry';
import type { Element } from '../document/element.ts';
import { readNumbers } from '../style/values.ts';
import { inSpace, type Setting, scaleAlpha } from './color-matrices.ts';
import { recolor } from './colors.ts';
import { type Result, Undrawable } from './results.ts';

type Curve = (level: number) => number;

/** What `feComponentTransfer` does. */
export function transfer(input: Result, { children }: Element, setting: Setting): Result {
  const { isLinear, report } = setting;
  const curves = [...'RGBA'].map((channel) =>
    curveOf(children.findLast(({ name }) => name === `feFunc${channel}`)),
  );
  const [red, green, blue, alpha] = curves.map((curve): Curve => curve ?? ((level) => level));
  const gain = alpha(1);
  if ([0, 0.25, 0.5, 0.75].some((level) => Math.abs(alpha(level) - gain * level) > 1e-3))
    throw new Undrawable('an <feFuncA> that does more to alpha than scale it');
  const map = inSpace((color) => [red(color[0]), green(color[1]), blue(color[2]), color[3]], isLinear);
  return scaleAlpha(
    curves.slice(0, 3).some(Boolean) ? { ...input, drafts: recolor(input.drafts, map, report) } : input,
    gain,
    setting,
  );
}

function curveOf(element: Element | undefined): Curve | undefined {
  const { type, tableValues = '', ...others } = element?.attributes ?? {};
  const number = (name: string, usual: number) => readNumbers(others[name] ?? '')?.[0] ?? usual;
  const table = readNumbers(tableValues) ?? [];
  const entry = (at: number) => table[clamp(Math.floor(at), 0, table.length - 1)];
  if (type === 'linear') {
    const [slope, intercept] = [number('slope', 1), number('intercept', 0)];
    return (level) => slope * level + intercept;
  }
  if (type === 'gamma') {
    const [amplitude, exponent, offset] = [
      number('amplitude', 1),
      number('exponent', 1),
      number('offset', 0),
    ];
    return (level) => amplitude * level ** exponent + offset;
  }
  if (table.length === 0) return undefined;
  if (type === 'discrete') return (level) => entry(level * table.length);
  if (type !== 'table') return undefined;
  return (level) => {
    const at = level * (table.length - 1);
    return mix(entry(at), entry(at + 1), at % 1);
  };
}
