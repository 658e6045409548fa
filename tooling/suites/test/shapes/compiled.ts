import { differentiate } from '@isofield/compiler/internal/passes';
import type { Kernel } from '@isofield/field/internal/graph';
import { interpret } from '../kernels/interpreter.ts';
import { type Check, scaledRow } from './checks.ts';

/** How far a value may be off in f32, as a share of the shape's size and the point's distance. */
const F32_TOLERANCE = 1e-4;
const SCALES = [1, 1e-3, 1e4];

/** Checks a shape's derivative kernel, which gives its value too, in f64 and with every step rounded to f32. */
export function compiledCheck(library: Kernel[], kernelName: string): Check {
  const { kernels: all, name } = differentiate(library, kernelName);
  // The interpreter looks kernels up in order, and the derivatives come last.
  const kernels = all.toReversed();
  return function* (definition, { numbers, size, points }) {
    // The interpreter is slow, so it gets mostly the first points, which are the awkward ones.
    for (const [index, point] of points.filter((_, at) => at < 12 || at % 16 === 0).entries()) {
      const scale = SCALES[index % SCALES.length];
      const row = scaledRow(definition, numbers, point, scale).map(Math.fround);
      const expected = definition.kernel(...row);
      const single = interpret(kernels, name, row, Math.fround);
      const allowed = F32_TOLERANCE * scale * (size + Math.hypot(...point));
      if (!(single.every(Number.isFinite) && Math.abs(single[0] - expected) <= allowed)) {
        yield `(${row}) gives ${single} in f32, not ${expected}`;
      }
      if (scale !== 1) continue;
      const slope = Math.hypot(...interpret(kernels, name, row).slice(1));
      if (!(slope < 1.001 && (slope > 0.999 || !definition.exact))) yield `(${row}) has the slope ${slope}`;
    }
  };
}
