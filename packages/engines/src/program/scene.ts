// The functions that every exported shader ends with.
import { native } from '@isofield/compiler/internal';
import { FAR } from '@isofield/field/internal';
import { premultiplied } from '@isofield/scene/internal';
import { writeCoverage } from './coverage.ts';
import { layerFunction } from './layers.ts';
import { fieldFunction } from './nodes.ts';
import { readAll } from './numbers.ts';
import type { Program } from './program.ts';
import { op, type Scalar, type Scalars, toScalar } from './values.ts';

/** The function that a target calls. It takes UVs with v down, an `Output`, and then the parameters. */
export const ENTRY = 'sceneOutput';

export const Output = { color: 0, mask: 1, distance: 2 } as const;

/**
 * In pixels. On a crease itself, as where a thin diagonal runs through pixels' centres, differences can't tell which
 * way a field slopes. This moves off it, by too little to see.
 */
const OFF_CREASE = [0.001, 0.0006];

export function writeScene(program: Program): void {
  const { layers, backgroundArguments } = program.scene;
  program.spend(
    'evaluations',
    layers.reduce((sum, { size }) => sum + size, 0),
  );

  const colorDoc =
    'The picture at a point, in premultiplied sRGB. `pixel` is how p changes across a pixel, and down.';
  program.define('sceneColor', colorDoc, { p: 2, pixel: 4 }, (block, point, pixel) =>
    layers.reduce(
      (below, layer, index) =>
        block.call('picture', layerFunction(program, layer, index + 1), below, point, pixel),
      readAll(block, premultiplied(backgroundArguments)),
    ),
  );

  const fields = [...new Set(layers.map(({ root }) => fieldFunction(program, root)))];
  program.define(
    'sceneDistance',
    'The value of all layers together, negative inside.',
    { p: 2 },
    (block, point) => {
      const values = fields.map((field) => program.call(field, point));
      return values.length === 0
        ? toScalar(FAR)
        : values.reduce((least, next) => block.define('d', op('min', least, next))[0]);
    },
  );

  const silhouette = {
    name: fields.length === 1 ? fields[0] : 'sceneDistance',
    lipschitz: Math.max(1, ...layers.map(({ root }) => root.lipschitz)),
  };
  program.define(
    'sceneMask',
    'How much of a pixel is inside any layer.',
    { p: 2, pixel: 4 },
    (block, point, pixel) => writeCoverage(block, silhouette, { point, pixel }).bands[1],
  );

  const entryDoc = `The scene at a UV, with v down. Output ${Output.color} is its colour in straight sRGB, ${Output.mask} its mask, and ${Output.distance} its distance.`;
  program.define(ENTRY, entryDoc, { uv: 2, output: 1 }, (block, uv, [output]) => {
    const { bounds } = program;
    const point = block.define(
      'q',
      uv.map((along, axis) =>
        op('add', bounds[axis], op('multiply', along, bounds[axis + 2] - bounds[axis])),
      ),
    );
    const changes = (['changeAcross', 'changeDown'] as const).flatMap((change) =>
      point.map((along) => native(change, 'float', along)),
    );
    const pixel = block.define('change', changes);
    const grey = ([value]: Scalars): Scalars => [value, value, value, toScalar(1)];
    const isOutput = (number: number): Scalar => op('equal', output, number);
    block.when(isOutput(Output.distance), (inner) =>
      inner.leave(grey(inner.call('d', 'sceneDistance', point))),
    );
    const comment = "Too slight a move to see, which keeps a pixel's centre off the crease of a thin line.";
    const centre = block.define('center', program.call('pixelsAway', point, pixel, OFF_CREASE), comment);
    block.when(isOutput(Output.mask), (inner) =>
      inner.leave(grey(inner.call('mask', 'sceneMask', centre, pixel))),
    );
    return program.call('unpremultiply', block.call('color', 'sceneColor', centre, pixel));
  });
}
