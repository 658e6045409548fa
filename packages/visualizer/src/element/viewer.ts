import type { Vec2 } from '@isofield/field';
import { type CanvasSize, FrameLoop, watchSize } from '@isofield/renderer/internal';
import type { Grid } from '@isofield/scene';
import { type Probe, probe, probeLine } from '../probe.ts';
import { isSolidMode } from '../solid/shapes.ts';
import { modeOf, readSettings } from './attributes.ts';
import { keepLast, type Notes } from './displays/display.ts';
import { Switcher } from './displays/switcher.ts';
import { fillPanel } from './dom.ts';
import { type Actions, watchInput } from './input.ts';
import type { Model } from './model.ts';
import { legendContents } from './panels/legend.ts';
import { plotContents } from './panels/plot.ts';
import { lineMarks, probeMarks, readoutContents } from './panels/probe.ts';
import { MENU } from './panels/toolbar.ts';
import type { Parts } from './parts.ts';

/** Keeps an element's parts showing its model, for one stay on a page. */
export class Viewer {
  readonly #lifetime = new AbortController();
  readonly #displays: Switcher;
  readonly #overlay: FrameLoop;
  readonly #probes = keepLast<Probe | undefined>();
  readonly #plots = keepLast<void>();
  readonly #legends = keepLast<void>();
  #size: CanvasSize | undefined;
  #notes: Notes = {};
  #failure: Error | undefined;
  #isDue = false;
  #toldOfProbe: Probe | undefined;

  constructor(
    private readonly host: HTMLElement,
    private readonly model: Model,
    private readonly parts: Parts,
  ) {
    const { signal } = this.#lifetime;
    const onError = (error: unknown) => this.#fail(error);
    this.#displays = new Switcher(parts.pictures, { onFrame: (notes) => this.#showNotes(notes), onError });
    this.#overlay = new FrameLoop(async () => this.#drawOverlay(), onError, signal);
    watchInput(parts, this.#actions(), signal);
    const resize = (size: CanvasSize) => {
      this.#size = size;
      model.camera.resize(size.cssWidth, size.cssHeight);
      this.invalidate();
    };
    watchSize(parts.surface, resize, signal);
  }

  /** Takes in the model and the attributes, once the running script has made all its changes. */
  invalidate(): void {
    this.#isDue = true;
    queueMicrotask(() => this.update());
  }

  update(): void {
    if (!this.#isDue || this.#lifetime.signal.aborted) return;
    this.#isDue = false;
    try {
      this.#show();
    } catch (error) {
      this.#displays.clear();
      this.#fail(error);
    }
  }

  async drawn(): Promise<void> {
    // A new mode can bring a legend or more controls, and so resize the picture while it is being drawn.
    for (let size: unknown = null; size !== this.#size; ) {
      size = this.#size;
      this.update();
      await this.#displays.drawn();
      await this.#overlay.latest;
    }
    if (this.#failure) throw this.#failure;
  }

  close(): void {
    this.#lifetime.abort();
    this.#displays.clear();
    fillPanel(this.parts.message);
  }

  #show(): void {
    const { model, parts } = this;
    const { scene, camera, orbit } = model;
    const settings = readSettings(this.host);
    const { mode } = settings;
    const domain = model.frame(settings.bounds);
    const drag = isSolidMode(mode) ? 'orbit' : 'pan';
    parts.frame.dataset.mode = mode;
    parts.surface.classList.toggle('orbits', drag === 'orbit');
    parts.surface.ariaLabel = `${MENU[mode].label} view. Arrow keys ${drag}, plus and minus zoom, 0 resets.`;
    parts.toolbar.show(settings, domain);
    if (model.failure) throw model.failure;
    this.#overlay.invalidate();
    const size = this.#size;
    if (!scene) {
      this.#displays.clear();
      this.#showNotes({});
    } else if (size?.deviceWidth && size.deviceHeight) {
      const { view, bounds: visible } = camera;
      this.#displays.show({
        scene,
        params: model.params,
        settings,
        size,
        view,
        visible,
        domain,
        pose: orbit.pose,
      });
    }
  }

