import { box, smoothUnion, unevenCapsule } from '@isofield/field';
import { clamp, max, min, mix, multiply, negate, yOf } from '@isofield/field/animate';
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
      ...lengthInput(0, 'Where the tip of the tail is, from the centre. Inside the bubble there is no tail.'),
      default: [-56, 58],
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
    // The tail grows from well inside, a little toward the middle, so that it leans and clears the corners.
    const reach = multiply(inset(size, share(0.36)), 0.5);
    const root = clamp(multiply(tail, 0.7), negate(reach), reach);
    const point = unevenCapsule({ from: root, to: tail, fromRadius: share(0.24), toRadius: share(0.02) });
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
