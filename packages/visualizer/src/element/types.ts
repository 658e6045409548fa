import type { Bounds, Params } from '@isofield/field';
import type { View } from '@isofield/renderer';
import type { Drawing } from '@isofield/scene';
import type { Probe, ProbeLine } from '../probe.ts';
import type { SolidMode } from '../solid/shapes.ts';
import type { ViewMode } from '../views/view.ts';

/** The events of an {@link IsofieldView}. */
export interface IsofieldViewEventMap extends HTMLElementEventMap {
  /** The probe has moved or its numbers have changed. The detail is `null` when it has gone. */
  probe: CustomEvent<Probe | null>;
  /** The user has panned, zoomed, orbited or reset the view. */
  viewchange: Event;
}

/** `<isofield-view>`: shows a drawing in any view, with a probe, a plot and a legend. `defineIsofieldView` registers it. */
export interface IsofieldView extends HTMLElement {
  /** A scene, a layer or a field. The first is fitted; later ones keep the view, so that edits can be seen. */
  drawing: Drawing | undefined;
  /** Values for the drawing's parameters. Those that it does not declare wait for a drawing that does. */
  get params(): Params;
  set params(params: Params | undefined);
  /** The address of a scene file, which becomes the `drawing` once it has loaded. */
  src: string | undefined;
  /** Which view to show. Default `'distance'`. */
  mode: ViewMode | SolidMode;
  /** The box that the view starts from and resets to. By default the drawing is fitted. */
  bounds: Bounds | undefined;
  /** The change in value from one band or isoline to the next. By default it follows the zoom. */
  spacing: number | undefined;
  /** How far the legend's colours reach. */
  range: number | undefined;
  /** The distance view's colour for negative values. */
  inside: string | undefined;
  /** The distance view's colour for positive values. */
  outside: string | undefined;
  /** An extrusion's thickness, or a height map's rise, in world units. */
  depth: number | undefined;
  /** The radius of an extrusion's edges. */
  rounding: number | undefined;
  /** The x of the upright line that the field is revolved around. By default the middle of the drawing. */
  axis: number | undefined;
  /** The line whose values are plotted, in world units. */
  line: ProbeLine | undefined;
  /** Whether the toolbar is shown. */
  controls: boolean;
  /** The centre and zoom of the 2D views. */
  readonly view: View;

  /** Moves the centre, the zoom or both; or fits a box. */
  setView(view: Partial<View> | { bounds: Bounds }): void;
  /** Fits `bounds`, or else the drawing as it is now, and puts the 3D camera back. */
  resetView(): void;
  /** Resolves once every change so far is on the page in full detail. Rejects with the error that is shown, if any. */
  drawn(): Promise<void>;

  /** Listens for one of its events, with that event's type. */
  addEventListener<Type extends keyof IsofieldViewEventMap>(
    type: Type,
    listener: (this: IsofieldView, event: IsofieldViewEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  /** Listens for any other event. */
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  /** Stops listening for one of its events, with that event's type. */
  removeEventListener<Type extends keyof IsofieldViewEventMap>(
    type: Type,
    listener: (this: IsofieldView, event: IsofieldViewEventMap[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  /** Stops listening for any other event. */
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

declare global {
  interface HTMLElementTagNameMap {
    'isofield-view': IsofieldView;
  }
}
