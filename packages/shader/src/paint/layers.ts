// Unrolls a layer's paint steps. A register is only a name for the values that were last written to it, so copies cost
// nothing, and a measure that no step reads is never written out.

import { type Body, toNode } from '@isofield/field/internal/tree';
import { defaultDistanceScale } from '@isofield/scene/internal/drawings';
import {
  LAYER,
  LAYER_REGISTERS,
  type LayerNode,
  type Paint,
  type PaintPass,
  type PaintStep,
  paintArguments,
  paintedField,
  paintOf,
  type Register,
  readsRidges,
  STEP_KINDS,
  type ViewValue,
} from '@isofield/scene/internal/paint';
import type { Block } from '../code/shader.ts';
import { minus, op, type Scalar, type Scalars, toScalar, zeros } from '../code/values.ts';
import { colorFunction, fieldFunction, pixelFor } from '../fields/nodes.ts';
import { enterTransform } from '../fields/placement.ts';
import { capitalize, toLabel, toStem } from '../names.ts';
import type { StandaloneShader } from '../standalone/binding.ts';
import { writeBackdrop } from './backdrop.ts';
import { palette, readColor } from './colors.ts';
import { type Site, writeCoverage } from './coverage.ts';
import { readNumbers } from './numbers.ts';
import { writeRidge } from './ridges.ts';
import { subjectOf } from './subjects.ts';
import { writeImage } from './textures.ts';

export type Registers = Record<Register, Scalars>;

/** The registers after a push. */
export function clearRegisters(picture: Scalars): Registers {
  const cleared = Object.entries(LAYER_REGISTERS).map(([name, width]) => [name, zeros(width)]);
  return { ...Object.fromEntries(cleared), picture };
}

/** Writes the passes of a layer or a group, and then its pop. */
export function writePaint(block: Block, { passes, pop }: Paint, registers: Registers, site: Site): void {
  const run = (step: PaintStep) => {
    registers[STEP_KINDS[step.kind].writes] = writeStep(block, step, registers, site);
  };
  for (const pass of passes) {
    Object.assign(registers, measure(block, pass, site));
    pass.steps.forEach(run);
  }
  pop.forEach(run);
}

/** The function that paints a layer over the picture `below` it. `number` says where the layer stands, as in 2 or 2_1. */
export function layerFunction(shader: StandaloneShader, layer: LayerNode, number: string): string {
  const { id, opacity, backdrop } = layer.options;
  if (backdrop && !backdrop.source) {
    throw new TypeError(
      `exportShader: layer ${id === undefined ? number : JSON.stringify(id)} has a backdrop. A shader can't read the layers below it, so give the backdrop a source, as in source: texture('screen')`,
    );
  }
  const paint = paintOf(layer);
  const doc = `Paints layer ${number}${id ? `, "${toLabel(id)}",` : ''} over what is below it.`;
  const name = id ? capitalize(toStem(id, 'layer')) : number;
  fieldFunction(shader, paintedField(layer), id ?? `layer${number}`);
  return shader.define(`layer${name}`, doc, { below: 4, p: 2, pixel: 4 }, (block, below, point, pixel) => {
    const registers = clearRegisters(below);
    writePaint(block, paint, registers, { point, pixel });
    if (paint.pop.length > 0) return registers.picture;
    const [share] = block.readAll(paintArguments(LAYER.opacity, opacity));
    return shader.call('paintOver', below, registers.color, op('multiply', registers.coverage[0], share));
  });
}

/** The registers that a pass starts with. */
function measure(block: Block, pass: PaintPass, site: Site): Partial<Registers> {
  const { shader } = block;
  const own = toNode('layer', pass.field).body;
  // The layer's field, moved, needs no function of its own.
  const node = pass.isMoved ? own.list[0] : own;
  const point = pass.isMoved ? enterTransform(block, own, site.point).point : site.point;
  if (pass.isEndless)
    return { value: block.call('d', fieldFunction(shader, node), point), coverage: [toScalar(1)] };
  const subject = subjectOf(shader, [node]);
  const measured = writeCoverage(
    block,
    subject,
    { ...site, point },
    {
      lengths: readNumbers(block, pass.lengths, site),
      pixels: readNumbers(block, pass.pixels, site),
      softness: readNumbers(block, [pass.softness], site)[0],
    },
    pass.steps.some(({ kind }) => STEP_KINDS[kind].needsSlope),
  );
  const { value, slope, levels, bands } = measured;
  const color = pass.color
    ? readColor(block, pass.color)
    : writeShapeColor(block, node, { ...site, point }, bands[1]);
  return {
    value: [value],
    slope,
    inner: [levels[0]],
    outer: [levels[1]],
    bands,
    coverage: [bands[1]],
    ...(readsRidges(pass.steps) && writeRidge(block, subject, site, measured, pass.steps)),
    color,
  };
}

/** The shapes' own colours, which are worked out only where they show. */
function writeShapeColor(block: Block, node: Body, { point, pixel }: Site, coverage: Scalar): Scalars {
  const { shader } = block;
  const sole = palette.sole(block, node);
  if (sole) return sole;
  const color = block.start('fill', zeros(4));
  block.when(op('greater', coverage, 0), (inside) =>
    inside.assign(color, shader.call(colorFunction(shader, node, palette), point, pixelFor(node, { pixel }))),
  );
  return color;
}

function writeStep(block: Block, step: PaintStep, registers: Registers, site: Site): Scalars {
  const { kernel, reads = [], numbers = {}, view = [], writes } = STEP_KINDS[step.kind];
  const ofView: Record<ViewValue, () => Scalars> = {
    pixel: () => site.pixel,
    distanceScale: () => [toScalar(defaultDistanceScale(block.shader as StandaloneShader))],
  };
  const operands = [
    ...reads.flatMap((name) => registers[name]),
    ...Object.keys(numbers).flatMap((name) => readNumbers(block, step.numbers[name], site)),
    ...view.flatMap((name) => ofView[name]()),
  ];
  if (step.kind === 'place') return minus(site.point, operands);
  if (step.kind === 'image' && step.image) return writeImage(block, step.image, operands);
  if (step.kind === 'backdrop' && step.image)
    return writeBackdrop(block, step.image, operands, registers.coverage, site.pixel);
  return kernel ? block.call(writes, kernel, operands) : operands;
}
