import {
  bounds,
  box,
  circle,
  evaluate,
  outline,
  param,
  pick,
  polygon,
  round,
  translate,
  union,
} from '@isofield/field';
import { add, currentValue, mix, multiply, time } from '@isofield/field/animate';
import { describe, expect, test } from 'vitest';
import { component, group, isGroup, layer, scene, stringifyScene, useOf } from '../src/index.ts';
import { checkSceneParams } from '../src/limits.ts';

const disc = component('disc', { radius: { default: 10, min: 2, max: 30 } }, ({ radius }) =>
  circle({ radius }),
);

describe('a use', () => {
  test('of a field is its body with the inputs put in, turned and then moved', () => {
    const bar = component('bar', { size: [40, 10], cap: circle({ radius: 1 }) }, ({ size, cap }) =>
      union([box({ size }), translate(cap, [50, 0])]),
    );
    expect(evaluate(bar(), 25, 0)).toBe(5);
    expect(evaluate(bar({ size: [10, 10], cap: circle({ radius: 7 }) }), 40, 0)).toBe(3);
    expect(evaluate(bar({ rotation: Math.PI / 2, center: [100, 0] }), 100, 23)).toBeCloseTo(3, 12);
    expect(disc().exact).toBe(true);
  });

  test('of a value is an expression', () => {
    const double = component('double', { of2: 1 }, ({ of2 }) => multiply(of2, 2));
    const pair = component('pair', { x: 1 }, ({ x }) => [x, double({ of2: x })]);
    const fade = component('fade', { tint: 'red' }, ({ tint }) => mix(tint, 'white', 0.5));
    expect([double, pair, fade].map(({ gives }) => gives)).toEqual(['number', 'point', 'color']);
    expect(currentValue(pair({ x: time }), { time: 4 })).toEqual([4, 8]);
    expect(fade().kind).toBe('color');
    expect(() => double({ center: [0, 0] })).toThrow('double: unknown input "center". It takes of2');
  });

  test('of a layer, a list or a group is a group', () => {
    const dot = circle({ radius: 1 });
    for (const body of [layer(dot), [dot, layer(dot)], group([dot], { center: [5, 0] })]) {
      const use = component('it', {}, () => body)({ center: [10, 0], id: 'mine' });
      expect([isGroup(use), use.id]).toEqual([true, 'mine']);
      expect(evaluate(use.field, 20, 0)).toBe(isGroup(body) ? 4 : 9);
    }
  });

  test('clamps what changes to the range, and refuses a fixed number outside it', () => {
    const radius = param('r', 100);
    expect([-5, 20, 100].map((r) => evaluate(disc({ radius }), 0, 0, { r }))).toEqual([-2, -20, -30]);
    expect(evaluate(disc({ radius: add(50, 50) }), 0, 0)).toBe(-30);
    expect(() => disc({ radius: 31 })).toThrow('disc: radius must be a number from 2 to 30, but is 31');
    const spot = component('spot', { at: { default: [0, 0], min: -1 } }, ({ at }) => at);
    expect(currentValue(spot({ at: param('at', [-9, 9]) }))).toEqual([-1, 9]);
    expect(currentValue(spot({ at: [time, 3] }), { time: -4 })).toEqual([-1, 3]);
  });

  test("declares the body's parameters, and those of an input that the body ignores", () => {
    const shared = param('shared', 1);
    for (const body of [circle({ radius: shared }), layer(circle({ radius: shared })), add(shared, 1)]) {
      const use = component('it', { unused: 0 }, () => body)({ unused: param('given', 1) });
      const holder = use.kind ? circle({ radius: use }) : use.type === 'field' ? round(use, 1) : use;
      expect([...scene([holder]).params.keys()].sort()).toEqual(['given', 'shared']);
    }
  });

  test('with an id is picked as one shape', () => {
    const knob = component('knob', {}, () => circle({ radius: 5, id: 'rim' }));
    const both = union([knob({ id: 'left', rotation: 1 }), knob({ center: [20, 0] })]);
    expect([pick(both, 0, 0), pick(both, 20, 0)]).toEqual(['left', 'rim']);
  });

  test('shares what depends on no input, and the table of an outline that only changes colour', () => {
    const contours = [
      {
        points: [
          [0, 0],
          [9, 0],
          [0, 9],
        ],
        closed: true,
      },
    ];
    const badge = component('badge', { tint: 'red' }, ({ tint }) => [
      layer(circle({ radius: 9 })),
      outline({ contours, color: tint, id: 'mark' }),
    ]);
    const [a, b] = [badge().children, badge({ tint: 'blue' }).children];
    expect(a[0]).toBe(b[0]);
    expect(a[1].root.table).toBe(b[1].root.table);
    expect(b[1].field.options).toMatchObject({ color: 'blue', id: 'mark' });
  });

  test('says what it is a use of, and later changes to its inputs do not reach it', () => {
    const center = [1, 2];
    const use = disc({ center, radius: undefined });
    center[0] = 9;
    expect(useOf(use)).toEqual({ component: disc, inputs: { center: [1, 2] } });
    expect(useOf(circle({ radius: 1 }))).toBeUndefined();
    expect(disc.inputs).toEqual({ radius: { holds: 'number', default: 10, min: 2, max: 30 } });
  });

  test('may have a body that is a fold of any length', () => {
    const row = component('row', { radius: 1 }, ({ radius }) => {
      let all = circle({ radius });
      for (let x = 1; x < 12_000; x++) all = union([all, circle({ center: [10 * x, 0], radius: 1 })]);
      return all;
    });
    expect(evaluate(row({ radius: 3 }), 0, 5)).toBe(2);
  });

  test.each(['__proto__', 'constructor', 'color', 'two words'])('takes an input named %s', (name) => {
    const it = component('it', { [name]: 1 }, (inputs) => circle({ radius: inputs[name] }));
    const outer = component('outer', { r: 2 }, ({ r }) => it({ [name]: r }));
    expect([it(), it({ [name]: 4 }), outer({ r: 5 })].map((use) => evaluate(use, 0, 0))).toEqual([
      -1, -4, -5,
    ]);
  });
});

