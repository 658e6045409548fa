import { round as grow, mirror, repeat, unevenCapsule } from '@isofield/field';
import { add, multiply, round } from '@isofield/field/animate';
import { component } from '@isofield/scene';
import { leftOf, levelInRow } from '../style/fills.ts';
import { baseInput, countInput, iconInput, lengthInput, ratioInput, tintInput } from '../style/inputs.ts';
import { fitIcon } from '../style/measures.ts';
import { gel } from './gel.ts';
import { socket } from './socket.ts';

/** Its cleft is deeper than that of `heart`, so that a frame does not fill it. */
const HEART = mirror(unevenCapsule({ from: [24, -18], to: [0, 39], fromRadius: 26, toRadius: 6 }));

/** A row of hearts, stars or any icon, which fill one after another. */
export const iconBar = component(
  'iconBar',
  {
    value: ratioInput(0.7, 'How full it is.'),
    count: countInput(5, 1, 100, 'How many icons it has.'),
    icon: iconInput(HEART),
    height: lengthInput(36, 'How tall and wide each icon is.'),
    tint: tintInput('#ff4b66'),
    base: baseInput(),
  },
  ({ value, count, icon, height, tint, base }) => {
    const whole = round(count);
    const gap = multiply(height, 0.32);
    const icons = repeat(fitIcon(icon, height), { spacing: [add(height, gap), 0], count: [whole, 1] });
    return [
      socket({ shape: grow(icons, multiply(height, 0.1)), height, rim: multiply(height, 0.05), base }),
      gel({ shape: leftOf(icons, levelInRow(value, whole, height, gap)), height, tint }),
    ];
  },
  { help: 'A row of hearts, stars or any icon, which fill one after another.' },
);
