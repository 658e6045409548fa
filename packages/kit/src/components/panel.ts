import { box, type Scalar, translate } from '@isofield/field';
import { add, divide, min, mix, multiply, subtract, xOf, yOf } from '@isofield/field/animate';
import { component, group, layer } from '@isofield/scene';
import { darker, TINT } from '../style/colors.ts';
import { baseInput, colorInput, inkInput, labelInput, lengthInput, sizeInput } from '../style/inputs.ts';
import { inset, shorterSide } from '../style/measures.ts';
import { downward, inked } from '../style/paint.ts';
import { socket } from './socket.ts';

/** A window that stretches to any size, with a title bar. Its corners and frame keep their size. */
export const panel = component(
  'panel',
  {
    label: labelInput(),
    size: sizeInput(240, 150),
    header: lengthInput(36, 'How tall the title bar is, which holds the label. 0 leaves it out.'),
    corner: lengthInput(16, 'The radius of its corners.'),
    rim: lengthInput(2.5, 'How wide the frame is.'),
    tint: colorInput(TINT, 'The colour of the title bar.'),
    base: baseInput(),
    ink: inkInput(),
  },
  ({ label, size, header, corner, rim, tint, base, ink }) => {
    const height = yOf(size);
    const frame = min(rim, multiply(shorterSide(size), 0.08));
    const shape = box({ size, cornerRadius: corner });
    const margin = multiply(frame, 1.8);
    const inside = box({ size: inset(size, margin), cornerRadius: subtract(corner, margin) });
    const title = min(header, multiply(height, 0.6));
    const strip = (from: Scalar, tall: Scalar) =>
      box({ size: [xOf(size), tall], center: [0, add(multiply(height, -0.5), from, multiply(tall, 0.5))] });
    const middle = multiply(subtract(add(title, min(margin, title)), height), 0.5);
    return [
      socket({ shape, height, rim: frame, base }),
      group(
        [
          layer(shape, { fill: downward(height, [base, darker(base, 0.35)]) }),
          layer(strip(0, title), {
            fill: downward(height, [mix(base, tint, 0.5), mix(base, tint, 0.2)], [0, divide(title, height)]),
          }),
          layer(strip(title, min(multiply(frame, 0.7), title)), { fill: tint }),
        ],
        { clip: inside },
      ),
      inked(translate(label, [0, middle]), ink, multiply(frame, 0.5)),
    ];
  },
  { help: 'A window that stretches to any size, with a title bar. Its corners and frame keep their size.' },
);
