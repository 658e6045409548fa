// How data reaches a shader that must run with no help from this library, in another engine. Parameters are its
// uniforms, all that follows from them is worked out in its code, and everything else is a constant.
import { claimName, partsOf } from '@isofield/compiler/internal/passes';
import { type Bounds, type Param, type Params, param } from '@isofield/field';
import {
  type Argument,
  clampToRange,
  type Expression,
  Identities,
  isParam,
  isPerCopy,
  type Link,
  type ParamSet,
  readArgument,
  sourceValue,
  withParamsOf,
} from '@isofield/field/internal/graph';
import { type Body, type Chain, Node, type TableMaker } from '@isofield/field/internal/tree';
import { type InputInfo, isTexture } from '@isofield/scene';
import { numbersOfInput, useBehind, useUnder } from '@isofield/scene/internal/components';
import type { Member } from '@isofield/scene/internal/drawings';
import { CodeBlock } from '../code/block.ts';
import { type Block, Shader, type Size, scalarsOf } from '../code/shader.ts';
import { type CallUse, VALUE } from '../code/uses.ts';
import { isZero, op, type Scalar, type Scalars, toScalar } from '../code/values.ts';
import { Sharing } from '../fields/sharing.ts';
import { allKernels } from '../kernels.ts';
import { capitalize, toStem } from '../names.ts';
import { ownRoots } from '../paint/roots.ts';
import { writeBoxSide } from './box.ts';
import { ComponentFunctions, type Formal, type Host } from './components.ts';
import { gridFunction } from './grid.ts';
import { ImageBindings } from './images.ts';
import { type Input, type InputArray, stemFor, toInput } from './inputs.ts';
import { checkLimit } from './limits.ts';
import { crossesItself, movingOutlineFunction, roundingOutlineFunction } from './moving-outline.ts';
import { applyKernel, heldToLink, nameOfFormula } from './numbers.ts';
import { outlineFunction } from './outline.ts';
import { needsSweep, sweptBox } from './swept-box.ts';
import { constantRow, rowOf } from './tables.ts';

type Changing = Exclude<Argument, number>;

/** Arithmetic is written out in place until it has this many parts. */
const LONGEST = 12;

/** The printer drops the dollar sign, which keeps what all functions share apart from each one's own names. */
const sharedName = (stem: string) => `$${stem}`;

const needsName = (argument: Changing, value: Scalar) =>
  argument.kind === 'measure' ||
  ((argument.kind === 'call' || useBehind(argument) !== undefined) && value.kind === 'call') ||
  partsOf(value).length > LONGEST;

export class StandaloneShader extends Shader implements Host {
  /** The start of the entry function, where expressions are worked out once for all others. */
  readonly opening: Block = new CodeBlock(this);
  /** The arrays that the code reads, by the names under which it calls them. */
  readonly arrays = new Map<string, InputArray>();
  readonly components: ComponentFunctions;
  readonly images: ImageBindings;
  /** The scene's parameters, and the inputs of components, by name. */
  readonly #inputs = new Map<string, Input>();
  readonly #stems = new Map<string, string>();
  /** The names of those that are the inputs of components. */
  readonly #formals = new Set<string>();
  readonly #paramNames: Set<string>;
  #bodies = 0;
  #numbered = 0;
  readonly #identities = new Identities();

  constructor(
    roots: readonly Body[],
    params: ReadonlyMap<string, Param>,
    readonly bounds: Bounds,
    /** The parameters that become constants. */
    readonly fixed: Params,
    /** Whether the inputs of components do too, wherever they never change. */
    buildsIn = false,
    private readonly sharing = new Sharing(useUnder),
  ) {
    super(allKernels(), sharing.add(roots).shared);
    this.components = new ComponentFunctions(this, buildsIn);
    this.images = new ImageBindings(this, fixed);
    this.#paramNames = new Set(params.keys());
    const stems = new Set(['time']);
    const changing = [...params.values()].filter(
      (param) => !Object.hasOwn(fixed, param.name) && !isTexture(param),
    );
    checkLimit('params', changing.length);
    for (const param of changing) {
      const stem = stemFor(param, stems);
      this.#stems.set(param.name, stem);
      if (param.value instanceof Float32Array) continue;
      const input = toInput(param, stem);
      this.#inputs.set(param.name, input);
      this.offered.push([sharedName(stem), input.value.length]);
    }
  }

