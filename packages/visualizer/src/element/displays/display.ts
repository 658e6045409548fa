import type { Bounds, Params } from '@isofield/field';
import type { View } from '@isofield/renderer';
import type { CanvasSize } from '@isofield/renderer/internal';
import type { Scene } from '@isofield/scene';
import type { Orbit } from '../../solid/orbit.ts';
import type { ViewImage } from '../../views/view.ts';
import type { Settings } from '../attributes.ts';

/** All that decides a picture. */
export interface Shot {
  readonly scene: Scene;
  /** The same object until the scene or a value changes. */
  readonly params: Params;
  readonly settings: Settings;
  readonly size: CanvasSize;
  readonly view: View;
  /** What the 2D views cover. */
  readonly visible: Bounds;
  /** What the 3D views are made from. */
  readonly domain: Bounds;
  readonly pose: Orbit['pose'];
}

/** What a display tells about the picture that it has drawn. */
export type Notes = Pick<ViewImage, 'legend' | 'grid'>;

/** Where a display draws, and whom it tells. */
export interface DisplayHost {
  readonly canvas: HTMLCanvasElement;
  /** Ends the display. */
  readonly signal: AbortSignal;
  onFrame(notes: Notes): void;
  onError(error: unknown): void;
}

/** Draws one family of views. Each has its own canvas, since a canvas never changes its kind of context. */
export interface Display {
  show(shot: Shot): void;
  /** Resolves when the last shot is on the canvas in full, or has failed. */
  drawn(): Promise<void>;
}

export type OpenDisplay = (host: DisplayHost, first: Shot) => Display;

/** Gives a canvas a resolution. That clears it, so it is for just before drawing. */
export function resize(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** Keeps a result for as long as what it was made from stays the same. */
export function keepLast<Result>(): (inputs: readonly unknown[], make: () => Result) => Result {
  let last: { inputs: readonly unknown[]; result: Result } | undefined;
  return (inputs, make) => {
    if (!last || inputs.some((input, at) => input !== last?.inputs[at])) last = { inputs, result: make() };
    return last.result;
  };
}
