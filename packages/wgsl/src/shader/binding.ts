// How data reaches the shader of `toWGSL`. The CPU works out each changing number whenever it packs, and uploads it.
// Instances, tables and long lists go into a storage buffer.
import type { External } from '@isofield/compiler/internal/shaders';
import { FAR } from '@isofield/field/internal/geometry';
import { type Argument, type Expression, Identities, isPerCopy } from '@isofield/field/internal/graph';
import type { Body } from '@isofield/field/internal/tree';
import {
  type Block,
  fieldKernels,
  MOST_RECORDS,
  numbersOf,
  op,
  type Records,
  type Scalar,
  type Scalars,
  Shader,
  Sharing,
  type Size,
  toScalar,
} from '@isofield/shader/internal';
import { checkLines } from './limits.ts';
import { Storage } from './storage.ts';
import { Uniforms } from './uniforms.ts';

export class BufferedShader extends Shader {
  readonly uniforms: Uniforms;
  readonly storage: Storage;
  /** What the code reads and calls besides kernels. */
  readonly externals = new Map<string, External>();
  /** The kinds of table that it looks things up in. */
  readonly lookUps = new Set<'outline' | 'grid'>();
  override readonly records: Records = {
    add: (records) => this.storage.addRecords(records),
    at: (position) => this.#external({ text: this.storage.variable, isArray: true }, position),
  };

  constructor(
    root: Body,
    private readonly prefix: string,
  ) {
    super(fieldKernels(), new Sharing().add([root]).shared);
    this.uniforms = new Uniforms(prefix);
    this.storage = new Storage(prefix);
  }

  settle(argument: Argument): Argument {
    return argument;
  }

  read(argument: Argument): Scalar {
    return typeof argument === 'number'
      ? toScalar(argument)
      : this.#external({ text: this.uniforms.memberFor(argument) });
  }

  /** A row holds the numbers that each has to itself. */
  forEachCopy(block: Block, node: Body, write: (inner: Block) => void): void {
    const columns = numbersOf(this, node).filter(isPerCopy);
    const { start, count } = this.storage.place(node, columns);
    const [first] = block.define('first', block.read(start));
    block.loop('i', { count: block.read(count), most: MOST_RECORDS }, (inner, index) => {
      const [at] = inner.define('at', op('add', first, op('multiply', index, columns.length)));
      const identities = new Identities();
      const places = columns.map((column) => identities.of(column));
      inner.read = (argument) =>
        isPerCopy(argument)
          ? this.records.at(op('add', at, places.indexOf(identities.of(argument))))
          : block.read(argument);
      write(inner);
    });
  }

  lookUp(block: Block, node: Body, point: Scalars): Expression {
    const kind = node.table ? 'outline' : 'grid';
    this.lookUps.add(kind);
    const position = block.read(this.storage.place(node).start);
    return this.#external(
      { text: `${this.prefix}${kind}` },
      ...point,
      position,
      ...(node.table ? [toScalar(FAR)] : []),
    );
  }

  protected checkSize({ written, inlined }: Size): void {
    checkLines(Math.max(written, inlined));
  }

  #external(external: External, ...operands: Scalar[]): Expression {
    this.externals.set(external.text, external);
    return { kind: 'call', type: 'float', kernel: external.text, operands };
  }
}
