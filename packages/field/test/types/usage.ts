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
