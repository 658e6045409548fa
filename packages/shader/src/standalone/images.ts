// How an image's texels reach an exported shader: through a texture slot, which the engine binds. A small image that
// is part of the scene is a table of constants instead, so that its shader needs no other file.
import type { Params } from '@isofield/field';
import type { Expression } from '@isofield/field/internal/graph';
import { isTexture } from '@isofield/scene';
import {
  defaultImage,
  describeImage,
  type FillImage,
  imageKey,
  levelOf,
  type PaintImage,
  presentImage,
  topLevel,
} from '@isofield/scene/internal/textures';
import type { Block, Shader } from '../code/shader.ts';
import { op, type Scalar, type Scalars, toScalar } from '../code/values.ts';
import { capitalize, toStem } from '../names.ts';
import { checkLimit, LIMITS } from './limits.ts';
import { constantRow } from './tables.ts';

/** A texture that the engine binds. The target writes the two functions that read it. */
export interface TextureSlot {
  /** The texture's own name. An image that is part of the scene has none. */
  readonly param: string | undefined;
  /** What the scene shows unless another is supplied. */
  readonly image: FillImage;
  readonly stem: string;
  /** Takes a level, and gives its width and height. */
  readonly sizeFunction: string;
  /** Takes the u and the v of a texel's middle, and its level, and gives its colour in sRGB with straight alpha. */
  readonly texelFunction: string;
}

/** One texel of a level, which has this `size`. */
export interface TexelPlace {
  readonly column: Scalar;
  readonly row: Scalar;
  readonly level: Scalar;
  readonly size: Scalars;
}

/** How the code reads one image. */
export interface Texels {
  readonly stem: string;
  size(block: Block): Scalars;
  /** In sRGB, with straight alpha. */
  color(block: Block, place: TexelPlace): Scalars;
}

const external = (kernel: string, type: number, ...operands: Scalar[]): Expression => ({
  kind: 'call',
  type,
  kernel,
  operands,
});

export class ImageBindings {
  readonly slots: TextureSlot[] = [];

  constructor(
    private readonly shader: Shader,
    private readonly fixed: Params,
  ) {}

  texelsOf(given: PaintImage): Texels {
    return this.shader.once(imageKey(given), 'texels', () => {
      const param = isTexture(given) && !Object.hasOwn(this.fixed, given.name) ? given.name : undefined;
      const image = param === undefined ? this.#builtIn(given) : defaultImage(given);
      const stem = isTexture(given) ? toStem(given.name, 'image') : 'image';
      return (param === undefined && this.#table(image, stem)) || this.#slot(param, image, stem);
    });
  }

  #builtIn(image: PaintImage): FillImage {
    const { kind, source } = presentImage(image, this.fixed);
    if (kind === 'bytes') return source as FillImage;
    throw new TypeError(`exportShader: ${describeImage(image)} can be fixed only to { data, width, height }`);
  }

  #slot(param: string | undefined, image: FillImage, stem: string): Texels {
    const [sizeFunction, texelFunction] = ['sizeOf', 'texelOf'].map((what) =>
      this.shader.claim(what + capitalize(stem)),
    );
    checkLimit('textures', this.slots.push({ param, image, stem, sizeFunction, texelFunction }));
    return {
      stem,
      size: (block) => block.define('texels', external(sizeFunction, 2, toScalar(0))),
      color(block, { column, row, level, size }) {
        const uv = [column, row].map((index, axis) => op('divide', op('add', index, 0.5), size[axis]));
        return block.define('texel', external(texelFunction, 4, ...uv, level));
      },
    };
  }

  /** Undefined for an image that is too large. */
  #table(image: FillImage, stem: string): Texels | undefined {
    const { width, height } = image;
    if (width * height > LIMITS.rows.most) return undefined;
    const mipmaps = [image];
    levelOf(mipmaps, topLevel(width, height));
    const bytes = mipmaps.flatMap(({ data }) => [...data]);
    const rows = Array.from({ length: Math.ceil(bytes.length / 8) }, (_, row) =>
      [0, 2, 4, 6].map((at) => (bytes[8 * row + at] ?? 0) + 256 * (bytes[8 * row + at + 1] ?? 0)),
    );
    const starts = mipmaps.map((_, level) => [
      mipmaps.slice(0, level).reduce((sum, { data }) => sum + data.length / 4, 0),
    ]);
    return {
      stem,
      size: () => [width, height].map(toScalar),
      color: (block, { column, row, level, size }) => {
        const [start] = block.define(
          'start',
          constantRow(this.shader, 'levels', 'The first texel of each level.', starts, level),
        );
        const [index] = block.define(
          'index',
          op('add', start, op('add', op('multiply', row, size[0]), column)),
        );
        const doc = 'An image and its mipmaps, with two texels in each row.';
        const pair = block.define(
          'pair',
          constantRow(this.shader, stem, doc, rows, op('floor', op('divide', index, 2))),
        );
        return block.call('texel', 'unpackTexel', pair, index);
      },
    };
  }
}
