import { box, evaluate, star } from '@isofield/field';
import { maskCrisp, maskHard, maskSoft } from '@isofield/field/math';
import { layer } from '@isofield/scene';
import { edge } from '../figures/bands.ts';
import { type Lesson, VIEW } from './lesson.ts';

const STAR = star({ center: [0, 8], radius: 112, innerRadius: 56, cornerRadius: 12, rotation: 0.15 });

const MASKS: Record<string, { sum: string; cover(value: number, pixel: number): number }> = {
  hard: { sum: 'd < 0 ? 1 : 0', cover: maskHard },
  antialiased: { sum: 'clamp(0.5 − d / pixel, 0, 1)', cover: maskCrisp },
  soft: { sum: 'smoothstep(0, 1, 0.5 − d / 40)', cover: (value) => maskSoft(value, 40) },
};

export const mask: Lesson = {
  label: 'A star in very large pixels, under its true edge',
  choices: Object.keys(MASKS),
  slider: { name: 'pixel', min: 2, max: 20, step: 1, start: 10 },
  draw({ choice, amount: pixel }, isDark) {
    const side = Math.ceil((VIEW[3] - VIEW[1] + 40) / pixel);
    const centerOf = (index: number) => (index + 0.5 - side / 2) * pixel;
    const data = new Uint8ClampedArray(4 * side * side);
    for (let row = 0; row < side; row++) {
      for (let column = 0; column < side; column++) {
        const cover = MASKS[choice].cover(evaluate(STAR, centerOf(column), centerOf(row)), pixel);
        data.set([31, 120, 240, 255 * cover], 4 * (row * side + column));
      }
    }
    const size = side * pixel;
    const image = { data, width: side, height: side };
    return [
      layer(box({ size }), { fill: { type: 'image', image, size, filter: 'nearest' } }),
      edge(STAR, isDark),
    ];
  },
  explain: ({ choice }) => ({ sum: MASKS[choice].sum }),
};
