// This file is only type-checked. An expected error that does not come is an error too.
import { box, circle, type Expression, type Field, param, union } from '@isofield/field';
import { mix, multiply, time } from '@isofield/field/animate';
import {
  type Component,
  component,
  type Group,
  group,
  layer,
  parseComponents,
  stringifyComponents,
  useOf,
} from '../../src/index.ts';

const icon = circle({ radius: 1 });
const button = component(
  'button',
  { tint: 'teal', wash: [1, 1, 1, 0.5], size: [40, 20], charge: { default: 1, min: 0, unit: 'ratio' }, icon },
  ({ tint, wash, size, charge, icon }) => [layer(box({ size }), { fill: mix(tint, wash, charge) }), icon],
);
const disc = component('disc', { radius: 1 }, ({ radius }) => circle({ radius }));
const half = component('half', { value: 1 }, ({ value }) => multiply(value, 0.5));

export const groups: Group[] = [
  button(),
  button({
    tint: [1, 0, 0, 1],
    size: [time, 2],
    charge: param('fire', 1),
    icon: disc(),
    center: [1, 2],
    id: 'a',
  }),
  component('one', {}, () => layer(icon))({ rotation: 1 }),
  component('many', {}, () => group([icon]))(),
];
export const field: Field = union([disc({ radius: half({ value: 7 }) })]);
export const numbers: Expression<'number'>[] = [half(), component('same', { a: 1 }, ({ a }) => a)()];
export const point: Expression<'point'> = component('pair', { a: 1 }, ({ a }) => [a, 2])();
export const colors: Expression<'color'>[] = [
  component('same', { a: 'red' }, ({ a }) => a)(),
  component('grey', { a: 1 }, ({ a }) => [a, a, a, 1])(),
];
export const any: (Component | undefined)[] = [button, half, useOf(disc())?.component];
export const reread = parseComponents(stringifyComponents([button, disc, half])).button({ tint: 'red' });

// @ts-expect-error: no such input
button({ tnit: 'red' });
// @ts-expect-error: a number is no colour
button({ tint: 1 });
// @ts-expect-error: a layer is no field
button({ icon: layer(icon) });
// @ts-expect-error: a value has no place
half({ center: [0, 0] });
// @ts-expect-error: a drawing is no field
union([button()]);
// @ts-expect-error: a placeholder is no JavaScript number
component('twice', { a: 1 }, ({ a }) => a * 2);
// @ts-expect-error: it returns nothing
component('nothing', {}, () => {});
// @ts-expect-error: no such unit
component('odd', { a: { default: 1, unit: 'px' } }, ({ a }) => a);
