import { box, type Point } from '@isofield/field';
import { abs, add, divide, multiply, subtract, xOf, yOf } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { faded } from '../style/colors.ts';
import { fieldInput, ratioInput, sizeInput, tintInput } from '../style/inputs.ts';
import { shorterSide } from '../style/measures.ts';

/** A glint that sweeps across any shape. Lay it over a button, a card or a title. */
export const shine = component(
  'shine',
  {
    value: ratioInput(0.5, 'How far across it is. At 0 and at 1 nothing shows.'),
    shape: fieldInput(box({ size: [160, 56], cornerRadius: 14 }), 'What it shows in, centred on the origin.'),
    size: { ...sizeInput(160, 56), help: 'Full width and height of the shape.' },
    slant: { ...ratioInput(0.45, 'How far its top leans to the right, as a share of its height.'), min: -1 },
    tint: tintInput('#ffffffa6'),
  },
  ({ value, shape, size, slant, tint }) => {
    const width = multiply(shorterSide(size), 0.9);
    const travel = add(xOf(size), multiply(abs(slant), yOf(size)), width);
    const middle: Point = [multiply(subtract(value, 0.5), travel), 0];
    // Across the band, and as long as makes it `width` wide along x.
    const half = multiply([1, slant], divide(multiply(width, 0.5), add(1, multiply(slant, slant))));
    const clear = 'transparent';
    return layer(shape, {
      fill: {
        type: 'linear',
        from: subtract(middle, half),
        to: add(middle, half),
        colors: [clear, faded(tint, 0.6), faded(tint, 0.6), clear, clear, faded(tint, 0.45), tint, clear],
        stops: [0.05, 0.07, 0.18, 0.2, 0.3, 0.32, 0.92, 0.95],
      },
    });
  },
  { help: 'A glint that sweeps across any shape. Lay it over a button, a card or a title.' },
);
