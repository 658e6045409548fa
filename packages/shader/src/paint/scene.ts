// The functions that every exported shader ends with.
import { native } from '@isofield/compiler/internal/shaders';
import type { Bounds, Params } from '@isofield/field';
import type { SceneNode } from '@isofield/scene/internal/drawings';
import { premultiplied } from '@isofield/scene/internal/paint';
import type { Block } from '../code/shader.ts';
import { op, type Scalars, toScalar } from '../code/values.ts';
import { StandaloneShader } from '../standalone/binding.ts';
import { writeCoverage } from './coverage.ts';
import { writeMembers } from './groups.ts';
import { ownRoots } from './roots.ts';
import { silhouetteOf } from './silhouette.ts';

/** The function that a target calls. It takes UVs with v down, an `Output`, and then the parameters. */
export const ENTRY = 'sceneOutput';

export const Output = { color: 0, mask: 1, distance: 2 } as const;

/** Writes a scene that shows `bounds`, with some of its parameters built in. */
export function writeScene(scene: SceneNode, bounds: Bounds, fixed: Params): StandaloneShader {
  const create = (buildsIn: boolean) =>
    new StandaloneShader(ownRoots(scene.layers), scene.params, bounds, fixed, buildsIn);
  const shader = create(false);
  try {
    return writeFunctions(shader, scene);
  } catch (error) {
    // To a shader an argument is a number that may change, which takes more code, and some shapes can't follow one.
    if (!shader.components.hasArguments) throw error;
    return writeFunctions(create(true), scene);
  }
}

function writeFunctions(
  shader: StandaloneShader,
  { layers, backgroundArguments }: SceneNode,
): StandaloneShader {
  const { bounds } = shader;
  const colorDoc =
    'The picture at a point, in premultiplied sRGB. `pixel` is how p changes across a pixel, and down.';
  shader.define('sceneColor', colorDoc, { p: 2, pixel: 4 }, (block, point, pixel) =>
    writeMembers(block, layers, block.readAll(premultiplied(backgroundArguments)), { point, pixel }),
  );

  const silhouette = silhouetteOf(shader, layers);
  const entryDoc = `The scene at a UV, with v down. Output ${Output.color} is its colour in straight sRGB, ${Output.mask} its mask, and ${Output.distance} its distance.`;
  const writeEntry = (block: Block, uv: Scalars, [output]: Scalars) => {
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
    return shader.call('unpremultiply', block.call('color', 'sceneColor', point, pixel));
  };
  shader.define(ENTRY, entryDoc, { uv: 2, output: 1 }, writeEntry, shader.opening);
  return shader;
}
