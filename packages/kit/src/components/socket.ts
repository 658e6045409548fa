import { box } from '@isofield/field';
import { multiply } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { darker, sheen } from '../style/colors.ts';
import { baseInput, fieldInput, lengthInput } from '../style/inputs.ts';
import { downward, dropShadow, KEYLINE } from '../style/paint.ts';

/** A sunken frame of any shape, for a meter of your own. */
export const socket = component(
  'socket',
  {
    shape: fieldInput(box({ size: [160, 60], cornerRadius: 18 }), 'Its outer edge, centred on the origin.'),
    height: lengthInput(60, 'How tall the shape is, for the light.'),
    rim: lengthInput(4, 'How wide the frame is.'),
    base: baseInput(),
  },
  ({ shape, height, rim, base }) =>
    layer(shape, {
      fill: downward(height, [darker(base, 0.72), darker(base, 0.45)]),
      stroke: [
        { color: downward(height, [sheen(base, 0.55), sheen(base, 0.16)]), width: rim, align: 'inside' },
        { color: KEYLINE, width: multiply(rim, 0.45), align: 'outside' },
      ],
      shadow: dropShadow(rim),
    }),
  { help: 'A sunken frame of any shape, for a meter of your own.' },
);
