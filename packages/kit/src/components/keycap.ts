import { box, type Scalar } from '@isofield/field';
import { mix, multiply, subtract, yOf } from '@isofield/field/animate';
import { component, group, layer } from '@isofield/scene';
import { BASE, darker, lighter } from '../style/colors.ts';
import { inkInput, labelInput, ratioInput, sizeInput, tintInput } from '../style/inputs.ts';
import { shorterSide } from '../style/measures.ts';
import { downward, dropShadow, KEYLINE } from '../style/paint.ts';

/** A key of a keyboard, for a prompt. */
export const keycap = component(
  'keycap',
  {
    label: labelInput(),
    pressed: ratioInput(0, 'How far down it is.'),
    size: sizeInput(40, 40),
    tint: tintInput('#e6ebf7'),
    ink: inkInput(BASE),
  },
  ({ label, pressed, size, tint, ink }) => {
    const share = (part: Scalar) => multiply(shorterSide(size), part);
    const sunk = share(multiply(pressed, 0.1));
    const side = box({
      size: subtract(size, [0, sunk]),
      cornerRadius: share(0.22),
      center: [0, multiply(sunk, 0.5)],
    });
    const top = box({ size: subtract(size, [share(0.16), share(0.24)]), cornerRadius: share(0.15) });
    return [
      layer(side, {
        fill: downward(yOf(size), [mix(tint, '#16204a', 0.18), mix(tint, '#16204a', 0.48)]),
        stroke: { color: KEYLINE, width: share(0.04), align: 'outside' },
        shadow: dropShadow(share(mix(0.07, 0.02, pressed))),
      }),
      group(
        [
          layer(top, {
            fill: downward(yOf(size), [lighter(tint, 0.15), darker(tint, multiply(pressed, 0.15))]),
          }),
          layer(label, { fill: ink }),
        ],
        { center: [0, subtract(sunk, share(0.07))] },
      ),
    ];
  },
  { help: 'A key of a keyboard, for a prompt.' },
);
