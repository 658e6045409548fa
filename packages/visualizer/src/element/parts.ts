import { html, svg } from './dom.ts';
import { Toolbar } from './panels/toolbar.ts';
import { styleSheet } from './styles.ts';

/** What is in an element's shadow tree. */
export type Parts = ReturnType<typeof buildParts>;

export function buildParts(host: HTMLElement) {
  const card = (tag: 'div' | 'dl', name: string, more = {}) =>
    html(tag, { class: `card ${name}`, part: name, hidden: '', ...more });
  const layers = {
    pictures: html('div'),
    /** Takes all input. Nothing is drawn on it, so it outlasts the pictures' canvases. */
    surface: html('canvas', { class: 'surface', tabindex: 0, role: 'application' }),
    marks: svg('svg', { class: 'marks', 'aria-hidden': 'true' }),
    readout: card('dl', 'readout'),
    plot: card('div', 'plot'),
    message: card('div', 'message', { role: 'alert' }),
  };
  const toolbar = new Toolbar();
  const frame = html('div', { class: 'frame', part: 'frame' }, ...Object.values(layers));
  const legend = html('div', { class: 'legend', part: 'legend' });
  const root = host.attachShadow({ mode: 'open' });
  root.adoptedStyleSheets = [styleSheet()];
  root.append(toolbar.element, frame, legend);
  return { ...layers, toolbar, frame, legend };
}
