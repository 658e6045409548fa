import { annulus, arc, circle } from '@isofield/field';
import { add, divide, loop, mix, multiply, oscillate, polar, subtract, time } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { faded, lighter } from '../style/colors.ts';
import { colorInput, periodInput, radiusInput, ratioInput, tintInput } from '../style/inputs.ts';
import { TURN } from '../style/measures.ts';

/** A comet that circles with the clock, and grows and shrinks as it goes. */
export const spinner = component(
  'spinner',
  {
    radius: radiusInput(32),
    thickness: {
      ...ratioInput(0.24, 'How wide the ring is, as a share of the radius.'),
      min: 0.05,
      max: 0.4,
    },
    period: periodInput(1.2),
    tint: tintInput(),
    tailTint: colorInput('#7c4dff', 'The colour that its tail fades through.'),
  },
  ({ radius, thickness, period, tint, tailTint }) => {
    const width = multiply(radius, thickness);
    const middle = subtract(radius, multiply(width, 0.5));
    const sweep = mix(4.8, 1.4, oscillate(time, multiply(period, 1.5)));
    const head = add(multiply(loop(time, period), TURN), multiply(sweep, 0.5), -3.2);
    const tail = subtract(head, sweep);
    const length = divide(sweep, TURN);
    return [
      layer(annulus({ radius: middle, width }), { fill: '#8090b82b' }),
      layer(arc({ radius: middle, width, start: tail, sweep, caps: 'flat' }), {
        // The gradient starts early, to keep its jump clear of both ends.
        fill: {
          type: 'conic',
          start: subtract(tail, 0.05 * TURN),
          colors: ['transparent', tailTint, tint],
          stops: [0.05, add(0.05, multiply(length, 0.5)), add(0.02, length)],
        },
      }),
      layer(circle({ radius: multiply(width, 0.5), center: polar(middle, head) }), {
        fill: lighter(tint, 0.35),
        glow: { color: faded(tint, 0.7), radius: multiply(width, 1.5), falloff: 3 },
      }),
    ];
  },
  { help: 'A comet that circles with the clock, and grows and shrinks as it goes.' },
);
