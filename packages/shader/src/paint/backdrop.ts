// Reads a backdrop's `source` through its lens, as the renderers read their blurred picture of it.
import { native } from '@isofield/compiler/internal/shaders';
import type { PaintImage } from '@isofield/scene/internal/textures';
import { type Block, scalarsOf } from '../code/shader.ts';
import { op, type Scalars, toScalar, zeros } from '../code/values.ts';
import type { StandaloneShader } from '../standalone/binding.ts';
import { textureSize, writeTextureColor } from './textures.ts';

/** As many as `frostTap` has, and as `lensTaps` may ask for. */
const FROST_TAPS = 25;
const LENS_TAPS = 13;

const times = (values: Scalars, factor: Scalars[number]) =>
  values.map((value) => op('multiply', value, factor));

/** The pixel's UV in the exported rectangle, and how that changes across a pixel and down. */
function placeInView(shader: StandaloneShader): [uv: Scalars, change: Scalars] {
  const uv = scalarsOf('uv', 2);
  const changes = (['changeAcross', 'changeDown'] as const).flatMap((change) =>
    uv.map((along) => native(change, 'float', along)),
  );
  const names = ['viewU', 'viewV', 'acrossU', 'acrossV', 'downU', 'downV'];
  const held = [...uv, ...changes].map((value, at) => shader.hoist(names[at], value));
  return [held.slice(0, 2), held.slice(2)];
}

function frostFunction(shader: StandaloneShader, image: PaintImage): string {
  const doc = 'The blurred colour at a UV. `steps` are those from one tap to the next, along two axes.';
  return shader.define('frosted', doc, { uv: 2, steps: 4, level: 1 }, (block, uv, steps, [level]) => {
    const isBlurred = op(
      'greater',
      steps.map((step) => op('abs', step)).reduce((a, b) => op('add', a, b)),
      0,
    );
    const [count] = block.define('taps', op('choose', isBlurred, FROST_TAPS, 1));
    const sum = block.start('sum', zeros(4));
    block.loop('i', { count, most: FROST_TAPS }, (inner, index) => {
      const [first, second, weight] = inner.call('tap', 'frostTap', index);
      const color = writeTextureColor(
        inner,
        image,
        inner.call('at', 'pixelsAway', uv, steps, first, second),
        level,
        false,
      );
      inner.assign(sum, shader.call('addShare', sum, op('choose', isBlurred, weight, 1), color));
    });
    return sum;
  });
}

function glassFunction(shader: StandaloneShader, image: PaintImage): string {
  const frosted = frostFunction(shader, image);
  const [uv, change] = placeInView(shader);
  const doc = 'What shows through glass. Each side of a ridge has a bend of its own, in pixels.';
  const signature = { near: 3, far: 3, farShare: 1, dispersion: 1, axes: 4 };
  return shader.define('throughGlass', doc, signature, (block, near, far, [farShare], [dispersion], axes) => {
    const [level, stride, unit] = block.call('plan', 'frostPlan', axes, change, textureSize(block, image));
    const steps = [axes.slice(0, 2), axes.slice(2)].flatMap((axis) =>
      block.call('step', 'pixelsAway', zeros(2), change, times(axis, stride)),
    );
    const [sum, weights] = [block.start('sum', zeros(4)), block.start('weights', zeros(3))];
    const count = op('choose', op('greater', farShare, 0), 2, 1);
    block.loop('side', { count, most: 2 }, (outer, side) => {
      const isFar = op('greater', side, 0);
      const bend = outer.define(
        'bend',
        near.map((own, at) => op('choose', isFar, far[at], own)),
      );
      const [share] = outer.define('share', op('choose', isFar, farShare, op('subtract', 1, farShare)));
      // A blurred picture needs fewer taps, so the lens is measured in larger units.
      const [x, y, squeeze] = bend.map((along) => op('divide', along, unit));
      const lens = outer.define('lens', [x, y, op('max', squeeze, toScalar(1))]);
      const [taps] = outer.call('taps', 'lensTaps', lens, dispersion);
      outer.loop('i', { count: op('add', op('multiply', taps, 2), 1), most: LENS_TAPS }, (inner, index) => {
        const tap = inner.call('tap', 'lensTap', lens, dispersion, op('subtract', index, taps));
        const at = inner.call('at', 'pixelsAway', uv, change, times(bend.slice(0, 2), tap[3]));
        const color = inner.call('color', frosted, at, steps, level);
        const own = inner.define('weight', times(tap.slice(0, 3), share));
        inner.assign(
          sum,
          sum.map((total, channel) =>
            op('add', total, op('multiply', color[channel], own[channel] ?? own[1])),
          ),
        );
        inner.assign(
          weights,
          weights.map((total, channel) => op('add', total, own[channel])),
        );
      });
    });
    return shader.call('lensColor', sum, weights);
  });
}

/** A `backdrop` step, given its operands. Only pixels with some `coverage` take its many taps. */
export function writeBackdrop(
  block: Block,
  image: PaintImage,
  operands: Scalars,
  [coverage]: Scalars,
  pixel: Scalars,
): Scalars {
  const shader = block.shader as StandaloneShader;
  const glass = shader.once(image, 'glass', () => glassFunction(shader, image));
  const [lens, [blur]] = [operands.slice(4, 12), operands.slice(12)];
  const color = block.start('glass', zeros(4));
  block.when(op('greater', coverage, 0), (inside) =>
    inside.assign(color, shader.call(glass, lens, inside.call('axes', 'frostAxes', blur, pixel))),
  );
  return color;
}
