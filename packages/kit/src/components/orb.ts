import { circle, ellipse, halfPlane, intersect, wave } from '@isofield/field';
import { add, multiply, subtract, time } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { deeper, lighter } from '../style/colors.ts';
import { baseInput, inkInput, labelInput, radiusInput, ratioInput, tintInput } from '../style/inputs.ts';
import { downward, embossed } from '../style/paint.ts';
import { socket } from './socket.ts';

/** A glass globe of liquid, for health or mana. */
export const orb = component(
  'orb',
  {
    value: ratioInput(0.65, 'How high the liquid stands.'),
    label: labelInput(),
    slosh: ratioInput(0.5, 'How high the waves are. They move with the clock.'),
    radius: radiusInput(56),
    tint: tintInput('#ff4b66'),
    base: baseInput(),
    ink: inkInput(),
  },
  ({ value, label, slosh, radius, tint, base, ink }) => {
    const share = (part: number) => multiply(radius, part);
    const glass = circle({ radius: share(0.88) });
    const level = halfPlane({ normal: [0, -1], offset: multiply(subtract(value, 0.5), share(1.76)) });
    // The waves die down toward both ends, so that full is full and empty is empty.
    const amplitude = multiply(slosh, value, subtract(1, value), share(0.4));
    const liquid = (speed: number, offset: number) =>
      intersect([
        glass,
        wave(level, { amplitude, wavelength: share(1.9), phase: add(multiply(time, speed), offset) }),
      ]);
    return [
      socket({ shape: circle({ radius }), height: share(2), rim: share(0.06), base }),
      layer(liquid(-1.7, 2.6), { fill: deeper(tint, 0.45) }),
      layer(liquid(2.3, 0), {
        fill: {
          type: 'radial',
          center: [0, share(0.1)],
          focus: [0, share(0.45)],
          radius: share(1.05),
          colors: [lighter(tint, 0.35), tint, deeper(tint, 0.5)],
        },
      }),
      layer(ellipse({ radii: [share(0.54), share(0.34)], center: [0, share(-0.47)] }), {
        fill: downward(share(1.62), ['#d5e3ff73', 'transparent'], [0, 0.42]),
      }),
      embossed(label, ink, deeper(tint, 0.3), share(0.025)),
    ];
  },
  { help: 'A glass globe of liquid, for health or mana.' },
);
