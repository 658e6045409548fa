import { box, type Point, type Scalar } from '@isofield/field';
import { mix, multiply, subtract, xOf, yOf } from '@isofield/field/animate';
import { component, group, layer } from '@isofield/scene';
import { deeper, faded, lighter } from '../style/colors.ts';
import { inkInput, labelInput, ratioInput, roundnessInput, sizeInput, tintInput } from '../style/inputs.ts';
import { shorterSide } from '../style/measures.ts';
import { downward, dropShadow, embossed, KEYLINE } from '../style/paint.ts';
import { gel } from './gel.ts';

/** A raised button that stretches to any size, and sinks when it is pressed. */
export const button = component(
  'button',
  {
    label: labelInput(),
    pressed: ratioInput(0, 'How far down it is.'),
    hover: ratioInput(0, 'How much it is lit, as under the pointer.'),
    disabled: ratioInput(0, 'How far it is greyed out.'),
    size: sizeInput(160, 56),
    roundness: roundnessInput(0.55),
    tint: tintInput(),
    ink: inkInput(),
  },
  ({ label, pressed, hover, disabled, size, roundness, tint, ink }) => {
    const share = (part: Scalar) => multiply(shorterSide(size), part);
    const color = mix(
      lighter(deeper(tint, multiply(pressed, 0.1)), multiply(hover, 0.12)),
      '#69728a',
      disabled,
    );
    const faceSize: Point = [xOf(size), subtract(yOf(size), share(0.12))];
    const cornerRadius = multiply(shorterSide(faceSize), roundness, 0.5);
    const sunk = share(multiply(pressed, 0.09));
    const side = box({
      size: [xOf(size), subtract(yOf(size), sunk)],
      cornerRadius,
      center: [0, multiply(sunk, 0.5)],
    });
    const face = box({ size: faceSize, cornerRadius });
    return [
      layer(side, {
        fill: deeper(color, 0.45),
        stroke: { color: KEYLINE, width: share(0.028), align: 'outside' },
        shadow: dropShadow(share(mix(0.07, 0.02, pressed))),
        glow: { color: faded(color, multiply(hover, subtract(1, disabled), 0.6)), radius: share(0.28) },
      }),
      group(
        [
          gel({ shape: face, height: yOf(faceSize), gloss: 0.4, tint: color }),
          layer(face, {
            fill: 'transparent',
            stroke: {
              color: downward(yOf(faceSize), ['#ffffff99', '#ffffff1a', '#ffffff33']),
              width: share(0.03),
              align: 'inside',
            },
          }),
          embossed(label, mix(ink, color, multiply(disabled, 0.45)), color, share(0.027)),
        ],
        { center: [0, subtract(sunk, share(0.06))] },
      ),
    ];
  },
  { help: 'A raised button that stretches to any size, and sinks when it is pressed.' },
);
