import type { Bounds, Params, Vec2 } from '@isofield/field';
import { Camera } from '@isofield/renderer/internal';
import type { Drawing, Scene } from '@isofield/scene';
import { enclose, fitScene, paramsOf } from '@isofield/scene/internal/drawings';
import type { ProbeLine } from '../probe.ts';
import { Orbit } from '../solid/orbit.ts';
import { subjectOf } from '../subject.ts';
import { keepLast } from './displays/display.ts';

/** For a scene that is empty or endless. */
const DEFAULT_BOUNDS: Bounds = [-100, -100, 100, 100];
const MARGIN = 0.15;

/** What an element shows. It outlasts the element's removal from the page. */
export class Model {
  drawing: Drawing | undefined;
  /** The values as given, which may be meant for an earlier or a later drawing. */
  given: Params = {};
  /** Why the `src` did not load. */
  failure: unknown;
  line: ProbeLine | undefined;
  probePoint: Vec2 | undefined;
  readonly camera = new Camera();
  readonly orbit = new Orbit();
  /** The box that was last fitted. Unset, it is fitted anew before the next frame. */
  home: Bounds | undefined;
  /** Whether the next fit leaves the camera where a script has put it. */
  keepsCamera = false;
  readonly #own = keepLast<Params>();
  readonly #extent = keepLast<Bounds | undefined>();

  get scene(): Scene | undefined {
    return this.drawing && subjectOf(this.drawing).scene;
  }

  /** The values that the drawing declares. */
  get params(): Params {
    const { scene, given } = this;
    return this.#own([scene, given], () => (scene ? paramsOf(scene, given) : {}));
  }

  reset(): void {
    this.home = undefined;
    this.keepsCamera = false;
    this.orbit.reset();
  }

  /** Fits the camera if that is due, and returns the box that the 3D views are made from. */
  frame(bounds: Bounds | undefined): Bounds {
    const { scene, params } = this;
    if (!scene) return bounds ?? DEFAULT_BOUNDS;
    if (!this.home) {
      this.home = bounds ?? fitScene(scene, [params], MARGIN) ?? DEFAULT_BOUNDS;
      if (!this.keepsCamera) this.camera.fit(this.home);
      this.keepsCamera = false;
    }
    const { home } = this;
    // The view holds still through edits, but a solid must not be cut short by it.
    const now = bounds ?? this.#extent([scene, params], () => fitScene(scene, [params], MARGIN / 4)) ?? home;
    return enclose(home, now);
  }
}
