import { rasterize, sample } from '@isofield/raster';
import type { Viewport } from '@isofield/scene';
import { checkPixels } from '../check.ts';
import { figuresAsFormula, figuresAsShapes, scatterFigures } from '../figures.ts';
import { figure } from '../timing.ts';
import type { Row, Trial } from './rows.ts';

function drawing(operations: number, side: number): Trial {
  const figures = scatterFigures(operations, side);
  const viewport: Viewport = { width: side, height: side, bounds: [0, 0, side, side] };
  const into = new Uint8ClampedArray(4 * side * side);
  const start = performance.now();
  const field = figuresAsFormula(figures);
  const image = rasterize(field, viewport);
  const first = performance.now() - start;
  const shapes = figuresAsShapes(figures);
  return {
    run: () => rasterize(field, viewport, { into }),
    check: (seconds) => checkPixels(field, viewport, seconds, sample(field, viewport), image),
    baseline: { run: () => rasterize(shapes, viewport, { into }), scale: 1 },
    note: `From building it to its first frame: ${figure(first, ' ms')} by the clock, where the target is 1,000.`,
  };
}

/** formula(N), against the same figure built of shapes. */
export function formulaRow(side: number, operations: number): Row {
  return {
    name: `rasterize formula(${operations.toLocaleString('en')})`,
    target: 1 / 2,
    build: () => drawing(operations, side),
  };
}
