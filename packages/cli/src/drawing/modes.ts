import type { Scene, Viewport } from '@isofield/scene';
import { paramsOf } from '@isofield/scene/internal/drawings';
import {
  distanceView,
  renderView,
  type ViewImage,
  type ViewMode,
  type ViewStyle,
} from '@isofield/visualizer';
import { checkStyle } from '@isofield/visualizer/internal';
import type { Backend } from './backend.ts';
import { type BACKENDS, openBackend } from './choose.ts';

/** Lines and numbers grow with a picture whose longer side is past this. */
const NATURAL_SIZE = 700;

/** The modes that each option has an effect on. */
const MODES_OF: Record<keyof ViewStyle, readonly ViewMode[]> = {
  spacing: ['distance', 'isolines'],
  range: ['isolines', 'gradient', 'slope', 'error', 'cost'],
  inside: ['distance'],
  outside: ['distance'],
};

/** The options that say what to draw, and with what. */
export interface ModeOptions extends ViewStyle {
  readonly mode: ViewMode;
  readonly backend: (typeof BACKENDS)[number];
  readonly colorBar: boolean;
}

/** Draws one scene in one mode. */
export interface View extends Omit<Backend, 'draw'> {
  draw(viewport: Viewport, onProgress: (share: number) => void): Promise<ViewImage>;
}

/** How much room to leave around a fitted scene, as a share of its longer side. */
export const marginFor = (mode: ViewMode) => (mode === 'color' ? 0.05 : 0.2);

export async function openView(scene: Scene, options: ModeOptions): Promise<View> {
  const { mode, spacing, range, inside, outside, colorBar } = options;
  for (const [name, modes] of Object.entries(MODES_OF))
    if (name in options && !modes.includes(mode))
      throw new Error(`--${name} is only for --mode ${modes.join(', ')}`);
  checkStyle(`--mode ${mode}`, options);
  if (mode === 'color' || mode === 'distance') {
    const drawing = mode === 'color' ? scene : distanceView(scene, { spacing, inside, outside });
    const { name, draw, close } = await openBackend(options.backend);
    return {
      name,
      close,
      draw: (viewport, onProgress) =>
        draw(drawing, { ...viewport, params: paramsOf(drawing, viewport.params ?? {}) }, onProgress),
    };
  }
  if (options.backend === 'gpu')
    throw new Error(`--mode ${mode} is drawn on the CPU, so leave out --backend gpu`);
  return {
    name: 'cpu',
    close() {},
    draw(viewport) {
      const pixelRatio = Math.max(1, Math.max(viewport.width, viewport.height) / NATURAL_SIZE);
      const params = paramsOf(scene, viewport.params ?? {});
      return renderView(scene, { ...viewport, params }, { mode, spacing, range, pixelRatio, colorBar });
    },
  };
}
