// A cluster is what a reader takes for one character, such as a letter with its accents. Unicode's UAX #29 defines it.

/** Before the combining marks, each character is a cluster of its own. */
const MAY_COMBINE = /[^\0-\u02ff]/;

/** `Intl.Segmenter` copies its whole string for each segment, so it is given a window of about this length. */
const WINDOW = 256;

const segmenters = new Map<string, Intl.Segmenter>();

/** A string cut into clusters or words, in time that is linear in its length. */
export function segmentsOf(string: string, granularity: 'grapheme' | 'word'): string[] {
  const segmenter = segmenters.get(granularity) ?? new Intl.Segmenter('en', { granularity });
  segmenters.set(granularity, segmenter);
  const segments: string[] = [];
  for (let start = 0, length = WINDOW; start < string.length; ) {
    const found = Array.from(
      segmenter.segment(string.slice(start, start + length)),
      ({ segment }) => segment,
    );
    // The window may have cut the last segment, or a surrogate pair that belongs to the one before it.
    const whole = start + length < string.length ? found.slice(0, -2) : found;
    for (const segment of whole) {
      segments.push(segment);
      start += segment.length;
    }
    length = whole.length > 0 ? WINDOW : 2 * length;
  }
  return segments;
}

export function clustersOf(string: string): string[] {
  return MAY_COMBINE.test(string) ? segmentsOf(string, 'grapheme') : string.split('');
}

const SPACE = /^[ \xa0\u2000-\u200a\u202f\u205f\u3000]$/;

export const isSpace = (character: string) => SPACE.test(character);
