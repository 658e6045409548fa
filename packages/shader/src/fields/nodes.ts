// Walks a field's tree, and writes the statements that evaluate it at a point.

import { type Argument, compileVarying, varies } from '@isofield/field/internal/graph';
import { type Body, isCustom, NEIGHBORS } from '@isofield/field/internal/tree';
import type { Block, Shader } from '../code/shader.ts';
import { type CallUse, COLOR, FIELD } from '../code/uses.ts';
import { op, type Scalars, zeros } from '../code/values.ts';
import { kernelOfNode } from '../kernels.ts';
import { capitalize, toStem } from '../names.ts';
import { writeBlend } from './blends.ts';
import { customFunction } from './custom.ts';
import { enterShape, enterTransform, unmap } from './placement.ts';
import { type Palette, type Sample, type Walk, withoutColor } from './sample.ts';
import { isTinted } from './tints.ts';
import {
  compiledOf,
  type FieldReader,
  pixelThroughFormula,
  pixelThroughWarp,
  readsPixel,
  type Spot,
  writeCompiled,
  writePerPixel,
} from './varying.ts';

/** A shape's value goes by its id. */
const stemOf = ({ options: { id } }: Body, walk: Walk) =>
  typeof id === 'string' && !walk.isInline ? toStem(id, 'shape') : 'd';

/** Evaluates a node in place, or by a call if it is used elsewhere too. */
export function writeNode(block: Block, node: Body, point: Scalars, walk: Walk = {}): Sample {
  const { shader } = block;
  if (!shader.shared.has(node)) return writeInPlace(block, node, point, walk);
  if (walk.isInline)
    return block.once(JSON.stringify([shader.shared.get(node), point, walk.cell]), () =>
      writeInPlace(block, node, point, walk),
    );
  const cell = (node.needsCell && walk.cell) ?? [];
  const [value] = block.call('d', fieldFunction(shader, node), point, cell);
  const { palette } = walk;
  return {
    value,
    color:
      palette &&
      (palette.sole(block, node) ??
        block.call('color', colorFunction(shader, node, palette), point, cell, pixelFor(node, walk))),
  };
}

function writeInPlace(block: Block, node: Body, point: Scalars, walk: Walk): Sample {
  const standIn = walk.standIn?.(block, node, point);
  if (standIn) return { value: standIn };
  const sole = walk.palette?.sole(block, node);
  const { value, color } = writeValue(block, node, point, sole ? withoutColor(walk) : walk);
  if (!walk.palette || sole || color) return { value, color: walk.palette && (sole ?? color) };
  const own = walk.palette.channels(node);
  return { value, color: block.call('color', 'premultiply', writeVarying(block, own, { ...walk, point })) };
}

/** What a field's colour function takes last. */
export const pixelFor = (node: Body, { pixel = zeros(4) }: Walk): Scalars => (isTinted(node) ? pixel : []);

function readerAt(block: Block, point: Scalars, walk: Walk): FieldReader {
  return {
    value: (field) => writeNode(block, field, point, withoutColor(walk)).value,
    functionOf: (field) => fieldFunction(block.shader, field),
  };
}

/** Up to four numbers of paint, which may vary with the place. */
export function writeVarying(block: Block, numbers: readonly Argument[], spot: Spot): Scalars {
  if (!numbers.some(varies)) return block.readAll(numbers);
  const compiled = compileVarying(numbers);
  const reader: FieldReader = {
    ...readerAt(block, spot.point, spot),
    // A layer has a function for its own field, which its paint often reads.
    value: (field) =>
      block.call('d', reader.functionOf(field), spot.point, (field.needsCell && spot.cell) ?? [])[0],
  };
  return readsPixel(compiled.code)
    ? writePerPixel(block, 'paint', compiled, spot, reader)
    : writeCompiled(block, 'varied', compiled, spot, reader);
}

/** The walk of a copy's operand, which has the copy's cell. */
function withinCopy(block: Block, { cell }: Body, point: Scalars, walk: Walk): Walk {
  return cell ? { ...walk, cell: cell.map((axis) => writeValue(block, axis, point, {}).value) } : walk;
}

