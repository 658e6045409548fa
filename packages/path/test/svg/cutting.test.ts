import { seededRandom } from '@isofield/harness/random';
import { expect, test } from 'vitest';
import { read } from './page.ts';

const cut = (body, options = {}) =>
  read(`<g fill="none" stroke="red" stroke-width=".001">${body}</g>`, { ignorePaint: true, ...options });

const PLATE = '<rect width="60" height="40"/>';
const line = (x1, y1, x2, y2) => `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`;

test('an outline inside another is a hole, and one inside that is a part again', async () => {
  const { at, layers, warnings } = await cut(
    `<circle cx="20" cy="20" r="10"/>${PLATE}<circle cx="20" cy="20" r="3"/>`,
  );
  for (const [x, value] of [
    [20, -3],
    [26, 3],
    [35, -5],
    [64, 4],
  ])
    expect(at(x, 20)).toBeCloseTo(value, 9);
  expect(layers.map(({ id, field }) => [id, field.exact])).toEqual([['parts', true]]);
  expect(warnings).toEqual([]);
});

test('separate lines and arcs join, in any order and direction, even if drawn twice', async () => {
  const edges = [
    [line(0, 0, 40, 0.001), line(40, 0, 0, 0)],
    ['<path d="M40 0A10 10 0 0 1 40 20"/>', '<path d="M40 20A10 10 0 0 0 40 0"/>'],
    [line(40, 20, 0, 20), '<path d="M0 10H40" transform="translate(0 10)"/>'],
    [line(0, 20, 0, 0), line(0, 0, 0, 20)],
  ];
  const random = seededRandom(2);
  for (let round = 0; round < 20; round++) {
    const drawn = edges.flatMap((ways) => ways.filter((_, way) => way === round % 2 || random() < 0.3));
    const { at, warnings } = await cut(drawn.sort(() => random() - 0.5).join(''));
    expect(warnings).toEqual([]);
    expect(at(45, 10)).toBeCloseTo(-5, 2);
    expect(at(-3, 10)).toBeCloseTo(3, 2);
  }
});

test('an outline that is drawn twice does not cancel', async () => {
  expect((await cut(`${PLATE}<polygon points="60 40 60 0 0 0 0 40"/>`)).at(30, 20)).toBe(-20);
});

test('a lead-in is kept as a line, and its loop still closes', async () => {
  const { at, layers, warnings } = await cut(
    `${line(-9, 0, 0, 0)}<path d="M0 0H20V20"/><path d="M0 0V20H20"/>`,
  );
  expect([at(10, 10), at(-9, 4)]).toEqual([-10, 4]);
  expect(layers.map(({ id }) => id)).toEqual(['parts', 'lines']);
  expect(warnings).toEqual([expect.stringContaining('1 open line, such as that from (-9, 0) to (0, 0)')]);
});

test('maxGap closes a wider gap', async () => {
  const open = '<path d="M0 0H20V20H0V.5"/>';
  expect((await cut(open)).at(10, 10)).toBe(10);
  expect((await cut(open, { maxGap: 0.6 })).at(10, 10)).toBe(-10);
});

test('a filled outline needs no Z, and an invisible frame is no part', async () => {
  const { at, warnings } = await read('<path d="M-9-9h99v99H-9z" fill="none"/><path d="M0 0H10V10H0"/>', {
    ignorePaint: true,
  });
  expect(at(5, 5)).toBe(-5);
  expect(warnings).toEqual([expect.stringContaining('neither fill nor stroke')]);
});

test('a curve in steps that are shorter than the gap still closes', async () => {
  const pointAt = (step) => [10 * Math.cos((step * Math.PI) / 200), 10 * Math.sin((step * Math.PI) / 200)];
  const steps = Array.from({ length: 399 }, (_, step) => line(...pointAt(step), ...pointAt(step + 1)));
  const { at, warnings } = await cut(steps.join(''), { maxGap: 0.5 });
  expect(warnings).toEqual([]);
  expect(at(0, 0)).toBeCloseTo(-10, 2);
});
