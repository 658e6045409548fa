import type { Bounds, Vec2 } from '@isofield/field';
import type { Layer } from '@isofield/scene';
import type { Span } from '../figures/span.ts';

/** What every lesson shows of the plane. */
export const VIEW: Bounds = [-200, -112, 200, 112];

/** A note over the picture, in the field's units. A faint one is context, and the others are the point. */
export type Mark = { faint?: boolean } & (
  | { type: 'line'; from: Vec2; to: Vec2 }
  | { type: 'circle'; center: Vec2; radius: number }
  | { type: 'dot'; at: Vec2 }
  | { type: 'label'; at: Vec2; text: string }
);

/** Where the reader has put the controls. */
export interface Settings {
  readonly choice: string;
  readonly amount: number;
}

/** One figure of "What is a signed distance field?". */
export interface Lesson {
  /** What it shows, for those who can't see it. */
  readonly label: string;
  readonly choices?: readonly string[];
  readonly slider?: Span & { readonly name: string; readonly start: number };
  /** Where the point that the reader moves starts, if there is one. */
  readonly probe?: Vec2;
  draw(settings: Settings, isDark: boolean): Layer[];
  /** The sum that is worked out under the picture, and the marks that go with it. */
  explain(settings: Settings, probe: Vec2): { sum: string; marks?: Mark[] };
}

/** A number as the sums show it: to a tenth, with a true minus sign. */
export const spell = (value: number): string => String(Number(value.toFixed(1))).replace('-', '−');

const midway = (a: Vec2, b: Vec2): Vec2 => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

/** A line with its length, or another name, beside it. */
export function measure(from: Vec2, to: Vec2, text: string): Mark[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  if (length === 0) return [];
  const [x, y] = midway(from, to);
  const aside = (dx < 0 || (dx === 0 && dy < 0) ? -11 : 11) / length;
  return [
    { type: 'line', from, to },
    { type: 'label', at: [x + dy * aside, y - dx * aside], text },
  ];
}
