import { type Legend, placeOn } from '../../legend.ts';
import { formatNumber } from '../../numbers.ts';
import { html } from '../dom.ts';

export function legendContents(legend: Legend): Node[] {
  const percent = (value: number) => `${100 * placeOn(legend, value)}%`;
  const bar = html('div', { class: 'bar' });
  const stops = legend.stops.map(({ value, color }) => `${color} ${percent(value)}`);
  bar.style.background = `linear-gradient(to right, ${stops.join()})`;
  const ticks = legend.ticks.map((value) => {
    const tick = html('span', {}, formatNumber(value));
    tick.style.left = percent(value);
    return tick;
  });
  return [
    html('strong', {}, legend.title),
    html('div', { class: 'scale' }, bar, html('div', { class: 'ticks' }, ...ticks)),
    html('span', { class: 'caption' }, legend.caption),
  ];
}
