import { box, pie, polygon, type Scalar, segment } from '@isofield/field';
import { add, max, mix, multiply, polar, progress, step, subtract } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { darker, deeper, faded, lighter } from '../style/colors.ts';
import {
  baseInput,
  iconInput,
  inkInput,
  radiusInput,
  ratioInput,
  roundnessInput,
  tintInput,
} from '../style/inputs.ts';
import { fitIcon, roundedBox, TOP, TURN } from '../style/measures.ts';
import { inked } from '../style/paint.ts';
import { socket } from './socket.ts';

/** An ability's icon, which a shadow uncovers clockwise as it recharges. It glows when it is ready. */
export const cooldown = component(
  'cooldown',
  {
    value: ratioInput(0.65, 'How charged it is. At 1 it is ready.'),
    icon: iconInput(
      polygon({
        points: [
          [14, -54],
          [-33, 9],
          [-5, 9],
          [-14, 54],
          [33, -11],
          [5, -11],
        ],
        cornerRadius: 2.5,
      }),
    ),
    flash: ratioInput(0, 'A burst of light. Let it fall from 1 to 0 as the ability becomes ready.'),
    radius: radiusInput(44),
    roundness: roundnessInput(0.45),
    tint: tintInput(),
    base: baseInput(),
    ink: inkInput(),
  },
  ({ value, icon, flash, radius, roundness, tint, base, ink }) => {
    const share = (part: Scalar) => multiply(radius, part);
    const frame = roundedBox([share(2), share(2)], roundness);
    const face = box({ size: share(1.74), cornerRadius: subtract(share(roundness), share(0.13)) });
    const ready = step(1, value);
    const angle = add(TOP, multiply(value, TURN));
    const waiting = pie({ radius: share(1.5), start: TOP, sweep: multiply(subtract(value, 1), TURN) });
    const hand = segment({ from: [0, 0], to: polar(share(1.5), angle), width: share(0.035) });
    return [
      socket({ shape: frame, height: share(2), rim: share(0.07), base }),
      layer(face, {
        fill: {
          type: 'radial',
          center: [0, share(-0.5)],
          radius: share(1.7),
          colors: [lighter(tint, 0.2), deeper(tint, 0.15), deeper(tint, 0.62)],
        },
      }),
      inked(fitIcon(icon, share(1.1)), ink, share(0.05)),
      layer(waiting, { fill: faded(darker(mix(base, tint, 0.25), 0.7), 0.7), clip: face }),
      layer(hand, {
        fill: faded(lighter(tint, 0.7), multiply(progress(value, 0, 0.01), subtract(1, ready))),
        clip: face,
      }),
      layer(frame, {
        fill: faded(lighter(tint, 0.6), multiply(flash, 0.55)),
        stroke: { color: lighter(tint, 0.55), width: share(0.07), align: 'inside' },
        glow: { color: faded(tint, mix(0.6, 1, flash)), radius: multiply(radius, mix(0.3, 0.55, flash)) },
        opacity: max(ready, flash),
      }),
    ];
  },
  {
    help: "An ability's icon, which a shadow uncovers clockwise as it recharges. It glows when it is ready.",
  },
);
