import type { Bounds } from '@isofield/field';
import { longerSide } from '@isofield/scene/internal/drawings';

// The shader numbers them in this order.
/** The 3D views. */
export const SOLID_MODES: readonly SolidMode[] = ['extrude', 'revolve', 'height'];

/** The name of a 3D view. */
export type SolidMode = 'extrude' | 'revolve' | 'height';

/** How a field is made solid, in world units. */
export interface SolidStyle {
  /** An extrusion's thickness, or a height map's rise from its lowest point to its highest. */
  readonly depth?: number;
  /** The radius of an extrusion's edges. */
  readonly rounding?: number;
  /** The x of the upright line that a field is revolved around. */
  readonly axis?: number;
}

export function isSolidMode(mode: string): mode is SolidMode {
  return SOLID_MODES.some((name) => name === mode);
}

/** A style with what it leaves out chosen to suit a box. */
export function completeSolid(mode: string, style: SolidStyle, bounds: Bounds): Required<SolidStyle> {
  const size = longerSide(bounds);
  const {
    depth = size / (mode === 'height' ? 4 : 8),
    rounding = size / 64,
    axis = (bounds[0] + bounds[2]) / 2,
  } = style;
  return { depth, rounding: Math.min(rounding, depth / 2), axis };
}
