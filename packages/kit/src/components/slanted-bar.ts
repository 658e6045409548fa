import { box, type Point, repeat } from '@isofield/field';
import {
  abs,
  clamp,
  divide,
  min,
  multiply,
  negate,
  round,
  subtract,
  xOf,
  yOf,
} from '@isofield/field/animate';
import { component, group, layer } from '@isofield/scene';
import { faded } from '../style/colors.ts';
import { baseInput, countInput, ratioInput, sizeInput, tintInput, valueInput } from '../style/inputs.ts';
import { inset, shorterSide } from '../style/measures.ts';
import { bar } from './bar.ts';

/** A leaning bar with marks along it, as in a fighting or a racing game. */
export const slantedBar = component(
  'slantedBar',
  {
    value: valueInput(),
    trail: ratioInput(0, 'A pale fill reaches this far. Let it lag behind the value to show damage.'),
    count: countInput(10, 1, 100, 'How many parts its marks divide it into.'),
    size: sizeInput(240, 28),
    slant: { ...ratioInput(0.45, 'How far its top leans to the right, as a share of its height.'), min: -1 },
    tint: tintInput(),
    base: baseInput(),
  },
  ({ value, trail, count, size, slant, tint, base }) => {
    const height = yOf(size);
    // The lean is part of the width, so it may take only half of that.
    const most = multiply(xOf(size), 0.5);
    const lean = clamp(multiply(slant, height), negate(most), most);
    const upright: Point = [subtract(xOf(size), abs(lean)), height];
    const room = inset(upright, multiply(shorterSide(upright), 0.16));
    const pitch = divide(xOf(room), round(count));
    const mark = box({
      size: [min(multiply(height, 0.06), multiply(pitch, 0.3)), multiply(yOf(room), 0.5)],
      center: [0, multiply(yOf(room), 0.25)],
    });
    return group(
      [
        bar({ value, trail, size: upright, roundness: 0.2, tint, base }),
        layer(repeat(mark, { spacing: [pitch, 0], count: [subtract(round(count), 1), 1] }), {
          fill: faded(base, 0.85),
        }),
      ],
      { matrix: [1, 0, negate(divide(lean, height)), 1, 0, 0] },
    );
  },
  { help: 'A leaning bar with marks along it, as in a fighting or a racing game.' },
);
