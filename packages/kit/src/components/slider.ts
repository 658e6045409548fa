import { capsule, type Point } from '@isofield/field';
import { multiply, subtract, xOf, yOf } from '@isofield/field/animate';
import { component } from '@isofield/scene';
import { leftOf } from '../style/fills.ts';
import { baseInput, ratioInput, sizeInput, tintInput } from '../style/inputs.ts';
import { inset, shorterSide } from '../style/measures.ts';
import { knob } from '../style/paint.ts';
import { gel } from './gel.ts';
import { socket } from './socket.ts';

/** A track with a knob, which stays within its width. */
export const slider = component(
  'slider',
  {
    value: ratioInput(0.65, 'How far along the knob is.'),
    size: sizeInput(240, 28),
    tint: tintInput(),
    base: baseInput(),
  },
  ({ value, size, tint, base }) => {
    const thickness = shorterSide(size);
    const track: Point = [subtract(xOf(size), multiply(thickness, 0.3)), multiply(thickness, 0.52)];
    const room = inset(track, multiply(thickness, 0.12));
    const x = multiply(subtract(value, 0.5), subtract(xOf(size), thickness));
    return [
      socket({ shape: capsule({ size: track }), height: yOf(track), rim: multiply(thickness, 0.06), base }),
      gel({ shape: leftOf(capsule({ size: room }), x), height: yOf(room), tint }),
      knob([x, 0], multiply(thickness, 0.5), tint),
    ];
  },
  { help: 'A track with a knob, which stays within its width.' },
);
