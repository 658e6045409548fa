import { equilateralTriangle } from '@isofield/field';
import { multiply } from '@isofield/field/animate';
import { component } from '@isofield/scene';
import { iconInput, inkInput, radiusInput, ratioInput, roundnessInput, tintInput } from '../style/inputs.ts';
import { fitIcon } from '../style/measures.ts';
import { button } from './button.ts';

/** A round button with an icon. */
export const iconButton = component(
  'iconButton',
  {
    icon: iconInput(equilateralTriangle({ radius: 62, cornerRadius: 10, rotation: Math.PI / 2 })),
    pressed: ratioInput(0, 'How far down it is.'),
    hover: ratioInput(0, 'How much it is lit, as under the pointer.'),
    disabled: ratioInput(0, 'How far it is greyed out.'),
    radius: radiusInput(30),
    roundness: roundnessInput(1),
    tint: tintInput(),
    ink: inkInput(),
  },
  ({ icon, radius, ...others }) => {
    const across = multiply(radius, 2);
    // The button's side takes the extra height, which leaves its face round.
    return button({ ...others, label: fitIcon(icon, radius), size: [across, multiply(across, 1.12)] });
  },
  { help: 'A round button with an icon.' },
);
