import { renderView } from '../../render-view.ts';
import type { ViewMode } from '../../views/view.ts';
import { type OpenDisplay, resize } from './display.ts';
import { withDrafts } from './drafts.ts';

/** The views that are worked out on the CPU. */
export const openMeasured: OpenDisplay = (host) =>
  withDrafts(host, async ({ scene, params, settings, size, visible }, detail) => {
    // The tiles are the pixels' own, so a draft of their costs would be of other tiles.
    const share = settings.mode === 'cost' ? 1 : detail;
    const [width, height] = [size.deviceWidth, size.deviceHeight].map((side) => Math.ceil(side * share));
    const image = await renderView(
      scene,
      { width, height, bounds: visible, params },
      {
        ...settings.style,
        mode: settings.mode as ViewMode,
        pixelRatio: Math.max(0.1, width / size.cssWidth),
      },
    );
    if (host.signal.aborted) return;
    resize(host.canvas, width, height);
    host.canvas.getContext('2d')?.putImageData(new ImageData(image.data, width, height), 0, 0);
    host.onFrame(image);
  });
