import type { Bounds, Vec2 } from '@isofield/field';
import {
  clamp,
  largestStretch,
  type Matrix,
  mapBox,
  mix,
  toMapping,
} from '@isofield/field/internal/geometry';
import type { LinearFill, RadialFill } from '@isofield/scene';
import type { Element } from '../document/element.ts';
import { compose, scaling, translation } from '../style/transforms.ts';
import { readRatio, type Size } from '../style/values.ts';
import type { Builder } from '../tree/building.ts';
import { unitsOf } from '../tree/clips.ts';
import { determinantOf, type Item } from '../tree/item.ts';
import { type LengthReader, lengthsOf } from '../tree/lengths.ts';
import { type Ink, rgbaOf } from './drafts.ts';
import { forPremultiplied, repeatStops, type Stop, thin } from './stops.ts';
import { templatesOf, transformIn, withTemplates } from './templates.ts';

export const GRADIENTS = ['linearGradient', 'radialGradient'];

/** Where a gradient lies in the scene. */
interface Course {
  /** Whole periods between which all of a box lies. */
  periodsOver(box: Bounds): [first: number, last: number];
  /** The fill that runs over those periods, and the position in it at which the first starts. */
  span(
    first: number,
    last: number,
  ): { fill: Omit<LinearFill, 'colors'> | Omit<RadialFill, 'colors'>; start: number };
  readonly warning?: string;
}

/** A gradient as the ink of a shape, which `matrix` takes into `box` in the scene. Undefined if it paints nothing. */
export function gradientInk(
  builder: Builder,
  element: Element,
  item: Item,
  matrix: Matrix,
  box: Bounds,
): Ink | undefined {
  const { styles, report } = builder;
  const warn = (message: string) => report.warn(element, message);
  const chain = templatesOf(builder, element, GRADIENTS);
  const merged = withTemplates(chain);
  const attribute = (name: string) => merged.attributes[name];
  const stops = stopsOf(builder, chain);
  if (stops.length < 2) return stops[0]?.color;

  const style = styles.of(element);
  if (style['color-interpolation'] === 'linearrgb') warn('its colours mix in sRGB, and not in linear RGB');
  const units = attribute('gradientUnits') ?? 'objectBoundingBox';
  const viewport: Size = units === 'objectBoundingBox' ? [1, 1] : item.viewport;
  const place = { element: merged, style, viewport };
  const toScene = compose(matrix, unitsOf(item, units), transformIn(builder, place, 'gradientTransform'));
  if (determinantOf(toScene) === 0) {
    report.warn(item.element, 'its gradient has no area, and paints nothing');
    return undefined;
  }
  const isLinear = element.name === 'linearGradient';
  const defaults: Record<string, string> = isLinear ? { x2: '100%' } : { cx: '50%', cy: '50%', r: '50%' };
  const length = lengthsOf(place, report, (name) => attribute(name) ?? defaults[name]);
  const course = isLinear ? linearCourse(length, toScene) : radialCourse(length, toScene);
  if (!course) return stops[stops.length - 1].color;
  if (course.warning) warn(course.warning);

  const spread = attribute('spreadMethod');
  const periods = spread === 'repeat' || spread === 'reflect' ? course.periodsOver(box) : undefined;
  const repeated = periods && repeatStops(stops, ...periods, spread === 'reflect');
  if (periods && !repeated) warn('it repeats too often, so it is drawn only once');
  const { fill, start } = repeated ? course.span(...periods) : course.span(0, 1);
  const { stops: kept, isClose } = thin(forPremultiplied(repeated ?? stops));
  if (!isClose) warn(`it is drawn with only ${kept.length} stops`);
  return {
    ...fill,
    colors: kept.map(({ color }) => color),
    stops: kept.map(({ at }) => clamp(mix(start, 1, at), 0, 1)),
  };
}

function stopsOf({ styles, report }: Builder, chain: readonly Element[]): Stop[] {
  const lists = chain.map(({ children }) => children.filter(({ name }) => name === 'stop'));
  let at = 0;
  return (lists.find(({ length }) => length > 0) ?? []).map((stop) => {
    report.spend('styling', 16);
    report.spendOnElement(stop);
    const { color, 'stop-color': own, 'stop-opacity': opacity } = styles.of(stop);
    const [red, green, blue, alpha] = rgbaOf(own === 'currentcolor' ? color : own);
    at = clamp(readRatio(stop.attributes.offset ?? '') ?? 0, at, 1);
    return { at, color: [red, green, blue, alpha * opacity] };
  });
}

const apply = ([a, b, c, d, e, f]: Matrix, x: number, y: number): Vec2 => [
  a * x + c * y + e,
  b * x + d * y + f,
];

function linearCourse(length: LengthReader, toScene: Matrix): Course | undefined {
  const [x1, y1, x2, y2] = ['x1', 'y1', 'x2', 'y2'].map((name) => length(name) ?? 0);
  if (x1 === x2 && y1 === y2) return undefined;
  const { forward, inverse } = toMapping(compose(toScene, [x2 - x1, y2 - y1, y1 - y2, x2 - x1, x1, y1]));
  // A skew tilts the lines of one colour, so the axis is found again, square to them.
  const [slopeX, , slopeY] = inverse;
  const period = 1 / (slopeX * slopeX + slopeY * slopeY);
  const pointAt = (at: number): Vec2 => [
    forward[4] + at * period * slopeX,
    forward[5] + at * period * slopeY,
  ];
  return {
    periodsOver(box) {
      const [least, , most] = mapBox(inverse, box);
      return [Math.floor(least), Math.floor(most) + 1];
    },
    span: (first, last) => ({ fill: { type: 'linear', from: pointAt(first), to: pointAt(last) }, start: 0 }),
  };
}

function radialCourse(length: LengthReader, toScene: Matrix): Course | undefined {
  const [x, y, radius, innerRadius] = ['cx', 'cy', 'r', 'fr'].map((name) => length(name) ?? 0);
  if (!(radius > Math.max(innerRadius, 0))) return undefined;
  // From here on the outer circle is the unit circle. The circles before the first shrink to a point, the apex.
  const { forward, inverse } = toMapping(compose(toScene, translation(x, y), scaling(radius)));
  const inner = Math.max(innerRadius, 0) / radius;
  const [apexX, apexY] = [(length('fx') ?? x) - x, (length('fy') ?? y) - y].map(
    (own) => own / radius / (1 - inner),
  );
  const lean = Math.hypot(apexX, apexY);
  const [a, b, c, d] = forward;
  const major = largestStretch(a, b, c, d);
  const minor = Math.abs(determinantOf(forward)) / major;
  const rotation = (Math.atan2(b + c, a - d) + Math.atan2(b - c, a + d)) / 2;
  return {
    warning: lean > 1 ? 'its focus is moved inside its circle' : undefined,
    periodsOver(box) {
      const [minX, minY, maxX, maxY] = mapBox(inverse, box);
      const farthest = Math.hypot(Math.max(apexX - minX, maxX - apexX), Math.max(apexY - minY, maxY - apexY));
      return [0, Math.max(1, Math.ceil(farthest / Math.max(1 - lean, 0) / (1 - inner)))];
    },
    span(_, last) {
      const size = mix(inner, 1, last);
      const center = apply(forward, apexX * (1 - size), apexY * (1 - size));
      const shape =
        minor > major * (1 - 1e-9)
          ? { radius: size * major }
          : { radius: [size * major, size * minor] as const, rotation };
      const focus = lean > 0 ? apply(forward, apexX, apexY) : undefined;
      return { fill: { type: 'radial', center, ...shape, focus }, start: inner / size };
    },
  };
}
