// The colour of a fill or a stroke. The numbers are those of the record that the renderers read.
import { literal } from '@isofield/compiler/internal';
import type { Argument, Body } from '@isofield/field/internal';
import type { Fill, ImageFill } from '@isofield/scene';
import {
  defaultDistanceScale,
  IMAGE,
  isPattern,
  patternSource,
  RADIAL,
  SOURCE,
  Stop,
} from '@isofield/scene/internal';
import type { Block } from './block.ts';
import { MIXED, readColor, soleColor } from './colors.ts';
import type { Coverage, Site } from './coverage.ts';
import { checkTexels } from './limits.ts';
import { colorFunction } from './nodes.ts';
import { readAll } from './numbers.ts';
import { isZero, minus, op, type Scalar, type Scalars, toScalar } from './values.ts';

/** Reads some numbers of a record. */
export type RecordReader = (at: number, length?: number) => Scalars;

export const recordOf =
  (block: Block, args: readonly Argument[]): RecordReader =>
  (at, length = 1) =>
    readAll(block, args.slice(at, at + length));

/** The shapes' own colours, which are worked out only where they show. */
export function writeShapeColor(block: Block, node: Body, { point }: Site, coverage: Scalar): Scalars {
  const { program } = block;
  const sole = soleColor(node);
  if (sole !== MIXED) return readColor(block, sole);
  const color = block.start('fill', [0, 0, 0, 0].map(toScalar));
  block.when(op('greater', coverage, 0), (inside) =>
    inside.assign(color, program.call(colorFunction(program, node), point)),
  );
  return color;
}

export function writeSource(
  block: Block,
  fill: Fill,
  site: Site,
  { value, slope }: Pick<Coverage, 'value' | 'slope'>,
): Scalars {
  if (!isPattern(fill)) return readColor(block, fill);
  const args = patternSource(fill, { image: () => 0 });
  const record = recordOf(block, args);
  const own = recordOf(block, args.slice(SOURCE.words));
  const local = minus(site.point, record(SOURCE.at.origin, 2));
  const shape = record(SOURCE.at.shape, 2);
  if (fill.type === 'image') return writeImage(block, fill.image, own, local, shape, site);
  if (fill.type === 'distance') {
    const scale = isZero(shape[0]) ? defaultDistanceScale(block.program) : shape[0];
    return block.call('fill', 'paintDistanceBands', value, scale, shape[1], own(0, 12));
  }

  const end = (args[SOURCE.at.count] as number) * Stop.words;
  const size = () => block.call('size', 'pixelSize', site.pixel);
  const operands = {
    linear: () => ['gradientLinear', local, shape, size()],
    radial: () => [
      'gradientRadial',
      local,
      shape,
      own(end + RADIAL.at.axis, 2),
      own(end + RADIAL.at.focus, 2),
      size(),
    ],
    conic: () => ['gradientConic', local, shape[0], size()],
    ramp: () => ['gradientRamp', value, slope, shape],
  } satisfies { [type: string]: () => [string, ...(Scalar | Scalars)[]] };
  const [kernel, ...numbers] = operands[fill.type]();
  const position = block.call('along', kernel, ...numbers);
  let color = own(Stop.color, 4);
  for (let stop = Stop.words; stop < end; stop += Stop.words) {
    const change = own(stop + Stop.color, 4);
    const [previous, next] = [own(stop - Stop.words + Stop.position), own(stop + Stop.position)];
    if (!change.every(isZero))
      color = block.call('color', 'gradientStop', color, position, previous, next, change);
  }
  return color;
}

/** A small image is a table of constants, so that the shader needs no other file. */
function writeImage(
  block: Block,
  image: ImageFill['image'],
  record: RecordReader,
  local: Scalars,
  size: Scalars,
  { pixel }: Site,
): Scalars {
  const { program } = block;
  const { data, width, height } = image;
  checkTexels('an image fill', width, height, 'Multiply the mask by a texture in your engine');
  const texels = Array.from({ length: width * height }, (_, texel) =>
    [0, 1, 2, 3].map((at) => (data[4 * texel + at] / 255) * (at < 3 ? data[4 * texel + 3] / 255 : 1)),
  );
  const spans = block.call('spans', 'pixelSpans', pixel);
  const choices = [IMAGE.at.isNearest, IMAGE.at.repeats].map((at) =>
    literal(Number(!isZero(record(at)[0])), 'bool'),
  );
  const [across, down] = [width, height].map((count, axis) =>
    block.call(
      axis === 0 ? 'across' : 'down',
      'imageTexels',
      local[axis],
      size[axis],
      count,
      spans[axis],
      choices,
    ),
  );
  const texelAt = (column: Scalar, row: Scalar) =>
    block.define(
      'texel',
      program.row(
        'image',
        'Premultiplied, with the top row first.',
        texels,
        op('add', op('multiply', row, width), column),
      ),
    );
  const [upper, lower] = [down[0], down[1]].map((row) =>
    block.call('color', 'mixColors', texelAt(across[0], row), texelAt(across[1], row), across[2]),
  );
  return block.call('color', 'mixColors', upper, lower, down[2]);
}