function writeValue(block: Block, node: Body, point: Scalars, walk: Walk): Sample {
  const { shader } = block;
  const { definition } = node;
  const [operand] = node.list;
  switch (definition.type) {
    case 'shape': {
      const kernel = isCustom(definition) ? customFunction(shader, definition) : kernelOfNode(definition);
      const local = enterShape(block, node, point);
      return { value: block.call(stemOf(node, walk), kernel, local, block.readAll(node.args))[0] };
    }
    case 'outline':
    case 'grid':
      return {
        value: block.define(
          stemOf(node, walk),
          shader.lookUp(block, node, enterShape(block, node, point)),
        )[0],
      };
    case 'blend':
      return writeBlend(block, node, point, walk, writeNode);
    case 'modifier': {
      const { value, color } = writeNode(block, operand, point, walk);
      return { value: block.call('d', kernelOfNode(definition), value, block.readAll(node.args))[0], color };
    }
    case 'normalize': {
      const { value, color } = writeNode(block, operand, point, walk);
      const [step] = block.readAll(node.args);
      // One loop takes all four, since a driver copies the operand's code to each place that has it.
      const neighbors = block.start('neighbors', zeros(NEIGHBORS.length));
      block.loop('i', { most: NEIGHBORS.length }, (inner, index) => {
        const neighbor = inner.call('q', 'neighborAt', point, index, step);
        inner.assign(neighbors, [
          ...neighbors.slice(1),
          writeNode(inner, operand, neighbor, withoutColor(walk)).value,
        ]);
      });
      const slope = block.call('slope', 'slopeBetween', neighbors, step);
      return { value: block.call('d', kernelOfNode(definition), value, slope)[0], color };
    }
    case 'transform': {
      const inside = enterTransform(block, node, point);
      const call = !walk.standIn && !operand.needsCell && !isTinted(operand) && shader.callerUnder?.(node);
      const pixel =
        walk.pixel &&
        [0, 2].flatMap((at) => unmap(block, node, (walk.pixel as Scalars).slice(at, at + 2)).point);
      const { value, color } = call
        ? writeUse(block, call, inside.point, walk)
        : writeNode(block, operand, inside.point, { ...withinCopy(block, node, point, walk), pixel });
      return { value: block.define('d', op('multiply', value, inside.scale ?? 1))[0], color };
    }
    case 'warp': {
      const [kernel, options] = [kernelOfNode(definition), block.readAll(node.args)];
      const pixel = walk.pixel && pixelThroughWarp(block, kernel, { ...walk, point }, options);
      const inner = { ...withinCopy(block, node, point, walk), pixel };
      return writeNode(block, operand, block.call('q', kernel, point, options), inner);
    }
    case 'formula': {
      const base = definition.hasBase ? writeNode(block, operand, point, walk) : undefined;
      const others = readerAt(block, point, walk);
      const reader = {
        ...others,
        value: (field: Body) => (base && field === operand ? base.value : others.value(field)),
      };
      const [value] = writeCompiled(block, stemOf(node, walk), compiledOf(node), { ...walk, point }, reader);
      return { value, color: base?.color };
    }
    case 'formulaWarp': {
      const [spot, reader] = [{ ...walk, point }, readerAt(block, point, walk)];
      const pixel = walk.pixel && pixelThroughFormula(block, node, spot, reader);
      return writeNode(block, operand, writeCompiled(block, 'q', compiledOf(node), spot, reader), {
        ...walk,
        pixel,
      });
    }
  }
}

/** Calls the functions of a component that gives a field. */
function writeUse(block: Block, call: CallUse<Block>, point: Scalars, { palette }: Walk): Sample {
  const value = call(block, FIELD, ({ body }: Body, inner, at) => writeNode(inner, body, at).value, point);
  const color =
    palette &&
    call(
      block,
      COLOR,
      ({ body }: Body, inner, at) => writeNode(inner, body, at, { palette }).color as Scalars,
      point,
    );
  return { value: block.define('d', value)[0], color: color && block.define('color', color) };
}

/** The function of a point that gives a field's value. It is named after `owner`, or else the field's own id or kind. */
export function fieldFunction(shader: Shader, node: Body, owner?: string): string {
  const { id = node.definition.name } = node.options;
  return shader.once(node, 'value', () =>
    shader.define(
      `field${capitalize(toStem(owner ?? (id as string), 'shape'))}`,
      '',
      { p: 2, ...(node.needsCell && { cell: 2 }) },
      (block, point, cell) => writeInPlace(block, node, point, { cell }).value,
    ),
  );
}

/** The function of a point that gives the colour of a field's shapes, premultiplied. */
export function colorFunction(shader: Shader, node: Body, palette: Palette): string {
  if (node.definition.type === 'modifier') return colorFunction(shader, node.list[0], palette);
  return shader.once(node, 'color', () =>
    shader.define(
      `${fieldFunction(shader, node)}Color`,
      'Each shape colours the field as much as it moves it.',
      { p: 2, ...(node.needsCell && { cell: 2 }), ...(isTinted(node) && { pixel: 4 }) },
      (block, point, ...others) => {
        const [cell, pixel] = node.needsCell ? others : [undefined, ...others];
        return writeInPlace(block, node, point, { palette, cell, pixel }).color as Scalars;
      },
    ),
  );
}
