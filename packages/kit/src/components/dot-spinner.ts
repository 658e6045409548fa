import { circle, union } from '@isofield/field';
import { divide, fract, keyframes, loop, mix, subtract, time } from '@isofield/field/animate';
import { component, group } from '@isofield/scene';
import { faded } from '../style/colors.ts';
import { periodInput, radiusInput, tintInput } from '../style/inputs.ts';
import { TOP, TURN } from '../style/measures.ts';

/** A ring of dots that swell and fade in turn, with the clock. */
export const dotSpinner = component(
  'dotSpinner',
  {
    radius: radiusInput(32),
    period: periodInput(1),
    tint: tintInput(),
  },
  ({ radius, period, tint }) => {
    const turns = loop(time, period);
    const dots = Array.from({ length: 8 }, (_, index) => {
      const strength = keyframes(fract(subtract(turns, index / 8 - 1 / 8)), [0, 0], [1 / 8, 1], [0.85, 0]);
      const angle = TOP + (index / 8) * TURN;
      return circle({
        center: [80 * Math.cos(angle), 80 * Math.sin(angle)],
        radius: mix(10, 20, strength),
        color: faded(tint, mix(0.3, 1, strength)),
      });
    });
    return group([union(dots)], { scale: divide(radius, 100) });
  },
  { help: 'A ring of dots that swell and fade in turn, with the clock.' },
);
