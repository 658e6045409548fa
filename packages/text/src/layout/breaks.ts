import { LineBreaker } from 'linebreak';
import { segmentsOf } from '../fonts/clusters.ts';

/** These scripts have no spaces between words, and UAX #14 leaves them to a dictionary. `Intl.Segmenter` has one. */
const UNSPACED = /(?:(?=[\p{L}\p{M}])[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}])+/gu;

/** The offsets in a paragraph at which a new line may start, by Unicode's UAX #14. */
export function breaksOf(paragraph: string): Set<number> {
  const breaks = new Set(Array.from(new LineBreaker(paragraph), ({ position }) => position));
  for (const { 0: words, index } of paragraph.matchAll(UNSPACED)) {
    let offset = index;
    for (const word of segmentsOf(words, 'word').slice(0, -1)) {
      offset += word.length;
      breaks.add(offset);
    }
  }
  return breaks;
}
