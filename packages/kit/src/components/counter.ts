import { capsule, circle, type Field, halfPlane, intersect, type Scalar, union } from '@isofield/field';
import {
  abs,
  add,
  divide,
  floor,
  max,
  min,
  mix,
  multiply,
  pow,
  round,
  step,
  subtract,
} from '@isofield/field/animate';
import { component } from '@isofield/scene';
import { CELL, GAP, PITCH, penFor } from '../style/digits.ts';
import { countInput, lengthInput, ratioInput, weightInput } from '../style/inputs.ts';
import { digit } from './digit.ts';

const POWERS = [1, 10, 100, 1000, 10_000, 100_000];

/** A number of up to six digits, with no font. It is a field, so it serves as a label. */
export const counter = component(
  'counter',
  {
    value: countInput(1250, -999_999, 999_999, 'What it shows. Halves round away from 0.'),
    decimals: countInput(0, 0, 2, 'Digits after the point, as far as six digits in all allow.'),
    minDigits: countInput(1, 1, 6, 'Zeros pad it to this many digits, as for the seconds of a clock.'),
    height: lengthInput(32, 'How tall its digits are.'),
    weight: weightInput(),
    align: ratioInput(
      0.5,
      'Where its origin is: 0 at the left end, 0.5 in the middle and 1 at the right end.',
    ),
  },
  ({ value, decimals, minDigits, height, weight, align }) => {
    const size = abs(value);
    const places = min(round(decimals), subtract(2, add(step(9999.995, size), step(99_999.95, size))));
    // A shader's powers and quotients are not exact. Rounding the one, and adding a half before the other, allows for that.
    const whole = min(round(multiply(size, round(pow(10, places)))), 999_999);
    const above = POWERS.map((power) => floor(divide(add(whole, 0.5), power)));
    const count = max(
      add(places, 1),
      round(minDigits),
      ...POWERS.map((power, place) => multiply(step(power, whole), place + 1)),
    );
    const hasSign = multiply(step(value, 0), step(1, whole));
    const hasPoint = step(1, places);

    const pen = penFor(weight);
    const unit = divide(height, add(100, pen));
    const stroke = multiply(pen, unit);
    const advance = multiply(add(CELL + GAP, pen), unit);
    const pointRoom = multiply(hasPoint, add(GAP, multiply(pen, 1.1)), unit);
    const signRoom = multiply(hasSign, advance, 0.75);
    const width = add(multiply(count, advance), pointRoom, signRoom);
    const right = multiply(subtract(1, align), width);
    const left = subtract(right, width);

    const digits = above.map((number, place) => {
      // Blank places wait under the first digit, and so add nothing to the bounds.
      const slot = min(place, subtract(count, 1));
      const fromRight = add(multiply(add(slot, 0.5), advance), multiply(step(places, slot), pointRoom));
      const numeral = place < 5 ? subtract(number, multiply(above[place + 1], 10)) : number;
      return digit({
        value: mix(-1, numeral, step(place + 1, count)),
        height,
        weight,
        center: [subtract(right, fromRight), 0],
      });
    });
    const point = circle({
      radius: multiply(stroke, 0.6),
      center: [
        subtract(right, add(multiply(places, advance), multiply(pointRoom, 0.5))),
        subtract(multiply(height, 0.5), multiply(stroke, 0.6)),
      ],
    });
    const minus = capsule({
      size: [multiply(advance, 0.6), stroke],
      center: [add(left, multiply(signRoom, 0.5)), 0],
    });
    // A mark that only shrank to nothing would still get an outline, so one that is not needed is cut away from afar.
    const onlyIf = (isShown: Scalar, mark: Field) =>
      intersect([mark, halfPlane({ normal: [0, 1], offset: multiply(mix(-PITCH, PITCH, isShown), unit) })]);
    return union([...digits, onlyIf(hasPoint, point), onlyIf(hasSign, minus)]);
  },
  { help: 'A number of up to six digits, with no font. It is a field, so it serves as a label.' },
);
