import { type MountOptions, mount, type Stage } from '@isofield/renderer';
import type { Drawing } from '@isofield/scene';
import { showBackend, wantedBackend } from './backend.ts';
import { find } from './elements.ts';
import { addNavigation } from './navigation.ts';
import { restoreTheme } from './theme.ts';

/** Puts a drawing on the page's canvas and enables the controls; or says why it cannot, and gives nothing. */
export async function start(drawing: Drawing, options: MountOptions): Promise<Stage | undefined> {
  restoreTheme();
  const canvas = find<HTMLCanvasElement>('canvas');
  let showZoom: (() => void) | undefined;
  try {
    const stage = await mount(canvas, drawing, {
      panZoom: true,
      ...options,
      backend: wantedBackend(),
      onError: showFailure,
      onFrame(frame) {
        find('.status').hidden = true;
        find<HTMLFieldSetElement>('.controls').disabled = false;
        showZoom?.();
        options.onFrame?.(frame);
      },
    });
    if (options.panZoom !== false) showZoom = addNavigation(stage, canvas);
    // Not awaited: a first frame that came meanwhile would find the page without its stage.
    showBackend(stage);
    return stage;
  } catch (error) {
    showFailure(error);
    return undefined;
  }
}

/** Covers the picture with an explanation. */
export function showFailure(error: unknown): void {
  const unsupported = error instanceof DOMException && error.name === 'NotSupportedError';
  if (!unsupported) console.error(error);
  find('.status h2').textContent = unsupported ? 'WebGPU is not available' : 'Drawing has stopped';
  find('.status p').textContent = unsupported
    ? 'The address asks for it. Remove “backend=gpu” from the address to draw on the CPU.'
    : `${error instanceof Error ? error.message : error} Reload the page to try again.`;
  find('.status').hidden = false;
  find<HTMLFieldSetElement>('.controls').disabled = true;
  for (const element of find('.picture').querySelectorAll<HTMLElement>(':scope > :not(.status)'))
    element.hidden = true;
}
