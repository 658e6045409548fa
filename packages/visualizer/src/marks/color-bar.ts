import { box, type Field, union } from '@isofield/field';
import { mix } from '@isofield/field/internal/geometry';
import type { Layer } from '@isofield/scene';
import { parseColor, type RGBA } from '@isofield/scene/internal/drawings';
import { type Legend, placeOn } from '../legend.ts';
import { formatNumber } from '../numbers.ts';
import type { Sheet } from '../sheet.ts';
import { letter } from './font.ts';
import { inked, place, TEXT_HEIGHT } from './marks.ts';

// In dots.
const MARGIN = 10;
const BAR_WIDTH = 180;
const BAR_HEIGHT = 8;
const CARD_HEIGHT = 44;

function colorAt(legend: Legend, share: number): RGBA {
  const places = legend.stops.map(({ value }) => placeOn(legend, value));
  const next = places.findIndex((place) => place > share);
  const [from, to] = [next - 1, next].map((stop) => parseColor('legend', legend.stops[stop].color));
  const part = (at: number) =>
    mix(from[at], to[at], (share - places[next - 1]) / (places[next] - places[next - 1]));
  return [part(0), part(1), part(2), 1];
}

/** A legend's bar and numbers on a card at the bottom left, or nothing if the card would hide much of the sheet. */
export function colorBar(sheet: Sheet, legend: Legend): (Layer | Field)[] {
  const ticks = legend.ticks.map((value) => ({ value, ...letter(formatNumber(value), TEXT_HEIGHT) }));
  const padding = MARGIN + Math.max(0, ...ticks.map(({ width }) => width / 2));
  const cardWidth = BAR_WIDTH + 2 * padding;
  if (sheet.size[0] < cardWidth + 2 * MARGIN || sheet.size[1] < 3 * CARD_HEIGHT) return [];
  const [left, top] = [Math.round(MARGIN + padding), Math.floor(sheet.size[1]) - CARD_HEIGHT];

  const center = [left + BAR_WIDTH / 2, top - MARGIN + CARD_HEIGHT / 2] as const;
  const card = box({ center, size: [cardWidth, CARD_HEIGHT], cornerRadius: 6, color: 'white' });
  const rim = box({
    center,
    size: [cardWidth + 2, CARD_HEIGHT + 2],
    cornerRadius: 7,
    color: [0, 0, 0, 0.18],
  });
  const slices = Array.from({ length: BAR_WIDTH }, (_, slice) =>
    box({
      center: [left + slice + 0.5, top + BAR_HEIGHT / 2],
      size: [2, BAR_HEIGHT],
      color: colorAt(legend, (slice + 0.5) / BAR_WIDTH),
    }),
  );
  const numbers = ticks.flatMap(({ value, strokes }) => {
    const x = left + BAR_WIDTH * placeOn(legend, value);
    const notch = place(
      [
        [
          [0, 0],
          [0, 2],
        ],
      ],
      [x, top + BAR_HEIGHT],
    );
    return [...notch, ...place(strokes, [x, top + BAR_HEIGHT + 7 + TEXT_HEIGHT / 2])];
  });
  return [rim, card, union(slices), inked(numbers)];
}
