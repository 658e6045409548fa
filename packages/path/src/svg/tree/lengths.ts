import { show } from '@isofield/field/internal/checks';
import type { Report } from '../document/report.ts';
import { type Axis, type Length, measure, readLength } from '../style/values.ts';
import type { Place } from './item.ts';

/** Gives an element's length of this name in user units, if it has one. */
export type LengthReader = (name: string) => number | undefined;

function axisOf(name: string): Axis {
  if (/x\d?$|width$/i.test(name)) return 'x';
  return /y\d?$|height$/i.test(name) ? 'y' : 'diagonal';
}

export function measureAt({ viewport, style }: Place, length: Length, axis: Axis = 'diagonal'): number {
  return measure(length, axis, { viewport, fontSize: style.fontSize });
}

/** A length that cannot be read counts as absent, as in a browser, but with a warning. */
export function lengthsOf(
  place: Place,
  report: Report,
  textOf = (name: string) => place.element.attributes[name],
): LengthReader {
  return (name) => {
    const text = textOf(name);
    if (!text || text === 'auto') return undefined;
    const length = readLength(text);
    if (!length) report.warn(place.element, `${name} ${show(text)} is ignored`);
    return length && measureAt(place, length, axisOf(name));
  };
}
