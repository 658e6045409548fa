import * as library from '@isofield/field';
import { expect, test } from 'vitest';
import { build, toTypeScript } from '../.vitepress/gallery/call.ts';
import { codeOf } from '../.vitepress/gallery/code.ts';
import {
  callOf,
  isAdjustable,
  KINDS,
  ownOptions,
  spanOf,
  startingValues,
} from '../.vitepress/gallery/specimen.ts';

const POINTS = Array.from({ length: 24 * 24 }, (_, index) => [
  6 * (index % 24) - 69,
  6 * Math.floor(index / 24) - 69,
]);
const valuesOf = (field) => POINTS.map(([x, y]) => library.evaluate(field, x, y));

/** Runs a module as the gallery prints it, with only the names that it imports. */
function run(code: string) {
  const [, names, body] = /^import { (.*) } from '@isofield\/field';(.*)$/s.exec(code.replace(/\n/g, ' '));
  return new Function(`{ ${names} }`, `${body} return field;`)(library);
}

test.each([...KINDS.keys()])(
  '%s has an edge in view, code that builds it, and sliders that reach it',
  (name) => {
    const kind = KINDS.get(name);
    const values = startingValues(kind);
    const call = callOf(kind, values);
    const shown = valuesOf(build(call));
    expect(Math.min(...shown)).toBeLessThan(0);
    expect(Math.max(...shown)).toBeGreaterThan(0);
    expect(valuesOf(run(toTypeScript(call)))).toEqual(shown);

    expect(codeOf(call, 'WGSL')).toMatch(/^fn /m);
    expect(codeOf(call, 'GLSL')).toMatch(/^(float|vec2) \w+\(/m);
    expect(codeOf(call, 'HLSL')).toMatch(/^float2? \w+\(/m);

    for (const [key, option] of ownOptions(kind)) {
      if (!isAdjustable(kind, option) || option.choices) continue;
      const { min, max } = spanOf(option, values[key]);
      for (const start of [values[key]].flat()) expect(start >= min && start <= max, key).toBe(true);
    }
  },
);

test("a smooth blend's code follows its kind", () => {
  const call = callOf(KINDS.get('smoothSubtract'), { k: 20, kind: 'circular' });
  expect(codeOf(call, 'WGSL')).toContain('fn opCircularSubtract(');
});
