import { capsule } from '@isofield/field';
import { mix, multiply, subtract, xOf, yOf } from '@isofield/field/animate';
import { component, group } from '@isofield/scene';
import { sheen } from '../style/colors.ts';
import { baseInput, ratioInput, sizeInput, tintInput } from '../style/inputs.ts';
import { inset, shorterSide } from '../style/measures.ts';
import { knob } from '../style/paint.ts';
import { gel } from './gel.ts';
import { socket } from './socket.ts';

/** A switch whose knob slides from off to on. */
export const toggle = component(
  'toggle',
  {
    value: ratioInput(1, '0 is off and 1 is on. Ease between them to slide it.'),
    size: sizeInput(68, 36),
    tint: tintInput('#35d07f'),
    base: baseInput(),
  },
  ({ value, size, tint, base }) => {
    const thickness = shorterSide(size);
    const room = inset(size, multiply(thickness, 0.13));
    const x = multiply(subtract(value, 0.5), subtract(xOf(size), thickness));
    return [
      socket({ shape: capsule({ size }), height: yOf(size), rim: multiply(thickness, 0.065), base }),
      group([gel({ shape: capsule({ size: room }), height: yOf(room), tint })], { opacity: value }),
      knob([x, 0], multiply(thickness, 0.39), mix(sheen(base, 0.4), tint, value)),
    ];
  },
  { help: 'A switch whose knob slides from off to on.' },
);
