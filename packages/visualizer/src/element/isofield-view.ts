import type { Bounds, Params } from '@isofield/field';
import { reject } from '@isofield/field/internal';
import type { View } from '@isofield/renderer';
import { checkView } from '@isofield/renderer/internal';
import type { Drawing } from '@isofield/scene';
import { toScene } from '@isofield/scene/internal';
import { checkLine, type Probe, type ProbeLine } from '../probe.ts';
import type { SolidMode } from '../solid/shapes.ts';
import type { ViewMode } from '../views/view.ts';
import { NUMBER_ATTRIBUTES, TAG, TEXT_ATTRIBUTES } from './attributes.ts';
import { loadScene } from './load.ts';
import { Model } from './model.ts';
import { buildParts } from './parts.ts';
import { adoptEarlyValues, reflectAttributes } from './reflect.ts';
import { Viewer } from './viewer.ts';

/** The events of an {@link IsofieldView}. */
export interface IsofieldViewEventMap extends HTMLElementEventMap {
  /** The probe has moved or its numbers have changed. The detail is `null` when it has gone. */
  probe: CustomEvent<Probe | null>;
  /** The user has panned, zoomed, orbited or reset the view. */
  viewchange: Event;
}

type Listener<Type extends keyof IsofieldViewEventMap> = (event: IsofieldViewEventMap[Type]) => void;

interface TypedElement extends HTMLElement {
  addEventListener: (<Type extends keyof IsofieldViewEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];
  removeEventListener: (<Type extends keyof IsofieldViewEventMap>(
    type: Type,
    listener: Listener<Type>,
    options?: boolean | EventListenerOptions,
  ) => void) &
    HTMLElement['removeEventListener'];
}

// Node and workers have no elements, but must be able to import this.
const Base = (globalThis.HTMLElement ?? Object) as new () => TypedElement;

/** `<isofield-view>`: shows a drawing in any view, with a probe, a plot and a legend. See {@link defineIsofieldView}. */
export class IsofieldView extends Base {
  static readonly observedAttributes = ['mode', 'bounds', ...TEXT_ATTRIBUTES, ...NUMBER_ATTRIBUTES];

  static {
    reflectAttributes(IsofieldView.prototype);
  }

  /** The address of a scene file, which becomes the `drawing` once it has loaded. */
  declare src: string | undefined;
  /** Default `'distance'`. */
  declare mode: ViewMode | SolidMode;
  /** The box that the view starts from and resets to. By default the drawing is fitted. */
  declare bounds: Bounds | undefined;
  /** The change in value from one band or isoline to the next. By default it follows the zoom. */
  declare spacing: number | undefined;
  /** How far the legend's colours reach. */
  declare range: number | undefined;
  /** The distance view's colour for negative values. */
  declare inside: string | undefined;
  /** The distance view's colour for positive values. */
  declare outside: string | undefined;
  /** An extrusion's thickness, or a height map's rise, in world units. */
  declare depth: number | undefined;
  /** The radius of an extrusion's edges. */
  declare rounding: number | undefined;
  /** The x of the upright line that the field is revolved around. By default the middle of the drawing. */
  declare axis: number | undefined;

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

  /** A scene, a layer or a field. The first is fitted; later ones keep the view, so that edits can be seen. */
  get drawing(): Drawing | undefined {
    return this.#model.drawing;
  }

  set drawing(drawing: Drawing | undefined) {
    if (drawing !== undefined && drawing !== null) toScene(drawing);
    this.#load?.controller.abort();
    this.#change({ drawing: drawing ?? undefined, failure: undefined });
  }

  /** Values for the drawing's parameters. Those that it does not declare wait for a drawing that does. */
  get params(): Params {
    return this.#model.given;
  }

  set params(params: Params | undefined) {
    if (params !== undefined && typeof params !== 'object')
      reject(`${TAG}: params`, 'an object of values by name', params);
    this.#change({ given: Object.freeze({ ...params }) });
  }

  /** The line whose values are plotted, in world units. */
  get line(): ProbeLine | undefined {
    return this.#model.line;
  }

  set line(line: ProbeLine | undefined) {
    if (line) checkLine(`${TAG}: line`, line);
    this.#change({ line: line ? { from: [...line.from], to: [...line.to] } : undefined });
  }

  /** Whether the toolbar is shown. */
  get controls(): boolean {
    return this.hasAttribute('controls');
  }

  set controls(isShown: boolean) {
    this.toggleAttribute('controls', Boolean(isShown));
  }

  /** The centre and zoom of the 2D views. */
  get view(): View {
    this.#viewer?.update();
    return this.#model.camera.view;
  }

  /** Moves the centre, the zoom or both; or fits a box. */
  setView(view: Partial<View> | { bounds: Bounds }): void {
    checkView(view);
    this.#viewer?.update();
    const { camera, home } = this.#model;
    if ('bounds' in view) camera.fit(view.bounds);
    else camera.moveTo(view);
    this.#change({ keepsCamera: !home });
  }

  /** Fits `bounds`, or else the drawing as it is now, and puts the 3D camera back. */
  resetView(): void {
    this.#model.reset();
    this.#viewer?.invalidate();
  }

  /** Resolves once every change so far is on the page in full detail. Rejects with the error that is shown, if any. */
  async drawn(): Promise<void> {
    await this.#load?.done;
    await this.#viewer?.drawn();
  }

  connectedCallback(): void {
    const accessors = [...IsofieldView.observedAttributes, 'controls', 'params', 'line', 'drawing'];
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
  if (globalThis.customElements && !customElements.get(TAG)) customElements.define(TAG, IsofieldView);
}

declare global {
  interface HTMLElementTagNameMap {
    'isofield-view': IsofieldView;
  }
}
