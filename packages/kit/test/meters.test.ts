// A meter is painted lime on black, and its lit pixels are counted.
import { box, param } from '@isofield/field';
import { rasterize } from '@isofield/raster';
import { expect, test } from 'vitest';
import * as kit from '../src/index.ts';
import { changedPixels, inkBox } from './pictures.ts';

const VIEW = { width: 520, height: 240, bounds: [-130, -60, 130, 60] };
const meter = { value: param('value', 0), tint: 'lime', base: 'black' };
const draw = (drawing, value) => rasterize(drawing, { ...VIEW, params: { value } });

/** The places of the pixels that are opaque, bright and more green than not. */
function litPlaces(drawing, value): number[][] {
  const { data, width } = draw(drawing, value);
  const places = [];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 255 && data[at + 1] > 160 && data[at + 1] > data[at] + 40)
      places.push([((at / 4) % width) / 2 - 129.75, Math.floor(at / 4 / width) / 2 - 59.75]);
  }
  return places;
}

const lit = (drawing, value) => litPlaces(drawing, value).length;
const mean = (places, axis) => places.reduce((sum, place) => sum + place[axis], 0) / places.length;

test.each([
  ['bar', kit.bar({ ...meter, roundness: 0 })],
  ['segmentedBar', kit.segmentedBar({ ...meter, roundness: 0, count: 7 })],
  ['slantedBar', kit.slantedBar(meter)],
  ['iconBar', kit.iconBar({ ...meter, icon: box({ size: 100 }), count: 3 })],
  ['ringBar', kit.ringBar(meter)],
  ['segmentedRing', kit.segmentedRing(meter)],
  ['dial', kit.dial({ ...meter, ink: 'transparent' })],
])('the lit share of %s is its value', (name, drawing) => {
  // A dial's hub is always lit.
  const hub = name === 'dial' ? litPlaces(drawing, 0).filter((place) => Math.hypot(...place) < 8).length : 0;
  expect(lit(drawing, 0)).toBe(hub);
  const full = lit(drawing, 1) - hub;
  expect(full).toBeGreaterThan(4000);
  for (const value of [0.05, 0.3, 0.5, 0.82, 0.97])
    expect(Math.abs((lit(drawing, value) - hub) / full - value), `at ${value}`).toBeLessThan(0.012);
});

test('bars fill from the left, and rings clockwise from the top', () => {
  for (const name of ['bar', 'segmentedBar', 'slantedBar', 'iconBar'])
    expect(
      litPlaces(kit[name](meter), 0.4).every(([x]) => x < 0),
      name,
    ).toBe(true);
  for (const name of ['ringBar', 'segmentedRing'])
    expect(
      litPlaces(kit[name](meter), 0.24).every(([x, y]) => x > 0 && y < 0),
      name,
    ).toBe(true);
});

test('a whole number of cells lights those cells and nothing of the next', () => {
  const drawing = kit.segmentedBar({ ...meter, count: 10 });
  for (let cells = 0; cells <= 10; cells++) {
    const columns = new Set(litPlaces(drawing, cells * 0.1).map(([x]) => x));
    expect([...columns].filter((x) => !columns.has(x - 0.5))).toHaveLength(cells);
  }
});

test('a trail shows only past the value', () => {
  const withTrail = (trail) => draw(kit.bar({ ...meter, trail, roundness: 0 }), 0.5);
  const [quarter, half] = [0.75, 1].map((trail) => changedPixels(withTrail(trail), withTrail(0)));
  expect(quarter / half).toBeCloseTo(0.5, 1);
});

test("an orb's surface stands at its value", () => {
  const drawing = kit.orb({ ...meter, slosh: 0, radius: 50 });
  expect(lit(drawing, 0)).toBe(0);
  for (const value of [0.2, 0.5, 0.9]) {
    const top = Math.min(...litPlaces(drawing, value).map(([, y]) => y));
    expect(Math.abs(top - (44 - 88 * value))).toBeLessThan(1);
  }
});

test('a cooldown uncovers its share of the face', () => {
  const drawing = kit.cooldown({ ...meter, roundness: 1, ink: 'transparent' });
  const [covered, open] = [0, 0.9999].map((value) => draw(drawing, value));
  for (const value of [0.25, 0.6]) {
    const share = changedPixels(draw(drawing, value), covered) / changedPixels(open, covered);
    expect(Math.abs(share - value)).toBeLessThan(0.02);
  }
});

test("a slider's knob goes evenly from end to end", () => {
  for (const value of [0, 0.25, 1]) {
    const dot = litPlaces(kit.slider(meter), value).filter(([, y]) => Math.abs(y) > 4.3);
    expect(Math.abs(mean(dot, 0) - (value - 0.5) * (240 - 28))).toBeLessThan(0.5);
  }
});

test('a shine shows nothing at either end, whatever its slant', () => {
  for (const slant of [-1, 0, 1]) {
    const drawing = kit.shine({ value: meter.value, slant });
    for (const value of [0, 1])
      expect(draw(drawing, value).data.some((byte, at) => at % 4 === 3 && byte)).toBe(false);
    expect(inkBox(draw(drawing, 0.5))).toBeDefined();
  }
});

test("a bubble's tail reaches its point, and stays when the bubble grows past that", () => {
  const heightOf = (inputs) => inkBox(rasterize(kit.speechBubble(inputs), VIEW))[1] / 2;
  expect(Math.abs(heightOf({ size: [100, 40], tail: [0, 0] }) - 42)).toBeLessThan(1.5);
  expect(Math.abs(heightOf({ size: [100, 40], tail: [10, 50] }) - 73)).toBeLessThan(1.5);
  expect(heightOf({ size: [100, 70], tail: [2, 10] })).toBeGreaterThan(85);
});
