import type { Bounds, Params } from '@isofield/field';
import { reject } from '@isofield/field/internal/checks';
import type { View } from '@isofield/renderer';
import { checkView } from '@isofield/renderer/internal';
import type { Drawing } from '@isofield/scene';
import { toScene } from '@isofield/scene/internal/drawings';
import { checkLine, type ProbeLine } from '../probe.ts';
import { NUMBER_ATTRIBUTES, TAG, TEXT_ATTRIBUTES } from './attributes.ts';
import { loadScene } from './load.ts';
import { Model } from './model.ts';
import { buildParts } from './parts.ts';
import { adoptEarlyValues, reflectAttributes } from './reflect.ts';
import type { IsofieldView } from './types.ts';
import { Viewer } from './viewer.ts';

// Node and workers have no elements, but must be able to import this.
const Base = (globalThis.HTMLElement ?? Object) as new () => HTMLElement;

type Reflected = 'mode' | 'bounds' | (typeof TEXT_ATTRIBUTES | typeof NUMBER_ATTRIBUTES)[number];

/** An `IsofieldView`, whose attributes become properties in `reflectAttributes`. */
class ViewElement extends Base implements Omit<IsofieldView, Reflected> {
  static readonly observedAttributes = ['mode', 'bounds', ...TEXT_ATTRIBUTES, ...NUMBER_ATTRIBUTES];

  static {
    reflectAttributes(ViewElement.prototype);
  }

  readonly #model = new Model();
  readonly #parts = buildParts(this);
  #viewer: Viewer | undefined;
  #load: { controller: AbortController; done: Promise<void> } | undefined;

  constructor() {
    super();
    this.#parts.toolbar.element.addEventListener('input', (event) => {
      const { name, value } = event.target as HTMLInputElement;
      event.stopPropagation();
      this.setAttribute(name, value);
      this.dispatchEvent(new Event('change', { bubbles: true }));
    });
  }

  get drawing(): Drawing | undefined {
    return this.#model.drawing;
  }

  set drawing(drawing: Drawing | undefined) {
    if (drawing !== undefined && drawing !== null) toScene(drawing);
    this.#load?.controller.abort();
    this.#change({ drawing: drawing ?? undefined, failure: undefined });
  }

  get params(): Params {
    return this.#model.given;
  }

  set params(params: Params | undefined) {
    if (params !== undefined && typeof params !== 'object')
      reject(`${TAG}: params`, 'an object of values by name', params);
    this.#change({ given: Object.freeze({ ...params }) });
  }

  get line(): ProbeLine | undefined {
    return this.#model.line;
  }

  set line(line: ProbeLine | undefined) {
    if (line) checkLine(`${TAG}: line`, line);
    this.#change({ line: line ? { from: [...line.from], to: [...line.to] } : undefined });
  }

  get controls(): boolean {
    return this.hasAttribute('controls');
  }

  set controls(isShown: boolean) {
    this.toggleAttribute('controls', Boolean(isShown));
  }

  get view(): View {
    this.#viewer?.update();
    return this.#model.camera.view;
  }

  setView(view: Partial<View> | { bounds: Bounds }): void {
    checkView(view);
    this.#viewer?.update();
    const { camera, home } = this.#model;
    if ('bounds' in view) camera.fit(view.bounds);
    else camera.moveTo(view);
    this.#change({ keepsCamera: !home });
  }

  resetView(): void {
    this.#model.reset();
    this.#viewer?.invalidate();
  }

  async drawn(): Promise<void> {
    await this.#load?.done;
    await this.#viewer?.drawn();
  }

  connectedCallback(): void {
    const accessors = [...ViewElement.observedAttributes, 'controls', 'params', 'line', 'drawing'];
    this.#viewer ??= this.isConnected ? new Viewer(this, this.#model, this.#parts) : undefined;
    adoptEarlyValues(this, accessors);
  }

  disconnectedCallback(): void {
    this.#viewer?.close();
    this.#viewer = undefined;
    this.#model.probePoint = undefined;
  }

  attributeChangedCallback(name: string, before: string | null, text: string | null): void {
    if (text === before) return;
    if (name === 'src') this.#startLoading(text);
    if (name === 'bounds') this.#model.reset();
    this.#viewer?.invalidate();
  }

  #change(changes: Partial<Model>): void {
    Object.assign(this.#model, changes);
    this.#viewer?.invalidate();
  }

  #startLoading(src: string | null): void {
    this.#load?.controller.abort();
    this.#model.failure = undefined;
    if (!src) return;
    const controller = new AbortController();
    const finish = (changes: Partial<Model>) => {
      if (controller.signal.aborted) return;
      this.#change(changes);
      if (changes.drawing) this.dispatchEvent(new Event('load'));
    };
    const done = loadScene(src, controller.signal).then(
      (drawing) => finish({ drawing, home: undefined }),
      (failure) => finish({ failure }),
    );
    this.#load = { controller, done };
  }
}

/** Registers `<isofield-view>`. It does nothing where that is done already, or where there is no DOM. */
export function defineIsofieldView(): void {
  if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, ViewElement);
}
