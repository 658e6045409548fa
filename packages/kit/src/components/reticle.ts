import { arc, circle, type Field, repeatPolar, segment, unevenCapsule, union } from '@isofield/field';
import { add, divide, mix } from '@isofield/field/animate';
import { component, group, layer } from '@isofield/scene';
import { colorInput, radiusInput, ratioInput, tintInput } from '../style/inputs.ts';
import { TURN } from '../style/measures.ts';
import { KEYLINE } from '../style/paint.ts';

/** Crosshairs that open with a weapon's spread, and mark a hit. */
export const reticle = component(
  'reticle',
  {
    spread: ratioInput(0.3, 'How far open it is.'),
    hit: ratioInput(0, 'How strongly the hit mark shows. Let it fall from 1 to 0.'),
    radius: radiusInput(44),
    tint: tintInput('#ffffff'),
    hitTint: colorInput('#ff4b66', 'The colour of the hit mark.'),
  },
  ({ spread, hit, radius, tint, hitTint }) => {
    const fourOf = (field: Field) => repeatPolar(field, { count: 4 });
    const near = mix(20, 64, spread);
    const hairs = fourOf(segment({ from: [near, 0], to: [add(near, 32), 0], width: 7 }));
    const arcs = fourOf(
      arc({ radius: mix(66, 94, spread), width: 4.5, start: TURN / 8 - 0.42, sweep: 0.84 }),
    );
    const tip = mix(62, 48, hit);
    const mark = fourOf(
      unevenCapsule({ from: [20, 0], to: [tip, 0], fromRadius: 1.5, toRadius: 4.5, rotation: TURN / 8 }),
    );
    const stroke = { color: KEYLINE, width: 2.2, align: 'outside' } as const;
    return group(
      [
        layer(arcs, { fill: tint, stroke, opacity: 0.7 }),
        layer(union([hairs, circle({ radius: 5.5 })]), { fill: tint, stroke }),
        layer(mark, { fill: hitTint, stroke, opacity: hit }),
      ],
      { scale: divide(radius, 100) },
    );
  },
  { help: "Crosshairs that open with a weapon's spread, and mark a hit." },
);
