import { add, keyframes, mix, polar, sin, time } from '../../src/animate/index.ts';
import type { CustomShape } from '../../src/custom.ts';
import { box, circle, evaluate, instances, param, subtract, union } from '../../src/index.ts';

const crowd = instances(circle, { center: param('at', new Float32Array(2)), radius: 1 });
evaluate(
  union([crowd, box({ size: 4 }), box({ size: [param('width', 1), 2], center: param('to', [0, 0]) })]),
  0,
  0,
);

// @ts-expect-error A required option is missing.
circle({ center: [0, 0] });
// @ts-expect-error The option belongs to another shape.
circle({ radius: 1, size: 2 });
// @ts-expect-error A point is no radius.
circle({ radius: param('point', [1, 2]) });
// @ts-expect-error Only instances take packed arrays.
circle({ radius: new Float32Array(1) });
// @ts-expect-error Instances stand only in lists.
subtract(crowd, crowd);

declare const own: CustomShape;
union([own(), own({ petals: 5 }), instances(own, { petals: 5, center: new Float32Array(2) })]);
// @ts-expect-error Your own shape has the usual kind of `id`.
own({ id: 1 });
// @ts-expect-error Instances take only their shape's options.
instances(circle, { center: new Float32Array(2), radius: 1, size: 2 });

const tint = param('tint', 'tomato');
circle({
  radius: add(10, sin(time), 2),
  center: mix(polar(5, time), [0, time], 0.5),
  color: keyframes(time, [0, tint], [1, [0, 0, 0, sin(time)]], [2, mix('red', tint, time)]),
});
circle({ radius: keyframes(time, [0, 1], [1, 2]), center: keyframes(time, [0, [1, 2]], [1, polar(1, 2)]) });
// @ts-expect-error With a point in it, a sum is a point.
circle({ radius: add(1, [2, 3]) });
// @ts-expect-error A colour mixes only with a colour.
mix(tint, 1, time);
// @ts-expect-error A number is no colour.
circle({ radius: 1, color: time });
