import type { Bounds } from '../bounds/box.ts';
import { GridEvaluator } from '../evaluation/grid.ts';
import type { Argument } from '../graph/argument.ts';
import { operate } from '../graph/derive.ts';
import { composeShape } from '../outlines/leaf.ts';
import { checkShapeOptions, placementOptions, type ShapeOptions } from '../shapes/shape.ts';
import type { CompositeDefinition } from '../tree/composite.ts';
import type { GridDefinition } from '../tree/definition.ts';
import { reject } from '../tree/errors.ts';
import { createField, type Field, Node } from '../tree/node.ts';
import type { Given } from '../tree/option.ts';
import { checkNumber, copyOptions, optionArguments, toArguments } from '../tree/options.ts';
import { gridSlope } from './slope.ts';
import { GRID, gridTableOf } from './table.ts';
import { buildGridTable, CHANNELS, checkTexels, fullScale, type Texels, texelSizeOf } from './texels.ts';

/** What {@link grid} takes. Its own numbers are fixed. */
export interface GridOptions extends Texels, ShapeOptions {
  /** The outer edges of the texels. Default `[0, 0, width, height]`. */
  readonly bounds?: Bounds;
  /**
   * Reads the data as a distance texture: 0.5 at the edge, and more inside. This is the whole width, in texels, from
   * the distance of 0 to that of 1, as msdfgen's `-pxrange`. So a range of 8 reaches 4 texels to each side.
   */
  readonly range?: number;
  /** Which channel holds the distance. Default `'median'`, of red, green and blue, as an MSDF has it. */
  readonly channel?: 'median' | 'red' | 'green' | 'blue' | 'alpha';
  /** Numbers in a texel, as a baked texture states it. The data shows it too, so it is only checked. */
  readonly channels?: number;
  /** Bits in a number, as a baked texture states it. It too is only checked. */
  readonly depth?: number;
}

export const gridDefinition: GridDefinition = {
  type: 'grid',
  evaluator: GridEvaluator,
  name: 'grid',
  help: 'A shape whose values are mixed from a table of texels.',
  options: {},
};

export const gridShapeDefinition: CompositeDefinition = {
  type: 'composite',
  name: 'grid',
  help: 'Sampled distances, or a distance texture.',
  options: {
    width: { default: 3, min: 2, integer: true, unit: 'count', help: 'Texels in a row.' },
    height: { default: 3, min: 2, integer: true, unit: 'count', help: 'Rows of texels.' },
    bounds: {
      default: [-75, -75, 75, 75],
      optional: true,
      unit: 'length',
      help: 'The outer edges of the texels. Left out, a texel is one unit and the top left is the origin.',
    },
    range: {
      default: 0,
      min: 0,
      optional: true,
      unit: 'ratio',
      help: "A texture's width in texels from 0 to 1, as msdfgen's -pxrange. With 0, the data is distances.",
    },
    channel: {
      default: 'median',
      choices: CHANNELS,
      optional: true,
      unit: 'choice',
      help: 'Which channel holds the distance.',
    },
    data: {
      default: [30, 10, 30, 10, -40, 10, 30, 10, 30],
      holds: 'texels',
      unit: 'length',
      help: 'Row by row, from the top.',
    },
  },
  takes: 'none',
  adopt(given) {
    const texels = given as Given & Texels;
    checkTexels('grid', texels, 2);
    // Lists and floats are copied as any option's are.
    const scale = fullScale(texels.data);
    return scale === 1
      ? given
      : { ...given, data: new (scale > 255 ? Uint16Array : Uint8Array)(texels.data) };
  },
  expand: (_, given) => gridLeaf(given as Given & GridOptions),
};

function gridLeaf(given: Given & GridOptions): Node {
  const { data, width, height, bounds = [0, 0, width, height], range = 0 } = given;
  const { options } = gridShapeDefinition;
  const [channel] = optionArguments('grid: channel', options.channel, given.channel);
  checkNumber('grid: range', options.range, range);
  if (range === 0 && fullScale(data) > 1)
    reject('grid: range', 'the range in texels that 8-bit or 16-bit data was baked with', given.range);
  const texelSize = texelSizeOf('grid', given, bounds);
  const [minX, minY, maxX, maxY] = bounds;
  const span = checkNumber('grid: range, as a length', {}, range * Math.max(...texelSize));
  const table = buildGridTable(given, texelSize, span, CHANNELS[channel as number]);
  // Floats may go on past 0 and 1, and then they have not been cut off.
  const isCut = range > 0 && (fullScale(data) > 1 || data.every((value) => value >= 0 && value <= 1));
  return new Node({
    definition: gridDefinition,
    options: {
      ...copyOptions({ color: given.color, id: given.id }),
      range,
      table,
      reach: isCut ? span / 2 : Infinity,
    },
    placement: placeMiddle(given, (minX + maxX) / 2, (minY + maxY) / 2),
    lipschitz: gridSlope(table),
  });
}

/** A table sits on the origin, so that bounds far from it keep their precision in f32. */
function placeMiddle(given: Given, middleX: number, middleY: number): Argument[] {
  const [x, y, rotation] = toArguments('grid', placementOptions, given);
  const [cos, sin] = [operate('cos', rotation), operate('sin', rotation)];
  const plus = (from: Argument, length: number, share: Argument) =>
    operate('add', from, operate('multiply', length, share));
  return [plus(plus(x, middleX, cos), -middleY, sin), plus(plus(y, middleX, sin), middleY, cos), rotation];
}

/** Checks what a texture says of its data, and leaves that out. */
function withoutFormat(given: GridOptions): GridOptions {
  if (given?.channels === undefined && given?.depth === undefined) return given;
  const { channels, depth, ...options } = given;
  const count = checkTexels('grid', options, 2);
  const bits = Math.log2(fullScale(options.data) + 1);
  const size = bits > 1 ? bits : 32;
  if ((channels ?? count) !== count) reject('grid: channels', `${count}, as in the data`, channels);
  if ((depth ?? size) !== size) reject('grid: depth', `${size}, as in the data`, depth);
  return options;
}

/**
 * A field from distances at texel centres, as `sample` gives them, or from a distance texture and its `range`. The
 * data is copied. Between texels the value is bilinear, and beyond them it rises by the distance to them.
 *
 * @example grid({ ...sample(field, viewport), bounds: viewport.bounds })
 * @example grid({ data, width, height, range: 4 })
 */
export function grid(options: GridOptions): Field {
  const checked = withoutFormat(options);
  checkShapeOptions('grid', gridShapeDefinition, checked as object as Given);
  const { data, ...others } = checked;
  if (checkTexels('grid', checked, 2) > 1 || checked.range || !(data instanceof Float32Array))
    return composeShape(gridShapeDefinition, checked);

  // Plain distances are the table's texels as they are, so one copy serves for both.
  const body = gridLeaf({ ...checked });
  const copy = { ...copyOptions(others), data: gridTableOf(body).subarray(GRID.texels) };
  return createField({ definition: gridShapeDefinition, options: Object.freeze(copy), body });
}