describe('an error names', () => {
  const define = (inputs, body = () => 1) => component('it', inputs, body);

  test.each([
    [() => disc({ raduis: 3 }), 'disc: unknown input "raduis". Did you mean "radius"?'],
    [() => disc({ radius: 'red' }), 'disc: radius must be a number, but is "red"'],
    [() => disc({ radius: param('at', [0, 0]) }), 'but is the parameter "at", which holds a point'],
    [() => disc({ center: 3 }), 'disc: center must be 2 numbers'],
    [() => disc(5), 'disc: the argument must be an object of inputs by name'],
    [() => define({ tint: 'red' })({ tint: 'rde' }), 'it: tint must be a CSS colour'],
    [() => define({ icon: disc() })({ icon: layer(disc()) }), 'it: icon must be a field, but is a layer'],
    [() => define({ r: 1 }, ({ r }) => circle({ radius: r }))({ r: -1 }), 'it: circle: radius must be'],
    [() => define({ center: [0, 0] }), 'no input may be named "center"'],
    [() => define({ r: true }), 'r must be a number, [x, y], a colour or a field, but is true'],
    [() => define({ r: time }), 'r must be fixed'],
    [() => define({ r: { default: 5, max: 1 } }), 'r.default must be a number'],
    [() => define({ r: { value: 5 } }), 'unknown option "value"'],
    [() => define({ tint: { default: 'red', min: 0 } }), 'tint is a colour, which takes no min'],
    [() => define({}, () => {}), 'body must be a field, a layer, a group, a list of those, or a value'],
    [() => define({}, () => scene([])), 'body is a scene. Return its layers'],
    [
      () => define({ r: 1 }, ({ r }) => r * 2),
      `"r" of "it" is a placeholder, which JavaScript can't compute with`,
    ],
    [() => define({ r: 1 }, ({ r }) => (r > 0 ? 1 : 2)), "JavaScript can't compute with"],
    [() => define({ at: [0, 0] }, ({ at: [x] }) => x), 'Use xOf and yOf'],
    [() => define({ at: [0, 0] }, ({ at }) => at[1]), 'Use xOf and yOf'],
    [
      () => define({ icon: disc() }, ({ icon }) => bounds(icon)[0]),
      'bounds: the input "icon" of "it" is a placeholder',
    ],
    [
      () => define({ r: 1 }, ({ r }) => component('inner', {}, () => r)()),
      'its body uses the input "r" of "it"',
    ],
  ])('the mistake in %s', (run, message) => expect(run).toThrow(message));

  test('a placeholder that has left its body', () => {
    let kept;
    define({ r: 1, icon: disc() }, (inputs) => {
      kept = inputs;
      return 1;
    });
    for (const field of [circle({ radius: add(kept.r, 1) }), round(kept.icon, 1), disc.body]) {
      expect(() => evaluate(field, 0, 0)).toThrow(/evaluate: the input "\w+" of "\w+" is a placeholder/);
      expect(() => checkSceneParams(scene([group([field])]))).toThrow('is a placeholder');
      expect(() => stringifyScene(field)).toThrow('is a placeholder');
    }
    expect(() => currentValue(kept.r)).toThrow('is a placeholder');
  });

  test('recursion', () => {
    expect(() => {
      const again = component('again', {}, () => again());
    }).toThrow("can't use itself");
    const endless = () => component('endless', {}, () => endless()());
    expect(endless).toThrow("components nest past the limit of 64 levels. One can't use itself");
  });

  const plain = ({ r }) => circle({ radius: r });

  test.each([
    ['fields', plain, (it) => () => union([it(), it()])],
    [
      'fields of other inputs',
      plain,
      (it) =>
        ({ r }) =>
          union([it({ r }), it({ r: add(r, 1) })]),
    ],
    [
      'polygons',
      ({ r }) =>
        polygon({
          points: [
            [0, 0],
            [r, 0],
            [0, r],
          ],
        }),
      (it) =>
        ({ r }) =>
          union([it({ r }), it({ r })]),
    ],
    ['drawings', () => [], (it) => () => [it(), it()]],
    [
      'drawings of other inputs',
      (inputs) => [plain(inputs)],
      (it) =>
        ({ r }) => [it({ r }), it({ r: add(r, 1) })],
    ],
    [
      'values',
      ({ r }) => r,
      (it) =>
        ({ r }) =>
          add(it({ r }), it({ r: add(r, 1) })),
    ],
    [
      'ignored inputs',
      plain,
      (it) =>
        ({ r }) =>
          it({ r, spare: it({ r }) }),
    ],
  ])('the limit that 40 doublings of %s meet', (_, first, double) => {
    const inputs = { r: 1, spare: circle({ radius: 1 }) };
    expect(() => {
      let it = component('it', inputs, first);
      for (let level = 0; level < 40; level++) it = component(`level${level}`, inputs, double(it));
    }).toThrow('past the limit of');
  });
});
