import type { Scene, Viewport } from '@isofield/scene';
import type { Stage } from '../types.ts';

/** One way to put a scene on a canvas. */
export interface Backend {
  readonly name: Stage['backend'];
  /** The longest side that it can draw, in pixels. */
  readonly maxSize: number;
  /** Resolves if it stops working and has to be opened again. */
  readonly lost: Promise<unknown>;
  /** Never called while an earlier call is pending. If it rejects, the old scene stays. */
  setScene(scene: Scene): Promise<void>;
  /** Draws on the canvas, which has the viewport's size, and resolves when the work is finished. */
  draw(viewport: Viewport): Promise<void>;
  destroy(): void;
}

/** Opens a back end. It changes nothing on the canvas before its first `draw`: another stage may own it by then. */
export type OpenBackend = (canvas: HTMLCanvasElement, scene: Scene) => Promise<Backend>;
