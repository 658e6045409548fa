// A node that stands for many operands in a list becomes a loop: over instances, or the copies of a repeat.
import {
  type Argument,
  type Body,
  clampToRange,
  isLink,
  isPerCopy,
  type Link,
  readArgument,
} from '@isofield/field/internal';
import { nameOfKernel } from '../kernels.ts';
import type { Block } from './block.ts';
import { type Reader, type Sample, writeInPlace } from './nodes.ts';
import { read } from './numbers.ts';
import type { Scalar, Scalars } from './values.ts';

/** Takes in one copy. Instances also have an `index`; other copies stand only in hard unions, which need none. */
type Visit = (inner: Block, sample: Sample, index?: Scalar) => void;

export function forEachCopy(
  block: Block,
  node: Body,
  point: Scalars,
  wantsColor: boolean,
  visit: Visit,
): void {
  const { program } = block;
  if (node.copies === undefined) {
    forEachInstance(block, node, point, wantsColor, visit);
    return;
  }
  const most =
    typeof node.copies === 'number' ? node.copies : clampToRange(node.copies.range ?? {}, Infinity);
  block.loop('copy', { count: read(program, node.copies), most }, (inner, index) => {
    const readOwn = (one: Argument): Scalar => {
      if (typeof one === 'number' || !isPerCopy(one)) return read(program, one);
      return one.kind === 'call' ? program.call(nameOfKernel(one.kernel), one.operands.map(readOwn)) : index;
    };
    visit(
      inner,
      writeInPlace(inner, node, point, wantsColor, (_, args) => args.map(readOwn)),
    );
  });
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
