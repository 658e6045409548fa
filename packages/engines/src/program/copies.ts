// A node that stands for many operands in a list becomes a loop: over instances, a polar repeat or a grid's window.
import { bounds, type Field } from '@isofield/field';
import {
  type Argument,
  type Body,
  clampToRange,
  isLink,
  type Link,
  MAX_OVERLAP,
  readArgument,
  repeatDefinition,
  repeatPolarDefinition,
  repeatWindow,
  toArguments,
} from '@isofield/field/internal';
import type { Vec4 } from '@isofield/field/math';
import { paramsOf } from '@isofield/scene/internal';
import type { Block } from './block.ts';
import { cannotChange } from './limits.ts';
import { fieldFunction, type Reader, type Sample, writeInPlace, writeNode } from './nodes.ts';
import { read, readAll } from './numbers.ts';
import { pointsIn, turned } from './placement.ts';
import { fixedValue, op, type Scalar, type Scalars, toScalar } from './values.ts';

/** Takes in one copy. Instances also have an `index`; other copies stand only in hard unions, which need none. */
type Visit = (inner: Block, sample: Sample, index?: Scalar) => void;

/** From this many cells away, a field's value tells how far it reaches to within a small part of one. */
const FAR_CELLS = 4096;

export function forEachCopy(
  block: Block,
  node: Body,
  point: Scalars,
  wantsColor: boolean,
  visit: Visit,
): void {
  const visitOperand = (inner: Block, local: Scalars) =>
    visit(inner, writeNode(inner, node.list[0], local, wantsColor));
  if (node.definition.type === 'warp') forEachCell(block, node, point, visitOperand);
  else if (node.definition.type === 'transform') forEachTurn(block, node, point, visitOperand);
  else forEachInstance(block, node, point, wantsColor, visit);
}

const isPacked = (argument: Argument): argument is Link => isLink(argument) && argument.stride > 0;

function forEachInstance(block: Block, node: Body, point: Scalars, wantsColor: boolean, visit: Visit): void {
  const { program } = block;
  const length = node.count(program.fixed);
  block.loop('i', { most: length }, (inner, index) => {
    const readPacked = (link: Link) => {
      const option = Object.keys(node.options).find((name) => node.options[name] === link.source) as string;
      const rows = Array.from({ length }, (_, instance) =>
        Array.from({ length: link.stride }, (_, offset) =>
          readArgument({ ...link, offset }, program.fixed, instance),
        ),
      );
      const stem = option.replace(/[^a-z]/gi, '');
      return inner.define(stem, program.row(stem, 'A row for each instance.', rows, index))[link.offset];
    };
    const readOwn: Reader = (_, args) =>
      args.map((one) => (isPacked(one) ? readPacked(one) : read(program, one)));
    visit(inner, writeInPlace(inner, node, point, wantsColor, readOwn), index);
  });
}

function forEachTurn(
  block: Block,
  node: Body,
  point: Scalars,
  visit: (inner: Block, local: Scalars) => void,
): void {
  const { options } = repeatPolarDefinition;
  const [count] = block.root.define(
    'count',
    readAll(block, toArguments('repeatPolar', options, node.options)),
  );
  block.loop('turn', { count, most: clampToRange(options.count, Infinity) }, (inner, index) => {
    const angle = block.program.call('polarAngle', index, count);
    visit(
      inner,
      pointsIn(point).flatMap((one) => turned(inner, one, angle)),
    );
  });
}

function forEachCell(
  block: Block,
  node: Body,
  point: Scalars,
  visit: (inner: Block, local: Scalars) => void,
): void {
  const numbers = readAll(block, toArguments('repeat', repeatDefinition.options, node.options));
  const [spacing, mirrored] = [numbers.slice(0, 2), numbers[4]];
  const box = boxOf(block.root, node.list[0], spacing);
  const [x, y] = [0, 1].map((axis) =>
    windowOf(block.root, [box[axis], box[axis + 2], spacing[axis], numbers[axis + 2], mirrored]),
  );
  const shared = [0, 1, 2].flatMap((at) => [x[at], y[at]]);
  const shift = (index: Scalar, copies: Scalar) =>
    op('subtract', index, op('divide', op('subtract', copies, 1), 2));
  block.loop('row', { count: y[3], most: MAX_OVERLAP }, (outer, row) =>
    outer.loop('column', { count: x[3], most: MAX_OVERLAP }, (inner, column) => {
      const shifts = [shift(column, x[3]), shift(row, y[3])];
      visit(
        inner,
        pointsIn(point).flatMap((one) =>
          inner.call('q', 'repeatCell', one, spacing, shared, shifts, mirrored),
        ),
      );
    }),
  );
}

function windowOf(block: Block, numbers: Scalars): Scalars {
  const fixed = numbers.map(fixedValue);
  if (!fixed.every((number) => number !== undefined)) return block.call('window', 'repeatWindow', numbers);
  const window: Vec4 = [0, 0, 0, 0];
  repeatWindow(fixed[0], fixed[1], fixed[2], fixed[3], fixed[4], window);
  return window.map(toScalar);
}

/** The box around a repeated field. If that can change, the shader measures it from far off on each side. */
function boxOf(block: Block, node: Body, spacing: Scalars): Scalars {
  const { program } = block;
  const changing = program.changing(node.paramSet);
  if (changing.length === 0)
    return bounds(node as Field, { params: paramsOf(node as Field, program.fixed) }).map(toScalar);
  if (node.lipschitz > 1) throw cannotChange('a warped field inside a repeat', changing);
  const [far] = block.define('far', op('multiply', op('max', spacing[0], spacing[1]), FAR_CELLS));
  const field = fieldFunction(program, node);
  const near = op('negate', far);
  return block.define('box', [
    op('subtract', program.call(field, near, 0), far),
    op('subtract', program.call(field, 0, near), far),
    op('subtract', far, program.call(field, far, 0)),
    op('subtract', far, program.call(field, 0, far)),
  ]);
}
