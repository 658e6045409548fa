import type { Scalar } from '@isofield/field';
import { mix, multiply, subtract, xOf, yOf } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { lighter } from '../style/colors.ts';
import { leftOf } from '../style/fills.ts';
import { baseInput, ratioInput, roundnessInput, sizeInput, tintInput, valueInput } from '../style/inputs.ts';
import { inset, roundedBox, shorterSide } from '../style/measures.ts';
import { gel } from './gel.ts';
import { socket } from './socket.ts';

/** A bar that fills from the left, with a trail for what was just lost. */
export const bar = component(
  'bar',
  {
    value: valueInput(),
    trail: ratioInput(0, 'A pale fill reaches this far. Let it lag behind the value to show damage.'),
    size: sizeInput(240, 28),
    roundness: roundnessInput(1),
    tint: tintInput(),
    base: baseInput(),
  },
  ({ value, trail, size, roundness, tint, base }) => {
    const thickness = shorterSide(size);
    const room = inset(size, multiply(thickness, 0.16));
    const track = roundedBox(room, multiply(roundness, mix(0.6, 1, roundness)));
    const levelAt = (share: Scalar) => multiply(subtract(share, 0.5), xOf(room));
    const level = levelAt(value);
    const full = leftOf(track, level);
    return [
      socket({ shape: roundedBox(size, roundness), height: yOf(size), rim: multiply(thickness, 0.08), base }),
      layer(leftOf(track, levelAt(trail)), { fill: lighter(tint, 0.74) }),
      gel({ shape: full, height: yOf(room), tint }),
      layer(full, {
        fill: {
          type: 'linear',
          from: [subtract(level, multiply(thickness, 1.5)), 0],
          to: [level, 0],
          colors: ['transparent', '#ffffff47'],
        },
      }),
    ];
  },
  { help: 'A bar that fills from the left, with a trail for what was just lost.' },
);
