// The formats that hold a drawing's shape without its paint: outlines and distance textures.
import { bounds as boundsOf, outline } from '@isofield/field';
import { timeFor } from '../graph/outputs.ts';
import type { Files, Format, Job } from './job.ts';
import { toPng } from './png.ts';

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

const ABOUT_LAYERS =
  'Layers stay apart if one has the id cut, score or engrave. In an imported SVG, white is paper.';

export const SHAPE_FORMATS: readonly Format[] = [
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
];
