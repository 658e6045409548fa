import { intersect, repeat } from '@isofield/field';
import { add, divide, min, mix, multiply, round, subtract, xOf, yOf } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { leftOf, levelInRow } from '../style/fills.ts';
import { baseInput, countInput, roundnessInput, sizeInput, tintInput, valueInput } from '../style/inputs.ts';
import { inset, roundedBox, shorterSide } from '../style/measures.ts';
import { gel } from './gel.ts';
import { socket } from './socket.ts';

/** A bar of cells that fill one after another, for armour, ammunition or charges. */
export const segmentedBar = component(
  'segmentedBar',
  {
    value: valueInput(),
    count: countInput(8, 1, 100, 'How many cells it has.'),
    size: sizeInput(240, 28),
    roundness: roundnessInput(0.4),
    tint: tintInput(),
    base: baseInput(),
  },
  ({ value, count, size, roundness, tint, base }) => {
    const thickness = shorterSide(size);
    const room = inset(size, multiply(thickness, 0.18));
    const whole = round(count);
    const gap = min(multiply(thickness, 0.1), divide(multiply(xOf(room), 0.3), whole));
    const pitch = divide(add(xOf(room), gap), whole);
    const cell = subtract(pitch, gap);
    const row = repeat(roundedBox([cell, yOf(room)], multiply(roundness, 0.4)), {
      spacing: [pitch, 0],
      count: [whole, 1],
    });
    const cells = intersect([row, roundedBox(room, multiply(roundness, mix(0.5, 1, roundness)))]);
    return [
      socket({ shape: roundedBox(size, roundness), height: yOf(size), rim: multiply(thickness, 0.08), base }),
      layer(cells, { fill: mix(base, tint, 0.04) }),
      gel({ shape: leftOf(cells, levelInRow(value, whole, cell, gap)), height: yOf(room), tint }),
    ];
  },
  { help: 'A bar of cells that fill one after another, for armour, ammunition or charges.' },
);
