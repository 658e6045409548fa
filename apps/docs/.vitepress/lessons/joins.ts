import {
  box,
  circle,
  closestPoint,
  evaluate,
  exclude,
  type Field,
  intersect,
  smoothUnion,
  subtract,
  union,
} from '@isofield/field';
import { layer } from '@isofield/scene';
import { banded, ghost } from '../figures/bands.ts';
import { type Lesson, spell } from './lesson.ts';

const A = circle({ center: [-42, -8], radius: 68 });
const B = box({ center: [42, 16], size: [130, 100] });

const BOOLEANS: Record<string, { field: Field; sum(a: number, b: number): string }> = {
  union: { field: union([A, B]), sum: (a, b) => `min(${spell(a)}, ${spell(b)})` },
  intersect: { field: intersect([A, B]), sum: (a, b) => `max(${spell(a)}, ${spell(b)})` },
  subtract: { field: subtract(A, B), sum: (a, b) => `max(${spell(a)}, ${spell(-b)})` },
  exclude: {
    field: exclude(A, B),
    sum: (a, b) => `max(${spell(Math.min(a, b))}, ${spell(-Math.max(a, b))})`,
  },
};

export const booleans: Lesson = {
  label: 'A circle and a box, joined or cut',
  choices: Object.keys(BOOLEANS),
  probe: [62, -66],
  draw: ({ choice }, isDark) => banded(BOOLEANS[choice].field, isDark, [A, B]),
  explain({ choice }, point) {
    const { field, sum } = BOOLEANS[choice];
    const [a, b] = [evaluate(A, ...point), evaluate(B, ...point)];
    return {
      sum: `${sum(a, b)} = ${spell(evaluate(field, ...point))}`,
      marks: [
        { type: 'line', from: point, to: closestPoint(A, ...point) ?? point },
        { type: 'line', from: point, to: closestPoint(B, ...point) ?? point },
        { type: 'label', at: [-72, -8], text: 'a' },
        { type: 'label', at: [68, 16], text: 'b' },
      ],
    };
  },
};

const APART = [
  circle({ center: [-62, 0], radius: 66, color: '#ff5a7a' }),
  circle({ center: [76, 0], radius: 50, color: '#1f78f0' }),
];
const K = { name: 'k', min: 0, max: 140, step: 1 };

export const blend: Lesson = {
  label: 'A pink circle and a blue one, with a smooth neck between them',
  slider: { ...K, start: 60 },
  draw: ({ amount: k }, isDark) => [
    layer(smoothUnion(APART, k)),
    ...APART.map((part) => ghost(part, isDark)),
  ],
  explain: ({ amount: k }) => ({ sum: `the value drops by at most k / 4 = ${spell(k / 4)}` }),
};

export const cost: Lesson = {
  label: 'The bands of the same blend, which spread out around its neck',
  slider: { ...K, start: 110 },
  probe: [15, 0],
  draw: ({ amount: k }, isDark) => banded(smoothUnion(APART, k), isDark),
  explain({ amount: k }, point) {
    const field = smoothUnion(APART, k);
    const value = evaluate(field, ...point);
    const nearest = closestPoint(field, ...point) ?? point;
    const distance = Math.hypot(nearest[0] - point[0], nearest[1] - point[1]);
    return {
      sum: `value ${spell(value)}, true distance ${spell(Math.sign(value) * distance)}`,
      marks: [
        { type: 'circle', center: point, radius: distance, faint: true },
        { type: 'circle', center: point, radius: Math.abs(value) },
        { type: 'dot', at: nearest, faint: true },
      ],
    };
  },
};
