import { box, polygon, symmetry, triangle } from '@isofield/field';
import { add, min, multiply, subtract, xOf, yOf } from '@isofield/field/animate';
import { component, group, layer } from '@isofield/scene';
import { deeper } from '../style/colors.ts';
import { inkInput, labelInput, sizeInput, tintInput } from '../style/inputs.ts';
import { downward, dropShadow, embossed, KEYLINE } from '../style/paint.ts';
import { gel } from './gel.ts';

/** A ribbon with folded ends, which stretches to any width, for a title or a reward. */
export const banner = component(
  'banner',
  {
    label: labelInput(),
    size: sizeInput(240, 52),
    tint: tintInput('#f0475f'),
    ink: inkInput(),
  },
  ({ label, size, tint, ink }) => {
    const unit = min(yOf(size), multiply(xOf(size), 0.35));
    const share = (part: number) => multiply(unit, part);
    const drop = share(0.2);
    const height = subtract(yOf(size), drop);
    const [end, half] = [multiply(xOf(size), 0.5), multiply(height, 0.5)];
    const [edge, fold] = [subtract(end, share(0.5)), subtract(end, share(0.85))];
    const [top, bottom] = [subtract(drop, half), add(drop, half)];
    const tail = polygon({
      points: [
        [fold, top],
        [end, top],
        [subtract(end, share(0.26)), drop],
        [end, bottom],
        [fold, bottom],
      ],
      cornerRadius: share(0.03),
    });
    const crease = triangle({ a: [fold, half], b: [edge, half], c: [fold, bottom] });
    const front = box({ size: [multiply(edge, 2), height], cornerRadius: share(0.04) });
    const outlined = {
      stroke: { color: KEYLINE, width: share(0.03), align: 'outside' },
      shadow: dropShadow(share(0.05)),
    } as const;
    return group(
      [
        layer(symmetry(tail), {
          fill: downward(yOf(size), [deeper(tint, 0.15), deeper(tint, 0.35)]),
          ...outlined,
        }),
        layer(symmetry(crease), { fill: deeper(tint, 0.65) }),
        layer(front, { fill: tint, ...outlined }),
        gel({ shape: front, height, gloss: 0.3, tint }),
        layer(
          symmetry(
            box({ size: [multiply(edge, 2), share(0.025)], center: [0, subtract(half, share(0.08))] }),
            { axis: 'y' },
          ),
          {
            fill: '#ffffff59',
          },
        ),
        embossed(label, ink, tint, share(0.027)),
      ],
      { center: [0, multiply(drop, -0.5)] },
    );
  },
  { help: 'A ribbon with folded ends, which stretches to any width, for a title or a reward.' },
);
