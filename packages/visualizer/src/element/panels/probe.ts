import type { Vec2 } from '@isofield/field';
import type { Camera } from '@isofield/renderer/internal';
import { formatNumber } from '../../numbers.ts';
import type { Probe, ProbeLine } from '../../probe.ts';
import { html, svg } from '../dom.ts';

// In CSS pixels.
const NORMAL_LENGTH = 34;
/** A larger circle is out of sight, and browsers draw it wrongly. */
const LARGEST_RADIUS = 1e5;

const between = ([x1, y1]: Vec2, [x2, y2]: Vec2) => ({ x1, y1, x2, y2 });
const around = ([cx, cy]: Vec2, r: number) => ({ cx, cy, r });

/** A mark twice over: a pale casing under dark ink shows on any picture. */
function cased(marks: SVGElement[]): Node[] {
  return [
    svg('g', { class: 'casing' }, ...marks.map((mark) => mark.cloneNode())),
    svg('g', { class: 'ink' }, ...marks),
  ];
}

/** The circle that the value promises is clear, the way to the closest point, and the normal. */
export function probeMarks({ point, value, normal, closestPoint }: Probe, camera: Camera): Node[] {
  const at = camera.toCanvas(...point);
  const radius = Math.abs(value) * camera.view.zoom;
  const marks = radius < LARGEST_RADIUS ? [svg('circle', { class: 'reach', ...around(at, radius) })] : [];
  if (closestPoint) {
    const closest = camera.toCanvas(...closestPoint);
    marks.push(svg('line', { class: 'way', ...between(at, closest) }));
    marks.push(svg('circle', { class: 'closest', ...around(closest, 4) }));
  }
  const transform = `matrix(${normal[0]} ${normal[1]} ${-normal[1]} ${normal[0]} ${at[0]} ${at[1]})`;
  marks.push(svg('path', { class: 'normal', d: `M0 0H${NORMAL_LENGTH}m-7 -4l7 4l-7 4`, transform }));
  return cased([...marks, svg('circle', { class: 'dot', ...around(at, 2) })]);
}

/** The plotted line, with a ring at its start. */
export function lineMarks({ from, to }: ProbeLine, camera: Camera): Node[] {
  const [start, end] = [camera.toCanvas(...from), camera.toCanvas(...to)];
  return cased([
    svg('line', between(start, end)),
    svg('circle', { class: 'start', ...around(start, 4) }),
    svg('circle', { class: 'dot', ...around(end, 3) }),
  ]);
}

/** A probe's numbers. Lengths have the digits that `zoom` tells apart, and one more. */
export function readoutContents(probe: Probe, zoom: number, shapes?: number): Node[] {
  const fixed = (value: number, places: number) => formatNumber(Number(value.toFixed(places)), 15);
  const length = (value: number) => fixed(value, Math.min(20, Math.max(0, Math.ceil(Math.log10(zoom)) + 1)));
  const rows = {
    Point: probe.point.map(length).join(', '),
    Value: length(probe.value),
    Distance: probe.distance === undefined ? 'no edge' : length(probe.distance),
    Slope: fixed(probe.slope, 3),
    Closest: probe.closestPoint?.map(length).join(', '),
    Normal: probe.normal.map((part) => fixed(part, 2)).join(', '),
    Shapes: shapes?.toString(),
  };
  return Object.entries(rows).flatMap(([name, text]) =>
    text ? [html('dt', {}, name), html('dd', {}, text)] : [],
  );
}
