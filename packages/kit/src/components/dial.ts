import {
  arc,
  circle,
  intersect,
  pie,
  repeatPolar,
  segment,
  translate,
  unevenCapsule,
  union,
} from '@isofield/field';
import { add, mix, multiply } from '@isofield/field/animate';
import { component, layer } from '@isofield/scene';
import { faded } from '../style/colors.ts';
import { baseInput, inkInput, labelInput, radiusInput, ratioInput, tintInput } from '../style/inputs.ts';
import { TURN } from '../style/measures.ts';
import { inked, knob, litArc } from '../style/paint.ts';
import { socket } from './socket.ts';

/** A gauge with a needle, which turns through three quarters of a circle. */
export const dial = component(
  'dial',
  {
    value: ratioInput(0.65, 'How far round the needle is.'),
    label: labelInput(),
    radius: radiusInput(56),
    tint: tintInput(),
    base: baseInput(),
    ink: inkInput(),
  },
  ({ value, label, radius, tint, base, ink }) => {
    const [start, span] = [TURN * 0.375, TURN * 0.75];
    const share = (part: number) => multiply(radius, part);
    const sweep = multiply(value, span);
    const band = { radius: share(0.8), width: share(0.12), start, caps: 'flat' } as const;
    const marksOf = (count: number, inner: number, width: number) =>
      repeatPolar(segment({ from: [share(inner), 0], to: [share(0.67), 0], width: share(width) }), { count });
    const marks = intersect([
      union([marksOf(8, 0.57, 0.035), marksOf(32, 0.64, 0.018)]),
      pie({ radius, start: start - 0.1, sweep: span + 0.2 }),
    ]);
    const needle = unevenCapsule({
      from: [0, 0],
      to: [share(0.78), 0],
      fromRadius: share(0.06),
      toRadius: share(0.014),
      rotation: add(start, sweep),
    });
    return [
      socket({ shape: circle({ radius }), height: share(2), rim: share(0.04), base }),
      layer(arc({ ...band, sweep: span }), { fill: mix(base, tint, 0.04) }),
      litArc(arc({ ...band, sweep }), value, share(2), tint, share(0.15)),
      layer(marks, { fill: faded(ink, 0.45) }),
      inked(translate(label, [0, share(0.64)]), ink, share(0.025)),
      inked(needle, ink, share(0.03)),
      knob([0, 0], share(0.14), tint),
    ];
  },
  { help: 'A gauge with a needle, which turns through three quarters of a circle.' },
);
