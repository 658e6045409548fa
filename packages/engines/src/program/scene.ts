// The functions that every exported shader ends with.
import { native } from '@isofield/compiler/internal';
import { premultiplied } from '@isofield/scene/internal';
import type { Block } from './block.ts';
import { writeCoverage } from './coverage.ts';
import { layerFunction } from './layers.ts';
import { readAll } from './numbers.ts';
import type { Program } from './program.ts';
import { subjectOf } from './subjects.ts';
import { op, type Scalars, toScalar } from './values.ts';

/** The function that a target calls. It takes UVs with v down, an `Output`, and then the parameters. */
export const ENTRY = 'sceneOutput';

export const Output = { color: 0, mask: 1, distance: 2 } as const;

export function writeScene(program: Program): void {
  const { layers, backgroundArguments } = program.scene;
  const colorDoc =
    'The picture at a point, in premultiplied sRGB. `pixel` is how p changes across a pixel, and down.';
  program.define('sceneColor', colorDoc, { p: 2, pixel: 4 }, (block, point, pixel) =>
    layers.reduce(
      (below, layer, index) =>
        block.call('picture', layerFunction(program, layer, index + 1), below, point, pixel),
      readAll(block, premultiplied(backgroundArguments)),
    ),
  );

  const silhouette = subjectOf(
    program,
    layers.map(({ root }) => root),
  );
  const entryDoc = `The scene at a UV, with v down. Output ${Output.color} is its colour in straight sRGB, ${Output.mask} its mask, and ${Output.distance} its distance.`;
  const writeEntry = (block: Block, uv: Scalars, [output]: Scalars) => {
    const { bounds } = program;
    const point = block.define(
      'q',
      uv.map((along, axis) =>
        op('add', op('multiply', along, bounds[axis + 2] - bounds[axis]), bounds[axis]),
      ),
    );
    const changes = (['changeAcross', 'changeDown'] as const).flatMap((change) =>
      point.map((along) => native(change, 'float', along)),
    );
    const pixel = block.define('change', changes);
    block.when(op('notEqual', output, Output.color), (inner) => {
      const { value, bands } = writeCoverage(inner, silhouette, { point, pixel });
      const [grey] = inner.define('grey', op('choose', op('equal', output, Output.mask), bands[1], value));
      inner.leave([grey, grey, grey, toScalar(1)]);
    });
    return program.call('unpremultiply', block.call('color', 'sceneColor', point, pixel));
  };
  program.define(ENTRY, entryDoc, { uv: 2, output: 1 }, writeEntry, program.opening);
}
