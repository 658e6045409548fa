import { box } from '@isofield/field';
import { mix } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { deeper, lighter } from '../style/colors.ts';
import { fieldInput, lengthInput, ratioInput, tintInput } from '../style/inputs.ts';
import { downward } from '../style/paint.ts';

/** A glossy fill of any shape, for a meter of your own. */
export const gel = component(
  'gel',
  {
    shape: fieldInput(box({ size: [160, 60], cornerRadius: 18 }), 'What it fills, centred on the origin.'),
    height: lengthInput(60, 'How tall the shape is, for the light.'),
    gloss: ratioInput(1, 'How much its upper half reflects.'),
    tint: tintInput(),
  },
  ({ shape, height, gloss, tint }) =>
    layer(shape, {
      fill: downward(
        height,
        [
          lighter(tint, mix(0.3, 0.48, gloss)),
          lighter(tint, mix(0.04, 0.17, gloss)),
          lighter(tint, mix(0.04, 0, gloss)),
          deeper(tint, 0.22),
        ],
        [0, 0.44, 0.48, 1],
      ),
    }),
  { help: 'A glossy fill of any shape, for a meter of your own.' },
);
