// The functions that every exported shader ends with.
import { native } from '@isofield/compiler/internal/shaders';
import type { Bounds, Params } from '@isofield/field';
import { type Body, toNode } from '@isofield/field/internal/tree';
import { GroupNode, type SceneNode } from '@isofield/scene/internal/drawings';
import { paintedRoots, premultiplied } from '@isofield/scene/internal/paint';
import type { Block } from '../code/shader.ts';
import { op, type Scalars, toScalar } from '../code/values.ts';
import { StandaloneShader } from '../standalone/binding.ts';
import { writeCoverage } from './coverage.ts';
import { writeMembers } from './groups.ts';
import { subjectOf } from './subjects.ts';

/** The function that a target calls. It takes UVs with v down, an `Output`, and then the parameters. */
export const ENTRY = 'sceneOutput';

export const Output = { color: 0, mask: 1, distance: 2 } as const;

/** The fields that get functions. One that is in a group is used again by the silhouette. */
function sharedRoots(scene: SceneNode): Body[] {
  const silhouettes = scene.layers.flatMap((layer) =>
    layer instanceof GroupNode ? toNode('group', layer.field).body : [],
  );
  return [...new Set(paintedRoots(scene)), ...silhouettes];
}

/** Writes a scene that shows `bounds`, with some of its parameters built in. */
export function writeScene(scene: SceneNode, bounds: Bounds, fixed: Params): StandaloneShader {
  const { layers, backgroundArguments } = scene;
  if (scene.nesting.blurs > 0) {
    throw new TypeError(
      "exportShader: a group's blur reads many pixels, which one shader can't. Use feather or a shadow, or blur it in your engine",
    );
  }
  const shader = new StandaloneShader(sharedRoots(scene), scene.params, bounds, fixed);
  const colorDoc =
    'The picture at a point, in premultiplied sRGB. `pixel` is how p changes across a pixel, and down.';
  shader.define('sceneColor', colorDoc, { p: 2, pixel: 4 }, (block, point, pixel) =>
    writeMembers(block, layers, block.readAll(premultiplied(backgroundArguments)), { point, pixel }),
  );

  const silhouette = subjectOf(
    shader,
    layers.map((layer) => (layer instanceof GroupNode ? toNode('group', layer.field).body : layer.root)),
  );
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
