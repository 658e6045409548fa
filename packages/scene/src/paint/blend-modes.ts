import { BLEND_MODES as SIMPLE } from '@isofield/field/internal/options';

/**
 * CSS's blend modes, and `add`, by the kind of step that runs them. A step takes a mode's index in its own list. They are
 * apart so that a shader holds only those of the kinds that its scene uses.
 */
export const BLEND_FAMILIES = {
  blend: SIMPLE,
  blendChannels: [
    'overlay',
    'darken',
    'lighten',
    'color-dodge',
    'color-burn',
    'hard-light',
    'soft-light',
    'difference',
    'exclusion',
  ],
  blendHues: ['hue', 'saturation', 'color', 'luminosity'],
} as const;

export const BLEND_MODES = /* @__PURE__ */ (() => Object.values(BLEND_FAMILIES).flat())();
