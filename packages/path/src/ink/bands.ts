// A gradient may be ink at one end and paper at the other. Its tones lie in bands, between lines or ellipses.
import type { Bounds, ColorValue, Vec2 } from '@isofield/field';
import { clamp, mix } from '@isofield/field/internal/geometry';
import type { Area } from '@isofield/field/internal/outlines';
import type { LinearFill, RadialFill } from '@isofield/scene';
import { parseColor, type RGBA } from '@isofield/scene/internal/drawings';
import { areas } from '../areas.ts';
import { type Reading, type Tone, toneOfColor } from './tones.ts';

/** The tone is tried at this many places along a gradient. */
const STEPS = 512;
const ELLIPSE_SIDES = 256;

type Gradient = LinearFill | RadialFill;

/** A stretch of a gradient that has one tone. The first and the last go on without end. */
export interface Band {
  readonly tone: Tone;
  readonly from: number;
  to: number;
}

export function bandsOf({ colors, stops }: Gradient, reading: Reading): Band[] {
  const places = colors.map((_, at) => Number(stops?.[at] ?? at / (colors.length - 1)));
  const parsed = colors.map((color) => parseColor('inkOf', color as ColorValue));
  function colorAt(place: number): RGBA {
    const next = places.findIndex((own) => own > place);
    if (next <= 0) return parsed.at(next) as RGBA;
    const [a, b] = [parsed[next - 1], parsed[next]];
    const share = (place - places[next - 1]) / (places[next] - places[next - 1]);
    // Colours mix premultiplied.
    const alpha = mix(a[3], b[3], share);
    const channel = (at: number) => mix(a[at], b[at], clamp((share * b[3]) / alpha || 0, 0, 1));
    return [channel(0), channel(1), channel(2), alpha];
  }
  const bands: Band[] = [];
  for (let step = -1; step <= STEPS; step++) {
    const tone = toneOfColor(colorAt((step + 0.5) / STEPS), reading);
    const last = bands.at(-1);
    if (last?.tone === tone) continue;
    if (last) last.to = step / STEPS;
    bands.push({ tone, from: last?.to ?? -Infinity, to: Infinity });
  }
  return bands;
}

/** The part of an area, which lies within a box, that is in a band. */
export function withinBand(area: Area, box: Bounds, gradient: Gradient, { from, to }: Band): Area {
  const upTo = (place: number) =>
    gradient.type === 'linear' ? behindLine(gradient, place, box) : withinEllipse(gradient, place);
  const before = to === Infinity ? area : areas.intersect(area, upTo(to));
  return from === -Infinity ? before : areas.subtract(before, upTo(from));
}

function behindLine(gradient: LinearFill, place: number, [left, top, right, bottom]: Bounds): Area {
  const [from, to] = [gradient.from, gradient.to] as Vec2[];
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const [aheadX, aheadY] = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const [x, y, reach] = [(left + right) / 2, (top + bottom) / 2, right - left + bottom - top];
  const line = Math.min(place * length + (from[0] - x) * aheadX + (from[1] - y) * aheadY, reach);
  const corner = (ahead: number, aside: number): Vec2 => [
    x + ahead * aheadX - aside * aheadY,
    y + ahead * aheadY + aside * aheadX,
  ];
  const points = [corner(-reach, -reach), corner(line, -reach), corner(line, reach), corner(-reach, reach)];
  return line > -reach ? [{ points, closed: true }] : [];
}

function withinEllipse(
  { center = [0, 0], focus = center, radius, rotation = 0 }: RadialFill,
  place: number,
): Area {
  if (place === 0) return [];
  const [x, y] = [0, 1].map((axis) => mix((focus as Vec2)[axis], (center as Vec2)[axis], place));
  const [along, across] = (Array.isArray(radius) ? radius : [radius, radius]).map(
    (length) => place * Number(length),
  );
  const [cos, sin] = [Math.cos(Number(rotation)), Math.sin(Number(rotation))];
  const sides = along === across ? 2 : ELLIPSE_SIDES;
  const points = Array.from({ length: sides }, (_, side): Vec2 => {
    const [u, v] = [
      along * Math.cos((2 * Math.PI * side) / sides),
      across * Math.sin((2 * Math.PI * side) / sides),
    ];
    return [x + u * cos - v * sin, y + u * sin + v * cos];
  });
  return [{ points, bulges: along === across ? [1, 1] : undefined, closed: true }];
}