  #showNotes(notes: Notes, failure?: Error): void {
    const { legend } = notes;
    this.#notes = notes;
    this.#legends([JSON.stringify(legend)], () =>
      this.parts.legend.replaceChildren(...(legend ? legendContents(legend) : [])),
    );
    if (failure?.message !== this.#failure?.message)
      fillPanel(this.parts.message, failure && [failure.message]);
    this.#failure = failure;
    if (!failure) this.#overlay.invalidate();
  }

  #fail(cause: unknown): void {
    const error = cause instanceof Error ? cause : new Error(String(cause));
    const isNews = error.message !== this.#failure?.message;
    this.#showNotes({}, error);
    this.parts.marks.replaceChildren();
    for (const panel of [this.parts.readout, this.parts.plot]) panel.hidden = true;
    if (isNews) this.host.dispatchEvent(new ErrorEvent('error', { error, message: error.message }));
  }

  #drawOverlay(): void {
    const { parts, model } = this;
    const { camera, params } = model;
    const mode = modeOf(this.host);
    const scene = this.#failure || isSolidMode(mode) ? undefined : model.scene;
    const [point, line] = [scene && model.probePoint, scene && model.line];
    const found = this.#probes(
      [scene, params, point],
      () => scene && point && probe(scene, ...point, params),
    );
    parts.marks.replaceChildren(
      ...(line ? lineMarks(line, camera) : []),
      ...(found ? probeMarks(found, camera) : []),
    );

    const at = point && camera.toCanvas(...point);
    const shapes = at && mode === 'cost' ? this.#numberAt(this.#notes.grid, at) : undefined;
    fillPanel(parts.readout, found && readoutContents(found, camera.view.zoom, shapes));
    const { offsetWidth, offsetHeight } = parts.readout;
    parts.readout.classList.toggle('aside', !!at && at[0] < offsetWidth + 24 && at[1] < offsetHeight + 24);

    this.#plots([scene, params, line], () => {
      if (!scene || !line) return;
      const length = Math.hypot(line.to[0] - line.from[0], line.to[1] - line.from[1]);
      fillPanel(parts.plot, plotContents(probeLine(scene, line, { params }), length));
    });
    parts.plot.hidden = !line;

    if (found === this.#toldOfProbe) return;
    this.#toldOfProbe = found;
    this.host.dispatchEvent(new CustomEvent('probe', { detail: found }));
  }

  #numberAt(grid: Grid | undefined, [x, y]: Vec2): number | undefined {
    if (!grid || !this.#size) return undefined;
    const pixelRatio = grid.width / this.#size.cssWidth;
    const column = Math.floor(x * pixelRatio);
    return column >= 0 && column < grid.width
      ? grid.data[Math.floor(y * pixelRatio) * grid.width + column]
      : undefined;
  }

  #actions(): Actions {
    const { model, host } = this;
    const { camera } = model;
    const afterMoving = () => {
      this.invalidate();
      this.update();
      host.dispatchEvent(new Event('viewchange'));
    };
    return {
      move(from, to, factor) {
        (isSolidMode(modeOf(host)) ? model.orbit : camera).drag(from, to, factor);
        afterMoving();
      },
      reset() {
        model.reset();
        afterMoving();
      },
      probe: (at, isByKeyboard) => {
        model.probePoint = at && camera.toWorld(...at);
        // Read aloud for each key, but not for each twitch of a mouse.
        this.parts.readout.ariaLive = isByKeyboard ? 'polite' : 'off';
        this.#overlay.invalidate();
      },
      plot: (ends) => {
        model.line = ends && { from: camera.toWorld(...ends[0]), to: camera.toWorld(...ends[1]) };
        this.#overlay.invalidate();
        host.dispatchEvent(new Event('change', { bubbles: true }));
      },
    };
  }
}
