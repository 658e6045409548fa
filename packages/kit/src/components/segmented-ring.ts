import { annulus, box, subtract as cutOut, repeatPolar } from '@isofield/field';
import { divide, min, mix, multiply, round, subtract } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { sweptPart } from '../style/fills.ts';
import { baseInput, countInput, radiusInput, ratioInput, tintInput, valueInput } from '../style/inputs.ts';
import { gel } from './gel.ts';
import { socket } from './socket.ts';

/** An open ring of cells that fill clockwise from the top, to go around a portrait or an ability. */
export const segmentedRing = component(
  'segmentedRing',
  {
    value: valueInput(),
    count: countInput(12, 1, 100, 'How many cells it has.'),
    radius: radiusInput(56),
    thickness: { ...ratioInput(0.34, 'How wide the ring is, as a share of the radius.'), min: 0.1, max: 0.8 },
    tint: tintInput(),
    base: baseInput(),
  },
  ({ value, count, radius, thickness, tint, base }) => {
    const width = multiply(radius, thickness);
    const middle = subtract(radius, multiply(width, 0.5));
    const height = multiply(radius, 2);
    const whole = round(count);
    const gap = min(multiply(width, 0.14), divide(multiply(subtract(radius, width), 2), whole));
    const cut = box({ size: [gap, radius], center: [0, multiply(radius, -0.5)] });
    const cells = cutOut(
      annulus({ radius: middle, width: multiply(width, 0.56) }),
      repeatPolar(cut, { count: whole }),
    );
    return [
      socket({ shape: annulus({ radius: middle, width }), height, rim: multiply(width, 0.1), base }),
      layer(cells, { fill: mix(base, tint, 0.04) }),
      gel({ shape: sweptPart(cells, radius, value), height, gloss: 0, tint }),
    ];
  },
  { help: 'An open ring of cells that fill clockwise from the top, to go around a portrait or an ability.' },
);
