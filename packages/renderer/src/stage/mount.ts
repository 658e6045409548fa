import type { Drawing } from '@isofield/scene';
import { toScene } from '@isofield/scene/internal/drawings';
import { chooseBackend } from './backends/choose.ts';
import { checkMount } from './options.ts';
import { openStage } from './stage.ts';
import type { MountOptions, Stage } from './types.ts';

export type { ClientPoint, FrameInfo, MountOptions, Stage, View } from './types.ts';

/** The lifetime of the newest stage on each canvas, from the moment it was asked for. */
const owners = new WeakMap<HTMLCanvasElement, AbortController>();

/**
 * Draws a scene on a canvas, and keeps it drawn as the canvas, the view and the parameters change.
 *
 * A canvas has one stage: mounting on it again destroys the earlier one, even if that is still pending.
 * It draws with WebGPU where the browser has a GPU, and on the CPU elsewhere.
 *
 * @example
 * const stage = await mount(canvas, circle({ radius: param('radius', 40), color: 'tomato' }));
 * stage.set({ radius: 60 });
 */
export async function mount(
  canvas: HTMLCanvasElement,
  drawing: Drawing,
  options: MountOptions = {},
): Promise<Stage> {
  checkMount(canvas, options);
  const scene = toScene(drawing);
  const { signal } = options;
  signal?.throwIfAborted();

  const lifetime = new AbortController();
  owners.get(canvas)?.abort();
  owners.set(canvas, lifetime);
  signal?.addEventListener('abort', () => lifetime.abort(), { signal: lifetime.signal });

  try {
    const stage = await openStage(canvas, scene, options, chooseBackend(options.backend), lifetime);
    signal?.throwIfAborted();
    return stage;
  } catch (error) {
    lifetime.abort();
    signal?.throwIfAborted();
    throw error;
  }
}
