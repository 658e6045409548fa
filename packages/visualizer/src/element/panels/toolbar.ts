import type { Bounds } from '@isofield/field';
import { longerSide, type RGBA } from '@isofield/scene/internal/drawings';
import { formatNumber, roundUp } from '../../numbers.ts';
import { completeSolid, isSolidMode } from '../../solid/shapes.ts';
import { distanceColors } from '../../views/distance.ts';
import type { Mode, Settings } from '../attributes.ts';
import { html } from '../dom.ts';

/** Each view's name in the menu, and the attributes that adjust it. */
export const MENU: Record<Mode, { label: string; adjusts?: string[] }> = {
  color: { label: 'Scene' },
  distance: { label: 'Distance', adjusts: ['spacing', 'inside', 'outside'] },
  isolines: { label: 'Isolines', adjusts: ['spacing'] },
  gradient: { label: 'Gradient' },
  slope: { label: 'Slope' },
  error: { label: 'Error' },
  cost: { label: 'Tile cost' },
  extrude: { label: '3D extrusion', adjusts: ['depth', 'rounding'] },
  revolve: { label: '3D revolution', adjusts: ['axis'] },
  height: { label: '3D height map', adjusts: ['depth'] },
};

function toHex(color: RGBA): string {
  const bytes = color.slice(0, 3).map((part) => Math.round(255 * part));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

function labelled<Control extends HTMLElement>(text: string, control: Control) {
  return { control, label: html('label', {}, html('span', {}, text), control) };
}

/** The controls. Each has the name of the attribute that it sets, or of what it does. */
export class Toolbar {
  readonly plot = html(
    'button',
    { type: 'button', 'aria-pressed': 'false', title: 'Drag a line. Or hold Shift and drag' },
    'Plot',
  );
  readonly reset = html('button', { type: 'button', 'aria-label': 'Reset view' }, 'Reset');
  readonly #menu = html(
    'select',
    { name: 'mode', part: 'menu', 'aria-label': 'View' },
    ...Object.entries(MENU).map(([value, { label }]) => html('option', { value }, label)),
  );
  readonly #inputs = {
    spacing: labelled('Spacing', html('input', { name: 'spacing', type: 'range' })),
    depth: labelled('Depth', html('input', { name: 'depth', type: 'range' })),
    rounding: labelled('Rounding', html('input', { name: 'rounding', type: 'range' })),
    axis: labelled('Axis', html('input', { name: 'axis', type: 'range' })),
    inside: labelled('Inside', html('input', { name: 'inside', type: 'color' })),
    outside: labelled('Outside', html('input', { name: 'outside', type: 'color' })),
  };
  readonly element = html(
    'div',
    { class: 'toolbar', part: 'toolbar', role: 'group', 'aria-label': 'View controls' },
    this.#menu,
    html('div', { class: 'inputs' }, ...Object.values(this.#inputs).map(({ label }) => label)),
    html('div', { class: 'actions' }, this.plot, this.reset),
  );

  get isPlotting(): boolean {
    return this.plot.getAttribute('aria-pressed') === 'true';
  }

  set isPlotting(value: boolean) {
    this.plot.setAttribute('aria-pressed', String(value));
  }

  /** Shows the settings, on sliders that suit a box of the world. */
  show({ mode, style, solid }: Settings, bounds: Bounds): void {
    this.#menu.value = mode;
    this.plot.hidden = isSolidMode(mode);
    for (const [name, { label }] of Object.entries(this.#inputs))
      label.hidden = !MENU[mode].adjusts?.includes(name);

    const size = longerSide(bounds);
    const step = roundUp(size / 800);
    const { depth, rounding, axis } = completeSolid(mode, solid, bounds);
    const sliders = [
      ['spacing', 2 * step, size / 8, style.spacing ?? size / 40],
      ['depth', step, size / 2, depth],
      ['rounding', 0, depth / 2, rounding],
      ['axis', bounds[0], bounds[2], axis],
    ] as const;
    for (const [name, min, max, value] of sliders) {
      const [lowest, highest] = [min, max].map((end) => (Math.round(end / step) * step).toPrecision(12));
      const title = formatNumber(value, 4);
      Object.assign(this.#inputs[name].control, { min: lowest, max: highest, step, value, title });
    }
    const colors = distanceColors(style);
    for (const name of ['inside', 'outside'] as const) this.#inputs[name].control.value = toHex(colors[name]);
  }
}
