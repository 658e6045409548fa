import { box, round as grow, intersect, scale, translate } from '@isofield/field';
import { add, divide, multiply, round } from '@isofield/field/animate';
import { component } from '@isofield/scene';
import { CELL, PITCH, penFor, STRIP } from '../style/digits.ts';
import { countInput, lengthInput, weightInput } from '../style/inputs.ts';

/** One digit, drawn with round strokes and no font. */
export const digit = component(
  'digit',
  {
    value: countInput(8, -1, 9, 'Which digit it is. −1 leaves it blank.'),
    height: lengthInput(32, 'How tall it is.'),
    weight: weightInput(),
  },
  ({ value, height, weight }) => {
    const pen = penFor(weight);
    const chosen = translate(STRIP, [0, multiply(round(value), -PITCH)]);
    // A digit is nowhere nearer than its cell, so cutting by the cell leaves the distance to the digit as it is.
    const cell = box({ size: add([CELL, 100], multiply(pen, 1.1)) });
    return scale(intersect([grow(chosen, multiply(pen, 0.5)), cell]), divide(height, add(100, pen)));
  },
  { help: 'One digit, drawn with round strokes and no font.' },
);
