import { box, circle, instances, param, union } from '@isofield/field';
import { clamp, xOf } from '@isofield/field/animate';
import { position } from '@isofield/field/spatial';
import { describe, expect, test } from 'vitest';
import { planBackdrops } from '../src/backdrops/plan.ts';
import { group, layer, parseScene, scene, stringifyScene } from '../src/index.ts';
import { toScene } from '../src/scene.ts';

const VIEW = { width: 400, height: 400, bounds: [0, 0, 400, 400] };
const pane = (center, options = {}) =>
  layer(box({ center, size: 36 }), { backdrop: { blur: 6, refraction: 8 }, ...options });
const grid = (make) =>
  Array.from({ length: 100 }, (_, at) =>
    make([20 + 40 * (at % 10), 20 + 40 * Math.floor(at / 10)], at),
  ).flat();

function readsOf(layers, view = VIEW) {
  return planBackdrops(toScene(scene(layers)), view, view, 8192);
}

describe('reads', () => {
  test("layers that don't overlap share one, whatever their blurs, labels and shadows", () => {
    expect(readsOf(grid((center) => pane(center)))).toHaveLength(1);
    expect(readsOf(grid((center, at) => pane(center, { backdrop: { blur: 1 + at / 10 } })))).toHaveLength(1);
    expect(readsOf(grid((center) => [pane(center), circle({ center, radius: 9 })]))).toHaveLength(1);
    expect(readsOf(grid((center) => pane(center, { shadow: { blur: 12 } })))).toHaveLength(1);
    expect(readsOf(grid((center) => group([pane([0, 0])], { center, opacity: 0.5 })))).toHaveLength(1);
  });

  test('follow the overlaps that parameters make', () => {
    const layers = [pane([100, 100]), pane([param('x', 0), 100])];
    const countAt = (x) => readsOf(layers, { ...VIEW, params: { x } }).length;
    expect([60, 64, 70, 130, 140].map(countAt)).toEqual([1, 1, 2, 2, 1]);
  });

  test('cover only what the glass needs, and are not made for glass that is idle or out of sight', () => {
    const [{ source }] = readsOf([pane([100, 100])]);
    expect(source.width).toBeLessThan(140);
    expect(readsOf([pane([900, 100]), pane([9, 9], { backdrop: { dispersion: 1 } })])).toEqual([]);
  });

  test('cover the whole view for a moving crowd, whose box takes long to find', () => {
    const centers = new Float32Array(2000).fill(100);
    const widthOf = (center) =>
      readsOf([layer(union([instances(circle, { center, radius: 9 })]), { backdrop: { blur: 1 } })])[0].source
        .width;
    expect(widthOf(centers)).toBeLessThan(40);
    expect(widthOf(param('centers', centers))).toBeGreaterThan(400);
  });

  test('need a bound on a refraction that varies', () => {
    const bent = (refraction) => [pane([100, 100], { backdrop: { refraction } })];
    expect(readsOf(bent(clamp(xOf(position), -30.5, 9)))[0].source.width).toBe(
      readsOf(bent(30.5))[0].source.width,
    );
    expect(() => readsOf(bent(xOf(position)))).toThrow('backdrop.refraction has no bound');
  });

  test('stay near the size of the view under any zoom', () => {
    for (const side of [10, 0.1, 1e-4]) {
      const [{ source }] = readsOf([pane([0, 0])], { ...VIEW, bounds: [17, 0, 17 + side, side] });
      expect(Math.max(source.width, source.height)).toBeLessThan(2000);
    }
  });

  test('are one for each pane of a stack, up to the limit', () => {
    const stack = (count) => Array(count).fill(pane([100, 100]));
    expect(readsOf(stack(16)).map(({ backdrops }) => backdrops.length)).toEqual([...Array(16).keys()]);
    expect(() => readsOf(stack(17))).toThrow('past the limit of 16 reads');
    expect(() => scene(stack(1025))).toThrow('1025 layers with a backdrop are past the limit of 1024');
  });
});

test('a backdrop is refused where it has no meaning', () => {
  expect(() => group([], { mask: pane([0, 0]) })).toThrow('nothing lies below a mask');
  expect(() => pane([0, 0], { fill: { type: 'distance' } })).toThrow('put the backdrop on another layer');
  expect(() => pane([0, 0], { backdrop: { blur: -1 } })).toThrow('layer: backdrop.blur must be');
});

test('a file with a backdrop is of version 2', () => {
  const text = stringifyScene(pane([0, 0]));
  expect(JSON.parse(text).version).toBe(2);
  expect(parseScene(text).layers[0].backdrop).toEqual({ blur: 6, refraction: 8 });
  expect(() => parseScene(text.replace('"version": 2', '"version": 1'))).toThrow(
    "which version 1 doesn't have",
  );
});
