import { box, chamferedBox, intersect, ring, symmetry } from '@isofield/field';
import { add, min, mix, multiply, yOf } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { darker, faded, lighter } from '../style/colors.ts';
import { baseInput, inkInput, labelInput, lengthInput, sizeInput, tintInput } from '../style/inputs.ts';
import { shorterSide } from '../style/measures.ts';
import { downward, dropShadow, inked, KEYLINE } from '../style/paint.ts';

/** A pane of dark glass with cut corners and lit brackets, which stretches to any size. */
export const techPanel = component(
  'techPanel',
  {
    label: labelInput(),
    size: sizeInput(240, 150),
    corner: lengthInput(16, 'How much is cut from each corner.'),
    rim: lengthInput(2.5, 'How wide the brackets are.'),
    tint: tintInput(),
    base: baseInput(),
    ink: inkInput(),
  },
  ({ label, size, corner, rim, tint, base, ink }) => {
    const cut = min(corner, multiply(shorterSide(size), 0.25));
    const line = min(rim, multiply(shorterSide(size), 0.06));
    const shape = chamferedBox({ size, chamfer: cut });
    const arm = min(add(multiply(cut, 1.5), multiply(line, 4)), multiply(shorterSide(size), 0.38));
    const corners = symmetry(box({ size: multiply(arm, 2), center: multiply(size, 0.5) }), { axis: 'both' });
    return [
      layer(shape, {
        fill: downward(yOf(size), [
          faded(darker(mix(base, tint, 0.1), 0.2), 0.93),
          faded(darker(base, 0.6), 0.93),
        ]),
        stroke: [
          { color: faded(tint, 0.5), width: multiply(line, 0.4), align: 'inside' },
          { color: KEYLINE, width: multiply(line, 0.45), align: 'outside' },
        ],
        innerShadow: { color: faded(tint, 0.2), blur: multiply(line, 5) },
        shadow: dropShadow(line),
      }),
      layer(intersect([ring(shape, line), corners]), {
        fill: lighter(tint, 0.3),
        glow: { color: faded(tint, 0.4), radius: multiply(line, 2.5) },
        clip: shape,
      }),
      inked(label, ink, multiply(line, 0.5)),
    ];
  },
  { help: 'A pane of dark glass with cut corners and lit brackets, which stretches to any size.' },
);
