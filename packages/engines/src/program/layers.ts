// Unrolls a layer's paint steps. A register is only a name for the values that were last written to it, so copies cost
// nothing, and a measure that no step reads is never written out.

import { type Body, toNode } from '@isofield/field/internal';
import { literal } from '@isofield/field/internal/graph';
import type { ImageFill } from '@isofield/scene';
import {
  defaultDistanceScale,
  LAYER,
  LAYER_REGISTERS,
  type LayerNode,
  type PaintPass,
  type PaintStep,
  paintArguments,
  paintedField,
  paintOf,
  type Register,
  STEP_KINDS,
  stepArguments,
  type ViewValue,
} from '@isofield/scene/internal';
import { toLabel } from '../names.ts';
import type { Block } from './block.ts';
import { MIXED, readColor, soleColor } from './colors.ts';
import { type Site, writeCoverage } from './coverage.ts';
import { checkTexels } from './limits.ts';
import { colorFunction, fieldFunction } from './nodes.ts';
import { read, readAll } from './numbers.ts';
import { enterTransform } from './placement.ts';
import type { Program } from './program.ts';
import { subjectOf } from './subjects.ts';
import { isZero, minus, op, type Scalar, type Scalars, toScalar } from './values.ts';

type Registers = Record<Register, Scalars>;

const zeros = (width: number): Scalars => Array(width).fill(toScalar(0));

/** The function that paints a layer over the picture `below` it. */
export function layerFunction(program: Program, layer: LayerNode, number: number): string {
  const { id, opacity } = layer.options;
  const { passes, pop } = paintOf(layer);
  const doc = `Paints layer ${number}${id ? `, "${toLabel(id)}",` : ''} over what is below it.`;
  return program.define(`layer${number}`, doc, { below: 4, p: 2, pixel: 4 }, (block, below, point, pixel) => {
    const site = { point, pixel };
    const cleared = Object.entries(LAYER_REGISTERS).map(([name, width]) => [name, zeros(width)]);
    const registers: Registers = { ...Object.fromEntries(cleared), picture: below };
    const run = (step: PaintStep) => {
      registers[STEP_KINDS[step.kind].writes] = writeStep(block, step, registers, site);
    };
    for (const pass of passes) {
      Object.assign(registers, measure(block, pass, paintedField(layer), site));
      pass.steps.forEach(run);
    }
    pop.forEach(run);
    if (pop.length > 0) return registers.picture;
    const [share] = readAll(block, paintArguments(LAYER.opacity, opacity));
    return program.call('paintOver', below, registers.color, op('multiply', registers.coverage[0], share));
  });
}

/** The registers that a pass starts with. `root` is its layer's field. */
function measure(block: Block, pass: PaintPass, root: Body, site: Site): Partial<Registers> {
  const { program } = block;
  const own = toNode('layer', pass.field).body;
  // The layer's field, moved, needs no function of its own.
  const node = pass.isMoved ? root : own;
  const point = pass.isMoved ? enterTransform(block, own, site.point).point : site.point;
  if (pass.isEndless)
    return { value: block.call('d', fieldFunction(program, node), point), coverage: [toScalar(1)] };
  const { value, slope, levels, bands } = writeCoverage(
    block,
    subjectOf(program, [node]),
    { ...site, point },
    {
      lengths: readAll(block, pass.lengths),
      pixels: readAll(block, pass.pixels),
      softness: read(program, pass.softness),
    },
    pass.steps.some(({ kind }) => STEP_KINDS[kind].needsSlope),
  );
  const color = pass.color ? readColor(block, pass.color) : writeShapeColor(block, node, point, bands[1]);
  return {
    value: [value],
    slope,
    inner: [levels[0]],
    outer: [levels[1]],
    bands,
    coverage: [bands[1]],
    color,
  };
}

/** The shapes' own colours, which are worked out only where they show. */
function writeShapeColor(block: Block, node: Body, point: Scalars, coverage: Scalar): Scalars {
  const { program } = block;
  const sole = soleColor(node);
  if (sole !== MIXED) return readColor(block, sole);
  const color = block.start('fill', zeros(4));
  block.when(op('greater', coverage, 0), (inside) =>
    inside.assign(color, program.call(colorFunction(program, node), point)),
  );
  return color;
}

function writeStep(block: Block, step: PaintStep, registers: Registers, site: Site): Scalars {
  const { kernel, reads = [], view = [], writes } = STEP_KINDS[step.kind];
  const ofView: Record<ViewValue, () => Scalars> = {
    pixel: () => site.pixel,
    pixelSize: () => block.call('size', 'pixelSize', site.pixel),
    distanceScale: () => [toScalar(defaultDistanceScale(block.program))],
  };
  const operands = [
    ...reads.flatMap((name) => registers[name]),
    ...readAll(block, stepArguments(step)),
    ...view.flatMap((name) => ofView[name]()),
  ];
  if (step.kind === 'place') return minus(site.point, operands);
  if (step.image) return writeImage(block, step.image, operands, site);
  return kernel ? block.call(writes, kernel, operands) : operands;
}

/** A small image is a table of constants, so that the shader needs no other file. */
function writeImage(
  block: Block,
  { data, width, height }: ImageFill['image'],
  operands: Scalars,
  site: Site,
): Scalars {
  const [x, y, sizeX, sizeY, , , isNearest, repeats] = operands;
  checkTexels('an image fill', width, height, 'Multiply the mask by a texture in your engine');
  const texels = Array.from({ length: width * height }, (_, texel) =>
    [0, 1, 2, 3].map((at) => (data[4 * texel + at] / 255) * (at < 3 ? data[4 * texel + 3] / 255 : 1)),
  );
  const spans = block.call('spans', 'pixelSpans', site.pixel);
  const choices = [isNearest, repeats].map((choice) => literal(Number(!isZero(choice)), 'bool'));
  const across = block.call('across', 'imageTexels', x, sizeX, width, spans[0], choices);
  const down = block.call('down', 'imageTexels', y, sizeY, height, spans[1], choices);
  const texelAt = (column: Scalar, row: Scalar) => {
    const index = op('add', op('multiply', row, width), column);
    return block.define(
      'texel',
      block.program.row('image', 'Premultiplied, with the top row first.', texels, index),
    );
  };
  const [upper, lower] = [down[0], down[1]].map((row) =>
    block.call('color', 'mixColors', texelAt(across[0], row), texelAt(across[1], row), across[2]),
  );
  return block.call('color', 'mixColors', upper, lower, down[2]);
}
