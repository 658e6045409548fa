// Paint whose numbers vary across the picture. Each value is built twice: as an expression, and as plain JavaScript that
// gives it at one point. So a pixel can be compared with that of fixed paint.
import { box, circle, param } from '@isofield/field';
import { add, divide, mix, multiply, sin, smoothstep, xOf, yOf } from '@isofield/field/animate';
import { fieldValue, position } from '@isofield/field/spatial';
import { seededRandom } from '@isofield/harness/random';
import { group, layer, scene } from '@isofield/scene';
import { fillKinds, groupOptions, layerOptions } from '@isofield/scene/catalogue';

export const [x, y] = [xOf(position), yOf(position)];

export const disc = circle({ radius: 14 });

/** Every option that holds a number or a colour, from the declarations: its name, its description, and a drawing that gives it a value. */
export function listOptions() {
  const paint = (options) =>
    options.backdrop
      ? group([layer(circle({ radius: 9 }), { feather: 6 }), layer(disc, options)])
      : layer(disc, { fill: 'teal', ...options });
  const list = (prefix, options, draw) =>
    Object.entries(options).flatMap(([key, info]) => {
      const name = `${prefix}${key}`;
      const given = (value) => draw({ [key]: value });
      if (info.holds === 'effect')
        return list(`${name}.`, info.options, (own) => given({ ...SHOWING[key], ...own }));
      if (info.holds === 'colors') return { name, info, draw: (color) => given(['gold', color, 'navy']) };
      if (info.holds === 'stops') return { name, info, draw: (stop) => given([stop, 1]) };
      if (!/^(numbers?|color|fill)$/.test(info.holds)) return [];
      const draws = info.holds === 'numbers' ? (value) => given(info.default.map(() => value)) : given;
      const patterns = fillKinds().filter(({ name: type }) => info.fills?.includes(type));
      return [
        { name, info, draw: draws },
        ...patterns.flatMap(({ name: type, options: own }) =>
          list(`${name} ${type}.`, own, (one) => given({ type, ...needed(own), ...one })),
        ),
      ];
    });
  return [
    ...list('', layerOptions(), paint),
    ...list('group ', groupOptions(), (options) => group([paint({})], options)),
  ];
}

/** What an effect needs for all of its options to show. */
const SHOWING = { stroke: { width: 12 }, backdrop: { refraction: 4 } };

const NEEDED = { colors: ['red', 'lime'], image: { width: 1, height: 1, data: Uint8Array.of(9, 9, 9, 255) } };

const needed = (options) =>
  Object.fromEntries(
    Object.entries(options).flatMap(([name, info]) =>
      info.optional ? [] : [[name, NEEDED[name] ?? info.default]],
    ),
  );

/** From 0 to 1. They are few, since each kind is more code in a shader. */
const SHARES = [
  (a, b) => [
    add(0.5, multiply(0.5, sin(add(divide(x, 9 + 9 * a), divide(y, 9 + 9 * b))))),
    (px, py) => 0.5 + 0.5 * Math.sin(px / (9 + 9 * a) + py / (9 + 9 * b)),
  ],
  (a, b) => [
    smoothstep(-10, 10, fieldValue(circle({ center: [30 * a - 15, 30 * b - 15], radius: 12 }))),
    (px, py) => {
      const t = Math.min(Math.max((Math.hypot(px - 30 * a + 15, py - 30 * b + 15) - 2) / 20, 0), 1);
      return t * t * (3 - 2 * t);
    },
  ],
];

/**
 * A seeded scene in which most that may vary does, and a view of it. `fixedAt` gives the same scene with each such
 * value as it is at one point.
 */
export function randomVaryingPaint(seed) {
  const gain = param('gain', 1);
  const params = { gain: 0.8 };

  function build(point = undefined) {
    const random = seededRandom(seed);
    const between = (low, high) => low + (high - low) * random();
    const oneOf = (list) => list[Math.floor(random() * list.length)];
    const sometimes = (chance, make) => (random() < chance ? make() : undefined);
    const some = (make) => Array.from({ length: oneOf([0, 1, 1, 2]) }, make);
    const [center, rotation, scale] = [[between(-6, 6), between(-6, 6)], between(-3, 3), between(0.8, 1.4)];

    /** `at` is the point in the layer's coordinates. */
    function valuesAt(at) {
      function share() {
        const [expression, plain] = oneOf(SHARES)(random(), random());
        return at ? params.gain * plain(...at) : multiply(gain, expression);
      }
      const number = (low, high) => (random() < 0.3 ? between(low, high) : mix(low, high, share()));
      const color = () =>
        random() < 0.3 ? oneOf(['tomato', '#08f8']) : [share(), random(), 0.5, number(0.4, 1)];
      return { number, color };
    }

    function paint(field, at) {
      const { number, color } = valuesAt(at);
      const fill = () =>
        random() < 0.7 ? color() : { type: 'radial', radius: 20, colors: [color(), color()] };
      const units = oneOf(['world', 'pixels']);
      const align = () => oneOf(['inside', 'center', 'outside']);
      const shadow = () => ({ color: color(), blur: number(0, 6), spread: number(-2, 5) });
      return layer(field, {
        fill: fill(),
        stroke: some(() => ({ color: fill(), width: number(0, 7), align: align(), units })),
        glow: sometimes(0.3, () => ({ color: color(), radius: number(0, 12) })),
        shadow: sometimes(0.4, shadow),
        innerShadow: sometimes(0.3, shadow),
        bevel: sometimes(0.3, () => ({ width: number(2, 9), highlight: color() })),
        feather: sometimes(0.2, () => number(0, 5)),
        opacity: sometimes(0.5, () => number(0.3, 1)),
        blendMode: sometimes(0.3, () => oneOf(['multiply', 'overlay'])),
      });
    }

    const [cos, sine] = [Math.cos(rotation) / scale, Math.sin(rotation) / scale];
    const [dx, dy] = point ? [point[0] - center[0], point[1] - center[1]] : [];
    const inner = point && [cos * dx + sine * dy, cos * dy - sine * dx];
    const bar = paint(box({ center: [between(-9, 9), 3], size: [36, 14], cornerRadius: 7 }), inner);
    const opacity = valuesAt(inner).number(0.2, 1);
    const clip = sometimes(0.3, () => circle({ radius: 20 }));
    const mask = sometimes(0.3, () => layer(box({ size: 30 }), { opacity: valuesAt(inner).number(0.5, 1) }));
    return scene(
      [
        paint(circle({ center: [-12, -7], radius: 17 }), point),
        group([bar], { center, rotation, scale, opacity, clip, mask }),
      ],
      {
        background: seed % 2 ? '#468a' : undefined,
      },
    );
  }

  const drawing = build();
  return {
    seed,
    drawing,
    fixedAt: build,
    viewport: { width: 64, height: 48, bounds: [-40, -30, 40, 30], params },
  };
}
