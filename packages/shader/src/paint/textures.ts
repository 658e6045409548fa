// Filters an image as the renderers do, from single texels, so that the engine's own filter and wrap play no part.
// Taps, levels and corners are loops, since a driver writes out each call, and is slow to compile many reads.
import { literal } from '@isofield/field/internal/graph';
import type { PaintImage } from '@isofield/scene/internal/textures';
import type { Block } from '../code/shader.ts';
import { isZero, op, type Scalar, type Scalars, toScalar, zeros } from '../code/values.ts';
import type { StandaloneShader } from '../standalone/binding.ts';
import type { Texels } from '../standalone/images.ts';

/** As many as `imageFootprint` asks for. */
const MOST_TAPS = 16;

const texelsOf = ({ shader }: Block, image: PaintImage) =>
  (shader as StandaloneShader).images.texelsOf(image);

/** An image's width and height, in texels. */
export const textureSize = (block: Block, image: PaintImage): Scalars => texelsOf(block, image).size(block);

/** The premultiplied colour at a UV and a level. `blend` is that of `imageTexels`. */
export function writeTextureColor(
  block: Block,
  image: PaintImage,
  uv: Scalars,
  level: Scalar,
  repeats: boolean,
  blend: Scalars = [1, 1].map(toScalar),
): Scalars {
  const { shader } = block;
  const texels = texelsOf(block, image);
  const filter = shader.once(texels, `filter ${repeats}`, () => {
    const signature = { uv: 2, level: 1, blend: 2 };
    const ofLevel = shader.define(
      `${texels.stem}Level`,
      'Mixes four texels of one level.',
      signature,
      (inner, ...given) => writeLevel(inner, texels, repeats, ...(given as [Scalars, Scalars, Scalars])),
    );
    return shader.define(
      `${texels.stem}Color`,
      'Mixes the two levels about one.',
      signature,
      (inner, at, [wanted], width) => {
        const [held] = inner.call('held', 'heldLevel', texels.size(inner), wanted);
        const [near] = inner.define('near', op('floor', held));
        const sum = inner.start('sum', zeros(4));
        inner.loop('i', { count: op('add', op('subtract', held, near), 1), most: 2 }, (turn, index) => {
          const [own] = turn.define('own', op('add', near, index));
          const weight = op('subtract', 1, op('abs', op('subtract', held, own)));
          turn.assign(sum, shader.call('addShare', sum, weight, turn.call('color', ofLevel, at, own, width)));
        });
        return sum;
      },
    );
  });
  return block.call('color', filter, uv, level, blend);
}

function writeLevel(
  block: Block,
  texels: Texels,
  repeats: boolean,
  uv: Scalars,
  [level]: Scalars,
  blend: Scalars,
): Scalars {
  const size = block.call('size', 'levelSize', texels.size(block), level);
  const [across, down] = ['across', 'down'].map((name, axis) =>
    block.call(name, 'imageTexels', uv[axis], size[axis], blend[axis], literal(Number(repeats), 'bool')),
  );
  const sum = block.start('sum', zeros(4));
  block.loop('i', { most: 4 }, (inner, corner) => {
    const [isLower] = inner.define('isLower', op('floor', op('divide', corner, 2)));
    const [isRight] = inner.define('isRight', op('subtract', corner, op('multiply', isLower, 2)));
    const [column, shareAcross] = inner.call('column', 'pickTexel', across, isRight);
    const [row, shareDown] = inner.call('row', 'pickTexel', down, isLower);
    const color = inner.call('color', 'premultiply', texels.color(inner, { column, row, level, size }));
    inner.assign(sum, block.shader.call('addShare', sum, op('multiply', shareAcross, shareDown), color));
  });
  return sum;
}

/** An `image` step, given its operands. */
export function writeImage(block: Block, image: PaintImage, operands: Scalars): Scalars {
  const [x, y, , sizeX, sizeY, hasSize, isNearest, repeats, ...pixel] = operands;
  const texels = textureSize(block, image);
  const size = isZero(hasSize) ? texels : [sizeX, sizeY];
  const axes = [x, y].map((along, axis) =>
    block.call('uv'[axis], 'imageAxis', along, size[axis], pixel[axis], pixel[axis + 2]),
  );
  const spans = axes.map(([, span]) => span);
  const [level, taps, ...stride] = block.call('footprint', 'imageFootprint', spans, texels);
  const sum = block.start('sum', zeros(4));
  block.loop('i', { count: taps, most: MOST_TAPS }, (inner, index) => {
    const [offset, weight] = inner.call('tap', 'imageTap', index, taps);
    const uv = axes.map(([middle], axis) => op('add', middle, op('multiply', offset, stride[axis])));
    const color = writeTextureColor(
      inner,
      image,
      uv,
      level,
      !isZero(repeats),
      isZero(isNearest) ? undefined : spans,
    );
    inner.assign(sum, block.shader.call('addShare', sum, weight, color));
  });
  return block.define('color', sum);
}
