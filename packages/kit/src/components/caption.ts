import { star } from '@isofield/field';
import { multiply } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { fieldInput, inkInput, lengthInput } from '../style/inputs.ts';
import { dropShadow, KEYLINE } from '../style/paint.ts';

/** Paints text, a counter or an icon so that it reads on any ground. */
export const caption = component(
  'caption',
  {
    label: fieldInput(star({ radius: 24, innerRadius: 12, cornerRadius: 2 }), 'Text or any field.'),
    edge: lengthInput(2, 'How wide its dark outline is.'),
    ink: inkInput(),
  },
  ({ label, edge, ink }) =>
    layer(label, {
      fill: ink,
      stroke: { color: KEYLINE, width: edge, align: 'outside' },
      shadow: dropShadow(multiply(edge, 0.7)),
    }),
  { help: 'Paints text, a counter or an icon so that it reads on any ground.' },
);