  /** The parameters that a function takes, in order. */
  inputsOf(name: string): Input[] {
    const needs = new Set(this.needsOf(name).map(([vector]) => vector));
    return [...this.#inputs.values()].filter(({ stem }) => needs.has(sharedName(stem)));
  }

  settle(argument: Argument): Argument {
    const isFixed = !isPerCopy(argument) && this.#changing(withParamsOf([argument])).length === 0;
    return isFixed ? readArgument(argument, this.fixed) : argument;
  }

  read(given: Argument, block?: Block): Scalar {
    const argument = this.settle(given);
    if (typeof argument === 'number') return toScalar(argument);
    if (this.#changing(withParamsOf([argument])).some((name) => this.#formals.has(name)))
      return block ? this.#readLocal(argument, block) : this.#readAlone(argument);
    return this.once(this.#identities.of(argument), 'number', () => {
      const value = this.#workOut(argument, this.opening, (operand) => this.read(operand));
      return needsName(argument, value) || value.kind === 'member'
        ? this.hoist(this.#stemOf(argument), value)
        : value;
    });
  }

  override callerUnder(node: Body): CallUse<Block> | undefined {
    const use = useUnder(node);
    return use && this.components.callerOf(this.components.callOf(use));
  }

  declareInputs(inputs: readonly [name: string, input: InputInfo][]): Formal[] {
    // The printer drops these too. They keep one body's inputs apart from another's, where a field input mixes the two.
    const marks = '#'.repeat(++this.#bodies);
    const stems = new Set<string>();
    return inputs.map(([name, { default: value, min, max }]) => {
      const formal = param(claimName(marks + name, this.#paramNames), value as number, { min, max });
      const input = toInput(formal, marks + claimName(toStem(name, 'input'), stems));
      this.#formals.add(formal.name);
      this.#stems.set(formal.name, input.stem);
      this.#inputs.set(formal.name, input);
      this.offered.push([sharedName(input.stem), input.value.length]);
      return { param: formal, variable: sharedName(input.stem), width: input.value.length };
    });
  }

  survey(body: unknown): void {
    if (body instanceof Node) this.sharing.add([body.body]);
    else if ((body as Member).type === 'layer') this.sharing.add(ownRoots([body as Member]));
  }

  numberOf(subject: unknown): number {
    return this.once(subject, 'ordinal', () => this.#numbered++);
  }

  /** Whether two lists of numbers always have the same values. */
  areSame(a: readonly Argument[], b: readonly Argument[]): boolean {
    return a.every((own, at) => this.#identities.of(own) === this.#identities.of(b[at]));
  }

  forEachCopy(block: Block, node: Body, write: (inner: Block) => void): void {
    const copies = this.settle(node.copies ?? node.count(this.fixed));
    if (copies === 0) return;
    const most = typeof copies === 'number' ? copies : clampToRange(copies.range ?? {}, Infinity);
    block.loop('i', { count: block.read(copies), most }, (inner, index) => {
      const readOwn = (argument: Argument): Scalar => {
        if (typeof argument === 'number' || !isPerCopy(argument)) return block.read(argument);
        if (argument.kind === 'link') return this.#readPacked(inner, argument, most, index);
        return argument.kind === 'copy'
          ? index
          : inner.define('own', this.#workOut(argument, inner, readOwn))[0];
      };
      inner.read = readOwn;
      write(inner);
    });
  }

  lookUp(_block: Block, node: Body, point: Scalars): Expression {
    const { table } = node;
    if (!table) return this.call(gridFunction(this, node), point);
    const isFixed = this.#changing(withParamsOf(table.inputs)).length === 0;
    return this.call(isFixed ? outlineFunction(this, table(this.fixed)) : this.#movingOutline(table), point);
  }

  protected checkSize({ written, passed }: Size): void {
    checkLimit('params', passed);
    // The opening is written once, where a driver copies all else to each place that calls it.
    const { length } = this.opening.statements;
    checkLimit('statements', Math.max(written - length, length));
  }

  #movingOutline(table: TableMaker): string {
    const { isClosed, corners } = table.chain as Chain;
    const [points, radius] = [table.inputs.slice(0, -1), this.read(table.inputs[table.inputs.length - 1])];
    const moving = this.#changing(withParamsOf(points));
    const chains = corners(this.fixed).filter(({ length }) => length > 0);
    if (moving.length === 0) {
      if (chains.length === 0) return outlineFunction(this, table(this.fixed));
      return this.once(table, 'rounding', () => roundingOutlineFunction(this, chains, isClosed, radius));
    }
    if (isClosed && !isZero(radius) && crossesItself(points, chains, this.fixed)) {
      const names = moving.map((name) => JSON.stringify(name)).join(', ');
      throw new Error(
        `exportShader: a shader can't round a polygon that crosses itself while its points move. Fix ${names}`,
      );
    }
    const links = points.slice(0, 2) as Link[];
    const count = isPerCopy(links[0]) ? this.#packedLength(links[0]) : undefined;
    const packed =
      count === undefined
        ? undefined
        : {
            count,
            at: (block: Block, index: Scalar) =>
              links.map((link) => this.#readPacked(block, link, count, index)),
          };
    return this.once(table, 'moving', () => movingOutlineFunction(this, table, packed));
  }

  #packedLength(link: Link): number {
    return (sourceValue(link, this.fixed) as Float32Array).length / link.stride;
  }

  /** The names of those parameters that stay changeable. */
  #changing({ byName }: ParamSet): string[] {
    return [...byName.keys()].filter((name) => this.#stems.has(name));
  }

  /** `block` is where a statement goes, if it takes one. */
  #workOut(argument: Changing, block: Block, read: (operand: Argument) => Scalar): Scalar {
    const behind = useBehind(argument);
    if (behind) {
      const { component } = behind.use;
      const result = { holds: component.gives } as InputInfo;
      const purpose = { ...VALUE, ignoresColors: component.gives !== 'color' };
      const write = (body: unknown, inner: Block) => inner.readAll(numbersOfInput(result, body));
      const call = this.components.callerOf(this.components.callOf(behind.use))(block, purpose, write);
      return call.type === 'float' ? call : block.define(toStem(component.name, 'value'), call)[behind.index];
    }
    if (argument.kind === 'call')
      return applyKernel(this, nameOfFormula(argument.kernel), argument.operands.map(read));
    if (argument.kind === 'operation') return op(argument.operator, ...argument.operands.map(read));
    // The only measure that a field's own arguments hold.
    if (argument.kind === 'measure') return this.#boxSide(argument.subject as Body, argument.index);
    const link = argument as Link;
    const { stem, value } = this.#inputs.get((link.source as Param).name) as Input;
    return heldToLink(this, link, scalarsOf(sharedName(stem), value.length)[link.offset]);
  }

  #boxSide(node: Body, side: number): Scalar {
    if (!needsSweep(node)) return writeBoxSide(this, node, side, this.bounds);
    const changing = this.#changing(node.paramSet).map((name) => node.params.get(name) as Param);
    return toScalar(this.once(node, 'swept box', () => sweptBox(node, changing, this.fixed))[side]);
  }

  /** A number that follows a component's input is worked out in the function that reads it. */
  #readLocal(argument: Changing, block: Block): Scalar {
    return block.once(`number ${this.#identities.of(argument)}`, () => {
      const value = this.#workOut(argument, block, (operand) => this.read(operand, block));
      return needsName(argument, value) ? block.define(this.#stemOf(argument), value)[0] : value;
    });
  }

  /** Where there is no function to work it out in, it gets one of its own if it takes any statements. */
  #readAlone(argument: Changing): Scalar {
    return this.once(this.#identities.of(argument), 'alone', () => {
      const block: Block = new CodeBlock(this);
      const value = this.#readLocal(argument, block);
      if (block.statements.length === 0) return value;
      return this.call(this.define(`value${capitalize(this.#stemOf(argument))}`, '', {}, () => value, block));
    });
  }

  /** A number is named after a parameter that it follows, and the last step to it. */
  #stemOf(argument: Changing): string {
    const followed = this.#changing(withParamsOf([argument]));
    const stem = this.#stems.get(followed.find((name) => name !== 'time') ?? 'time') as string;
    const step =
      useBehind(argument)?.use.component.name ??
      (argument.kind === 'call' ? nameOfFormula(argument.kernel).replace(/^fn/, '') : 'value');
    return `${stem.replace(/^#+/, '')}${capitalize(toStem(step, 'value'))}`;
  }

  /** Works out a number in the `opening`, for any function to use. */
  hoist(stem: string, value: Scalar): Scalar {
    const hoisted = this.opening.hold(sharedName(stem), value);
    const { name } = hoisted;
    if (!this.offered.some(([vector]) => vector === name)) this.offered.push([name, 1]);
    return hoisted;
  }

  #readPacked(block: Block, link: Link, count: number, index: Scalar): Scalar {
    const { source, stride, offset } = link;
    const stem = isParam(source) ? this.#stems.get(source.name) : undefined;
    if (!stem) {
      const rows = Array.from({ length: count }, (_, instance) =>
        Array.from({ length: stride }, (_, at) =>
          readArgument({ ...link, offset: at }, this.fixed, instance),
        ),
      );
      return block.define('row', constantRow(this, 'instances', 'A row for each instance.', rows, index))[
        offset
      ];
    }
    const name = `${stem} ${stride}`;
    this.arrays.set(name, { param: source as Param<Float32Array>, stem, width: stride });
    checkLimit('rows', count);
    return heldToLink(this, link, block.define('row', rowOf(name, stride, index))[offset]);
  }
}
