import { annulus, arc, circle } from '@isofield/field';
import { mix, multiply, subtract } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import {
  baseInput,
  inkInput,
  labelInput,
  radiusInput,
  ratioInput,
  tintInput,
  valueInput,
} from '../style/inputs.ts';
import { TOP, TURN } from '../style/measures.ts';
import { inked, litArc } from '../style/paint.ts';
import { socket } from './socket.ts';

/** A ring that fills clockwise from the top, around a label. */
export const ringBar = component(
  'ringBar',
  {
    value: valueInput(),
    label: labelInput(),
    radius: radiusInput(56),
    thickness: { ...ratioInput(0.34, 'How wide the ring is, as a share of the radius.'), min: 0.1, max: 0.8 },
    tint: tintInput(),
    base: baseInput(),
    ink: inkInput(),
  },
  ({ value, label, radius, thickness, tint, base, ink }) => {
    const width = multiply(radius, thickness);
    const middle = subtract(radius, multiply(width, 0.5));
    const height = multiply(radius, 2);
    const band = { radius: middle, width: multiply(width, 0.6) };
    return [
      socket({ shape: circle({ radius }), height, rim: multiply(width, 0.11), base }),
      layer(annulus(band), { fill: mix(base, tint, 0.04) }),
      litArc(
        arc({ ...band, start: TOP, sweep: multiply(value, TURN), caps: 'flat' }),
        value,
        height,
        tint,
        multiply(width, 0.45),
      ),
      inked(label, ink, multiply(radius, 0.025)),
    ];
  },
  { help: 'A ring that fills clockwise from the top, around a label.' },
);
