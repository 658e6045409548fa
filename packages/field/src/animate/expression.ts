import type { Argument, Range } from '../graph/argument.ts';
import { holdWithin } from '../graph/derive.ts';
import { joinPlaces, type Place } from '../graph/place.ts';
import type { Param } from '../params/param.ts';
import { ParamSet } from '../params/param-set.ts';
import type { Color } from '../tree/color.ts';
import {
  Computed,
  type Expression,
  placeOf,
  refuseVarying,
  type ValueKind,
  withParamsIn,
} from '../tree/computed.ts';
import { MAKER, THIS_COPY } from '../tree/errors.ts';
import { Node } from '../tree/node.ts';
import type { Option } from '../tree/option.ts';
import { optionArguments, toArgument } from '../tree/options.ts';
import type { Spatial } from '../tree/spatial.ts';
import { type FunctionDefinition, withDefaults } from './definition.ts';
import { checkOperands, FINITE, FINITE_POINT, kindOf, NOUNS, refuse } from './operands.ts';

/** The most functions and operands in one expression. A part that is used twice counts once. */
export const MAX_EXPRESSION_SIZE = 2000;

/** The most functions in one that varies with the place. */
export const MAX_FORMULA_SIZE = 50_000;

/** The deepest nesting of functions. */
export const MAX_EXPRESSION_DEPTH = 64;

/** The deepest nesting of one that varies with the place. Its size is checked when it is compiled. */
export const MAX_FORMULA_DEPTH = 1200;

/** Lists the red, green, blue and alpha of a colour that is not an expression. `field` can't parse one itself. */
export type ColorReader = (color: Color) => readonly Argument[];

/** What every `Expression` is underneath. */
export class ExpressionNode extends Computed implements Expression {
  readonly kind: ValueKind;
  readonly operands: readonly unknown[];
  readonly paramSet: ParamSet;
  override readonly place: Place | undefined;
  /** At least as many as its distinct parts. */
  readonly size: number = 1;
  readonly depth: number = 1;
  readonly #parts: readonly unknown[];
  #numbers: readonly Argument[] | undefined;

  constructor(
    readonly definition: FunctionDefinition,
    given: readonly unknown[],
    /** Parameters to declare besides those that it follows. */
    declared = ParamSet.none,
  ) {
    super();
    const { name } = definition;
    this.place = joinPlaces(definition.place, placeOf(withDefaults(definition, given)));
    checkSize(name, given.length, this.place ? MAX_FORMULA_SIZE : MAX_EXPRESSION_SIZE);
    this.operands = freeze(given, 3);
    ({ parts: this.#parts, kind: this.kind } = checkOperands(
      definition,
      withDefaults(definition, this.operands),
    ));
    for (const part of this.#parts.flat()) {
      const inner = part instanceof ExpressionNode ? part : { size: 1, depth: 0 };
      if (part instanceof Node) {
        declared = declared.merge(part.paramSet);
        this.place = joinPlaces(this.place, part.needsCell);
      }
      this.size += inner.size;
      this.depth = Math.max(this.depth, inner.depth + 1);
    }
    // Only a sum that is past the limit is worth a walk, to count each shared part once.
    if (!this.place && this.size > MAX_EXPRESSION_SIZE) {
      this.size = this.#countParts(new Set());
      checkSize(name, this.size, MAX_EXPRESSION_SIZE);
    }
    const deepest = this.place ? MAX_FORMULA_DEPTH : MAX_EXPRESSION_DEPTH;
    if (this.depth > deepest)
      throw new RangeError(`${name}: expressions are nested past the limit of ${deepest} levels`);
    this.paramSet = withParamsIn(this.#parts, declared);
    Object.freeze(this);
  }

  get [MAKER](): object {
    return THIS_COPY;
  }

  get params(): ReadonlyMap<string, Param> {
    return this.paramSet.byName;
  }

  get varies(): boolean {
    return this.place !== undefined;
  }

  expect(subject: string, kind: ValueKind): void {
    if (kind !== this.kind) refuse(subject, NOUNS[kind], this);
  }

  toArguments(
    subject: string,
    option: Range & Pick<Option, 'uniform'>,
    width: number,
    mayVary?: boolean,
  ): Argument[] {
    if (!mayVary) this.checkUniform(subject);
    if (width === 1 || (option.uniform && (this.kind === 'number' || width > 2))) {
      this.expect(subject, 'number');
      return Array(width).fill(this.clampedTo(option)[0]);
    }
    if (width > 2) refuse(subject, `${width} numbers`, this);
    this.expect(subject, 'point');
    return this.clampedTo(option);
  }

  /** Throws if it differs from point to point. */
  checkUniform(subject: string): void {
    if (this.place) refuseVarying(subject);
  }

  /** The numbers that it gives, each held within a range. A colour needs a `readColor`. */
  clampedTo(range: Range, readColor?: ColorReader): Argument[] {
    return this.#lower(readColor).map((number) => holdWithin(range, number));
  }

  #countParts(seen: Set<ExpressionNode>): number {
    if (seen.has(this)) return 0;
    seen.add(this);
    let count = 1;
    for (const part of this.#parts.flat())
      count += part instanceof ExpressionNode ? part.#countParts(seen) : 1;
    return count;
  }

  #lower(readColor: ColorReader | undefined): readonly Argument[] {
    const { name, lower } = this.definition;
    const numbersOf = (part: unknown): readonly Argument[] => {
      if (part instanceof ExpressionNode) return part.#lower(readColor);
      if (part instanceof Node) return [(this.place as Spatial).fieldInput(part.body)];
      const kind = kindOf(part);
      if (kind === 'color' && readColor) return readColor(part as Color);
      return kind === 'point'
        ? optionArguments(name, FINITE_POINT, part, true)
        : [toArgument(name, FINITE, part)];
    };
    this.#numbers ??= lower(...this.#parts.map(numbersOf));
    return this.#numbers;
  }
}

export function checkSize(name: string, size: number, limit: number): void {
  if (size <= limit) return;
  throw new RangeError(`${name}: an expression of ${size} parts is past the limit of ${limit}`);
}

/** A copy that the caller's later changes don't reach, down to the channels of a key's colour. */
function freeze(list: readonly unknown[], levels: number): readonly unknown[] {
  return Object.freeze(
    [...list].map((item) =>
      levels > 1 && Array.isArray(item) && item.length <= 4 ? freeze(item, levels - 1) : item,
    ),
  );
}
