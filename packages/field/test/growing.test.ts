// A field that grows by a step between queries, as destructible ground does.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { seededRandom } from '@isofield/harness/random';
import { expect, test, vi } from 'vitest';
import * as f from '../src/index.ts';

const { box, circle, evaluate, param, subtract } = f;

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function heapUsed() {
  collect();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

test('10,000 craters keep under 50 MB, and each query visits only the near ones', () => {
  const random = seededRandom(1);
  const anywhere = () => [4000 * random() - 2000, 4000 * random() - 2000];
  let visits = 0;
  const { kernel } = circle.definition;
  const counted = vi.spyOn(circle.definition, 'kernel', 'get').mockReturnValue((x, y, radius) => {
    visits++;
    return kernel(x, y, radius);
  });
  const before = heapUsed();
  let ground = box({ size: 4000 });
  for (let step = 0; step < 10_000; step++) {
    const center = anywhere();
    ground = subtract(ground, circle({ center, radius: 5 }));
    expect(evaluate(ground, ...center)).toBeGreaterThanOrEqual(5);
    if (step % 10 === 0) f.circleContact(ground, ...center, 1);
    counted.mockClear();
  }
  counted.mockRestore();
  expect(heapUsed() - before).toBeLessThan(50e6);
  expect(visits / 10_000).toBeGreaterThan(1);
  expect(visits / 10_000).toBeLessThan(60);
  expect(evaluate(ground, 3000, 0)).toBe(1000);
});

test.each([
  ['subtract', subtract],
  ['smoothSubtract', (a, b) => f.smoothSubtract(a, b, 9)],
  ['chamferSubtract', (a, b) => f.chamferSubtract(a, b, 9)],
  ['stairsSubtract', (a, b) => f.stairsSubtract(a, b, 9)],
  ['union', (a, b) => f.union([a, b])],
  ['intersect', (a, b) => f.intersect([a, f.invert(b)])],
])('each step of a growing %s keeps its own values', (_, join) => {
  const random = seededRandom(2);
  const anywhere = () => [300 * random() - 150, 300 * random() - 150];
  const steps = [box({ size: param('size', 250) })];
  const added = [];
  /** The same value by plain folding, with each pair built anew. */
  const folded = (count, point, params) =>
    added.slice(0, count).reduce(
      (value, shape) => {
        const [a, b] = [value, evaluate(shape, ...point)];
        return evaluate(join(...[a, b].map((one) => f.halfPlane({ normal: [1, 0], offset: -one }))), 0, 0);
      },
      evaluate(steps[0], ...point, params),
    );
  for (let step = 1; step <= 150; step++) {
    added.push(circle({ center: anywhere(), radius: step % 7 ? 12 : 30 }));
    steps.push(join(steps[step - 1], added[step - 1]));
    if (step % 5 === 1) continue;
    const params = step % 3 ? undefined : { size: 200 + step };
    for (const count of [step, step, Math.floor(step * random())]) {
      const point = anywhere();
      expect(evaluate(steps[count], ...point, params)).toBeCloseTo(folded(count, point, params), 9);
    }
  }
});
