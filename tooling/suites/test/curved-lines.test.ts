// A wide line may run over itself, so these shapes don't claim to be exact. Everywhere else they must be.
import { circleWave, cubic, evaluate, quadratic, spiral } from '@isofield/field';
import { expect, test } from 'vitest';
import { outlines } from './shapes/outlines/curves.ts';
import { trialsOf } from './shapes/trials.ts';

test.each(Object.entries({ circleWave, cubic, quadratic, spiral }))(
  '%s is the distance to its middle line, less half its width',
  (name, shape) => {
    const errors = trialsOf(shape.definition, outlines[name]).flatMap(
      ({ options, outline, points, size }) => {
        const field = shape(options as never);
        return points.map(
          (point) => Math.abs(evaluate(field, ...point) - outline.measure(point).distance) / size,
        );
      },
    );
    expect(Math.max(...errors)).toBeLessThan(1e-6);
  },
);
