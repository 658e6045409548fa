// All that a drawing can be exported as. Each format loads its package when it is first asked for.

import { exportShader, SHADER_TARGETS } from '@isofield/engines';
import { type Bounds, bounds as boundsOf, outline } from '@isofield/field';
import { encode } from 'fast-png';
import { toAspect } from '../canvas/extent.ts';
import { type Graph, lookUp, SCENE, type Sheet } from '../graph/graph.ts';
import { timeFor } from '../graph/outputs.ts';
import { componentsIn } from '../graph/sheets.ts';
import { upstream } from '../graph/wires.ts';
import type { Job, Settings } from './job.ts';
import { toTypeScript } from './typescript.ts';

export type Files = Record<string, string | Uint8Array<ArrayBuffer>>;

export interface Format {
  readonly label: string;
  readonly group: string;
  readonly help: string;
  readonly settings?: readonly (keyof Settings)[];
  make(job: Job): Promise<Files>;
}

function toPng({
  data,
  width,
  height,
}: {
  data: Uint8Array | Uint8ClampedArray;
  width: number;
  height: number;
}) {
  return Uint8Array.from(encode({ data, width, height, channels: data.length / (width * height) }));
}

/** A grid of square pixels that covers a box. */
function viewportOf([minX, minY, maxX, maxY]: Bounds, longerSide: number) {
  const pixel = Math.max(maxX - minX, maxY - minY) / longerSide;
  const [width, height] = [maxX - minX, maxY - minY].map((side) => Math.ceil(side / pixel - 1e-6));
  const bounds = toAspect([minX, minY, maxX, maxY], width, height);
  return { width, height, bounds };
}

/** A texture, and what a shader needs to know of it. */
async function bake(how: 'bakeSDF' | 'bakeMSDF', name: string, job: Job): Promise<Files> {
  const { bounds, params, texels, range } = job;
  const { shapeOf, cutOff } = await import('./shape.ts');
  const shape = shapeOf(job);
  const side = bounds[2] - bounds[0] < bounds[3] - bounds[1] ? { height: texels } : { width: texels };
  const { data, ...facts } = (await import('@isofield/bake'))[how](shape, {
    ...side,
    ...cutOff(shape, job),
    range,
    params: timeFor(shape, Number(params.time)),
  });
  return {
    [`${name}.png`]: toPng({ data, ...facts }),
    [`${name}.json`]: `${JSON.stringify(facts, null, 2)}\n`,
  };
}

/** The paths to cut, and the scale at which their longer side has the wanted length. */
async function trace(job: Job) {
  const { bounds, params, millimetres } = job;
  const [library, { shapeOf, cutOff }] = await Promise.all([
    import('@isofield/contour'),
    import('./shape.ts'),
  ]);
  const shape = shapeOf(job);
  const { layers, cut } = library.toolpaths(shape, {
    tolerance: (bounds[2] - bounds[0]) / 20_000,
    params: timeFor(shape, Number(params.time)),
    closes: true,
    ...cutOff(shape, job),
  });
  if (layers.length === 0) throw new Error('The drawing has no edge to follow.');
  const boxes = layers.map(({ contours, lines = [] }) =>
    boundsOf(outline({ contours: [...contours, ...lines] })),
  );
  const sideAlong = (axis: number) =>
    Math.max(...boxes.map((box) => box[axis + 2])) - Math.min(...boxes.map((box) => box[axis]));
  return {
    ...library,
    paths: layers.some(({ lines }) => lines) ? layers : layers[0].contours,
    parts: cut.flatMap(({ contours }) => contours),
    mmPerUnit: millimetres / Math.max(sideAlong(0), sideAlong(1)),
  };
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

const ABOUT_LAYERS =
  'Layers stay apart if one has the id cut, score or engrave. In an imported SVG, white is paper.';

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
  {
    label: 'SVG',
    group: 'Outline',
    help: `The shape of all layers as one path of lines and arcs, without its paint. ${ABOUT_LAYERS}`,
    settings: ['millimetres'],
    async make(job) {
      const { toSVG, paths, mmPerUnit } = await trace(job);
      return { [`${job.name}.svg`]: toSVG(paths, { mmPerUnit, fill: 'black' }) };
    },
  },
  {
    label: 'DXF',
    group: 'Outline',
    help: `The shape of all layers, for a laser cutter or CAD. ${ABOUT_LAYERS}`,
    settings: ['millimetres'],
    async make(job) {
      const { toDXF, paths, mmPerUnit } = await trace(job);
      return { [`${job.name}.dxf`]: toDXF(paths, { mmPerUnit }) };
    },
  },
  {
    label: 'STL',
    group: 'Outline',
    help: 'The shape of all layers, raised into a closed mesh for a 3D printer.',
    settings: ['millimetres', 'height'],
    async make(job) {
      const { toSTL, parts, mmPerUnit } = await trace(job);
      return { [`${job.name}.stl`]: toSTL(parts, { mmPerUnit, height: job.height }) };
    },
  },
  {
    label: 'SDF',
    group: 'Distance texture',
    help: 'The shape in one channel. Import it as linear data, not as sRGB.',
    settings: ['texels', 'range'],
    make: (job) => bake('bakeSDF', `${job.name}-sdf`, job),
  },
  {
    label: 'MSDF',
    group: 'Distance texture',
    help: 'The shape in three channels, whose median keeps corners sharp. Import it as linear data, not as sRGB.',
    settings: ['texels', 'range'],
    make: (job) => bake('bakeMSDF', `${job.name}-msdf`, job),
  },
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
