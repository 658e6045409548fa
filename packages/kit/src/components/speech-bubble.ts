import { box, smoothUnion, unevenCapsule } from '@isofield/field';
import {
  abs,
  add,
  clamp,
  divide,
  max,
  min,
  mix,
  multiply,
  negate,
  subtract,
  xOf,
  yOf,
} from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { BASE } from '../style/colors.ts';
import { inkInput, LONGEST, labelInput, lengthInput, sizeInput, tintInput } from '../style/inputs.ts';
import { inset, shorterSide } from '../style/measures.ts';
import { downward, dropShadow, KEYLINE } from '../style/paint.ts';

/** A bubble that stretches to any size, with a tail that points wherever you say. */
export const speechBubble = component(
  'speechBubble',
  {
    label: labelInput(),
    size: sizeInput(180, 72),
    tail: {
      ...lengthInput(0, 'Where its tail points, from the centre. [0, 0] leaves the tail out.'),
      default: [-60, 56],
      min: -LONGEST,
    },
    corner: lengthInput(22, 'The radius of its corners.'),
    tint: tintInput('#ffffff'),
    ink: inkInput(BASE),
  },
  ({ label, size, tail, corner, tint, ink }) => {
    const unit = min(shorterSide(size), max(multiply(corner, 4), multiply(shorterSide(size), 0.4)));
    const share = (part: number) => multiply(unit, part);
    const body = box({ size, cornerRadius: corner });
    // A tip that is too near is pushed out, so that the tail survives when the bubble grows.
    const outward = divide(abs(tail), add(multiply(size, 0.5), share(0.2)));
    const tip = divide(tail, min(max(xOf(outward), yOf(outward)), 1));
    // The tail grows from well inside, a little toward the middle, so that it leans and clears the corners.
    const lean = clamp(multiply(tip, 0.4), share(-0.4), share(0.4));
    const reach = multiply(inset(size, share(0.42)), 0.5);
    const root = clamp(subtract(tip, lean), negate(reach), reach);
    const point = unevenCapsule({ from: root, to: tip, fromRadius: share(0.38), toRadius: share(0.02) });
    return [
      layer(smoothUnion([body, point], share(0.06)), {
        fill: downward(yOf(size), [tint, tint, mix(tint, '#5a6fae', 0.16)]),
        stroke: { color: KEYLINE, width: share(0.028), align: 'outside' },
        shadow: dropShadow(share(0.05)),
      }),
      layer(label, { fill: ink }),
    ];
  },
  { help: 'A bubble that stretches to any size, with a tail that points wherever you say.' },
);
