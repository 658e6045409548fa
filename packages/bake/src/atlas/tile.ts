import type { Contour } from '@isofield/field';
import type { Matrix } from '@isofield/field/internal/geometry';
import { boundaryOf, edgesOf } from '@isofield/field/internal/outlines';
import { contoursOfPath, type Segment } from '@isofield/path/internal';
import { measureLoops, type TextureType, TOLERANCE } from '../textures/measure.ts';
import { encodeDistances } from '../textures/texture.ts';

/** A path and its way into a tile's texels, or an edge that is traced and there already. */
export type TileShape =
  | { readonly segments: readonly Segment[]; readonly transform: Matrix }
  | { readonly contours: readonly Contour[] };

/** All that it takes to bake one tile, in a form that can be sent to a worker. */
export interface TileJob {
  readonly shape: TileShape;
  readonly type: TextureType;
  readonly width: number;
  readonly height: number;
  readonly range: number;
}

export function bakeTile({ shape, type, width, height, range }: TileJob): Uint8Array<ArrayBuffer> {
  const loops =
    'contours' in shape
      ? shape.contours.map((contour) => edgesOf([contour]))
      : boundaryOf(
          'bakeAtlas',
          contoursOfPath(shape.segments, { tolerance: TOLERANCE, transform: shape.transform }),
          'nonzero',
        );
  return encodeDistances(measureLoops(type, loops, width, height, range), 8, range);
}
