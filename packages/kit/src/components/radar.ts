import { annulus, circle, cross, round as grow, polygon, union } from '@isofield/field';
import { divide, loop, multiply, negate, subtract, time } from '@isofield/field/animate';
import { component, group, layer } from '@isofield/scene';
import { faded } from '../style/colors.ts';
import { baseInput, colorInput, fieldInput, periodInput, radiusInput, tintInput } from '../style/inputs.ts';
import { TURN } from '../style/measures.ts';
import { inked } from '../style/paint.ts';
import { socket } from './socket.ts';

/** A heading that is never wrapped may add up to this. */
const MANY_TURNS = 1e6;

/** A round map with a sweeping beam, which shows any field as blips. */
export const radar = component(
  'radar',
  {
    blips: fieldInput(
      union([
        circle({ radius: 5, center: [38, -44] }),
        circle({ radius: 5, center: [-52, -18] }),
        circle({ radius: 5, center: [20, 56] }),
      ]),
      'What it shows. Its rim is 100 from the origin.',
    ),
    heading: {
      default: 0,
      min: -MANY_TURNS,
      max: MANY_TURNS,
      step: 0.01,
      unit: 'angle',
      help: 'Which way the player faces, clockwise from up. The blips turn against it.',
    },
    radius: radiusInput(56),
    period: periodInput(3),
    tint: tintInput('#35e0a1'),
    base: baseInput(),
    ink: colorInput('#ff5d6c', 'The colour of the blips.'),
  },
  ({ blips, heading, radius, period, tint, base, ink }) => {
    const screen = circle({ radius: 100 });
    const grid = union([
      annulus({ radius: 34, width: 1.2 }),
      annulus({ radius: 67, width: 1.2 }),
      annulus({ radius: 99, width: 2 }),
      cross({ size: 200, width: 1.2 }),
    ]);
    const beam = multiply(loop(time, period), TURN);
    return group(
      [
        socket({ shape: circle({ radius: 112 }), height: 224, rim: 6, base }),
        layer(screen, {
          fill: {
            type: 'conic',
            start: subtract(beam, 0.8),
            colors: [faded(tint, 0.07), faded(tint, 0.07), faded(tint, 0.22), faded(tint, 0.6)],
            stops: [0, 0.7, 0.9, 1],
          },
        }),
        group(
          [
            layer(grid, { fill: faded(tint, 0.35) }),
            layer(blips, { fill: ink, glow: { color: faded(ink, 0.6), radius: 10 }, clip: screen }),
          ],
          { rotation: negate(heading) },
        ),
        inked(
          grow(
            polygon({
              points: [
                [0, -12],
                [8, 8],
                [0, 4],
                [-8, 8],
              ],
            }),
            1,
          ),
          'white',
          2,
        ),
      ],
      { scale: divide(radius, 112) },
    );
  },
  { help: 'A round map with a sweeping beam, which shows any field as blips.' },
);
