import { ticks } from 'd3-array';
import { extremesOf, formatNumber } from '../../numbers.ts';
import { html, svg } from '../dom.ts';

const [WIDTH, HEIGHT] = [248, 112];
const [LEFT, RIGHT, TOP, BOTTOM] = [38, WIDTH - 12, 8, HEIGHT - 18];

/** A graph of values at even steps along a line of some length. */
export function plotContents(values: Float64Array, length: number): Node[] {
  const [least, greatest] = extremesOf(values);
  const [low, high] = [Math.min(least, 0), Math.max(greatest, 0)];
  const x = (share: number) => LEFT + share * (RIGHT - LEFT);
  const y = (value: number) => BOTTOM - ((value - low) / (high - low || 1)) * (BOTTOM - TOP);
  const trace = (heights: Float64Array) =>
    Array.from(
      heights,
      (value, step) => `${x(step / (heights.length - 1)).toFixed(1)},${y(value).toFixed(1)}`,
    ).join(' ');

  const levels = ticks(low, high, 3).flatMap((value) => [
    svg('line', { class: value === 0 ? 'zero' : 'rule', x1: LEFT, x2: RIGHT, y1: y(value), y2: y(value) }),
    svg('text', { x: LEFT - 5, y: y(value) + 3.5, 'text-anchor': 'end' }, formatNumber(value)),
  ]);
  const steps = ticks(0, length, 4).map((along) =>
    svg('text', { x: x(along / (length || 1)), y: HEIGHT - 3, 'text-anchor': 'middle' }, formatNumber(along)),
  );
  const inside = `${LEFT},${y(0)} ${trace(values.map((value) => Math.min(value, 0)))} ${RIGHT},${y(0)}`;
  const summary = `Values from ${formatNumber(least, 4)} to ${formatNumber(greatest, 4)}, over a length of ${formatNumber(length, 4)}`;
  return [
    html('strong', {}, 'Value along the line'),
    svg(
      'svg',
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': summary },
      svg('polygon', { class: 'inside', points: inside }),
      ...levels,
      ...steps,
      svg('polyline', { class: 'curve', points: trace(values) }),
      svg('circle', { class: 'start', cx: LEFT, cy: y(values[0]), r: 3 }),
    ),
  ];
}
