// All that a drawing can be exported as. Each format loads its package when it is first asked for.

import { exportShader, SHADER_TARGETS } from '@isofield/engines';
import type { Bounds } from '@isofield/field';
import { toAspect } from '../canvas/extent.ts';
import { type Graph, lookUp, SCENE, type Sheet } from '../graph/graph.ts';
import { componentsIn } from '../graph/sheets.ts';
import { upstream } from '../graph/wires.ts';
import type { Format } from './job.ts';
import { toPng } from './png.ts';
import { SHAPE_FORMATS } from './shape-formats.ts';
import { toTypeScript } from './typescript.ts';

/** A grid of square pixels that covers a box. */
function viewportOf([minX, minY, maxX, maxY]: Bounds, longerSide: number) {
  const pixel = Math.max(maxX - minX, maxY - minY) / longerSide;
  const [width, height] = [maxX - minX, maxY - minY].map((side) => Math.ceil(side / pixel - 1e-6));
  const bounds = toAspect([minX, minY, maxX, maxY], width, height);
  return { width, height, bounds };
}

/** A shader can't read what it has drawn itself. */
function checkBackdrops(graph: Graph): void {
  const drawnIn = (sheet: Sheet) => Array.from(upstream(sheet, SCENE), (id) => lookUp(sheet.nodes, id));
  const own = drawnIn(graph);
  const within = componentsIn(graph.components, own).flatMap((name) =>
    drawnIn(lookUp(graph.components, name)),
  );
  if ([...own, ...within].some(({ kind, values }) => kind === 'effect:backdrop' && !values.source))
    throw new Error(
      'A shader can’t see the layers below a Backdrop. Wire a Texture to each Backdrop’s Source, and have the engine fill it with what lies behind',
    );
}

export const FORMATS: readonly Format[] = [
  {
    label: 'PNG',
    group: 'Picture',
    help: 'The drawing as it is painted. Without a background, it is transparent.',
    settings: ['pixels'],
    async make({ picture, name, bounds, params, pixels }) {
      const { rasterizeAsync } = await import('@isofield/raster');
      return {
        [`${name}.png`]: toPng(await rasterizeAsync(picture, { ...viewportOf(bounds, pixels), params })),
      };
    },
  },
  ...SHAPE_FORMATS,
  {
    label: 'TypeScript',
    group: 'Code',
    help: 'The scene as code, and a page that draws it. Put the files in a Vite project that has the packages.',
    make: async ({ graph, bounds }) => toTypeScript(graph, bounds),
  },
  ...SHADER_TARGETS.map(
    ({ target, title, experimental }): Format => ({
      label: title,
      group: 'Shader',
      help: `The scene with its paint and animation. Each parameter becomes a uniform.${experimental ? ' Experimental: it has not been tested in the engine itself.' : ''}`,
      async make({ graph, picture, name, bounds }) {
        checkBackdrops(graph);
        return exportShader(picture, { target, name, bounds }).files;
      },
    }),
  ),
];
