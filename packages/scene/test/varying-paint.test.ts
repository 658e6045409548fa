import { circle, param } from '@isofield/field';
import { divide, mix, progress, xOf } from '@isofield/field/animate';
import { cell, fieldValue, position } from '@isofield/field/spatial';
import { expect, test } from 'vitest';
import { paintBounds } from '../src/bounds.ts';
import { fitScene } from '../src/fit.ts';
import { group, layer, scene } from '../src/index.ts';
import { toScene } from '../src/internal/drawings.ts';
import { Program, slotDemandsOf } from '../src/internal/program.ts';
import { pickInScene } from '../src/pick.ts';

const disc = circle({ radius: 10 });
const x = xOf(position);
const across = progress(x, -10, 10);

test('the box of a width that varies holds its widest, at the present parameters', () => {
  const ringed = layer(disc, { stroke: { width: mix(0, param('widest', 1), across), align: 'outside' } });
  for (const side of paintBounds(ringed, { widest: 8 })) expect(Math.abs(side)).toBeCloseTo(18, 2);
});

test('a width with no limit is endless, and no view is fitted to it', () => {
  const flare = layer(disc, { glow: { radius: divide(x, 10) } });
  expect(paintBounds(flare, {})).toEqual([-Infinity, -Infinity, Infinity, Infinity]);
  expect(fitScene(scene([flare]), [{}], 0)).toBeUndefined();
});

test("picking reads a stroke's width at the point, in the layer's coordinates", () => {
  const ringed = layer(disc, { id: 'ring', stroke: { width: mix(2, 8, across), align: 'outside' } });
  const drawing = scene([group([ringed], { center: [100, 0] })]);
  const hits = [87.9, 88.1, 117.9, 118.1].map((at) => pickInScene(drawing, at, 0, {})?.layer);
  expect(hits).toEqual([undefined, 'ring', 'ring', undefined]);
});

test('a cell is refused by the name of its option', () => {
  expect(() => layer(disc, { glow: { radius: xOf(cell) } })).toThrow(/glow.radius: cell is used outside/);
  const ofCell = fieldValue(circle({ radius: xOf(cell) }));
  expect(() => group([disc], { opacity: ofCell })).toThrow(/opacity: cell is used outside/);
});

test('a field that paint reads counts toward the limit on nodes, once for each pass', () => {
  const sizeOf = (opacity) => layer(disc, { shadow: {}, opacity }).size;
  expect(sizeOf(fieldValue(disc)) - sizeOf(1)).toBe(2);
});

test('layers that differ only in their numbers share one code, and fixed paint has none', () => {
  const faded = (at) => layer(disc, { opacity: progress(x, at, at + 5) });
  expect(slotDemandsOf(toScene(scene([1, 2, 3].map(faded)))).codes).toHaveLength(1);
  expect(slotDemandsOf(toScene(layer(disc, { stroke: {} })))).toEqual({ codes: [], quads: 0 });
});

test('32 colours may vary in a layer, and no more', () => {
  const gradient = (length) => {
    const colors = Array.from({ length }, (_, at) => mix('red', '#0f08', progress(x, at, 50)));
    return toScene(layer(disc, { fill: { type: 'radial', radius: 10, colors } }));
  };
  expect(() => new Program(gradient(32))).not.toThrow();
  expect(() => new Program(gradient(33))).toThrow(/The limit is 32 colours/);
});
