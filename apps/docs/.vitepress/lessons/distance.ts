import { circle, closestPoint, evaluate, heart, type Vec2 } from '@isofield/field';
import { banded } from '../figures/bands.ts';
import { type Lesson, measure, spell } from './lesson.ts';

const HEART = heart({ size: [170, 150] });

export const sign: Lesson = {
  label: 'A heart, with bands of equal distance inside and outside it',
  probe: [120, 22],
  draw: (_, isDark) => banded(HEART, isDark),
  explain(_, point) {
    const value = evaluate(HEART, ...point);
    const nearest = closestPoint(HEART, ...point) ?? point;
    const side = Math.abs(value) < 0.05 ? 'on the edge' : value < 0 ? 'inside' : 'outside';
    return {
      sum: `d = ${spell(value)}, ${side}`,
      marks: [
        { type: 'circle', center: point, radius: Math.abs(value) },
        ...measure(point, nearest, spell(value)),
        { type: 'dot', at: nearest },
      ],
    };
  },
};

export const disc: Lesson = {
  label: 'A circle, with a line from its centre to the point',
  slider: { name: 'radius', min: 0, max: 100, step: 1, start: 60 },
  probe: [120, -50],
  draw: ({ amount: radius }, isDark) => banded(circle({ radius }), isDark),
  explain({ amount: radius }, point) {
    const length = Math.hypot(...point);
    const angle = Math.atan2(point[1], point[0]);
    const rim: Vec2 = [radius * Math.cos(angle), radius * Math.sin(angle)];
    return {
      sum: `length(p) − radius = ${spell(length)} − ${radius} = ${spell(length - radius)}`,
      marks: [
        { type: 'line', from: [0, 0], to: rim, faint: true },
        { type: 'dot', at: [0, 0], faint: true },
        ...measure(rim, point, spell(length - radius)),
        { type: 'dot', at: rim },
      ],
    };
  },
};
