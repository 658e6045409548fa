import type { Argument, Range } from '../graph/argument.ts';
import { holdWithin } from '../graph/derive.ts';
import type { Param } from '../params/param.ts';
import { ParamSet } from '../params/param-set.ts';
import type { Color } from '../tree/color.ts';
import { Computed, type Expression, type ValueKind, withParamsIn } from '../tree/computed.ts';
import { MAKER, THIS_COPY } from '../tree/errors.ts';
import type { Option } from '../tree/option.ts';
import { optionArguments, toArgument } from '../tree/options.ts';
import type { FunctionDefinition } from './definition.ts';
import { checkOperands, FINITE, FINITE_POINT, kindOf, NOUNS, refuse } from './operands.ts';

/** The most functions and operands in one expression. A part that is used twice counts once. */
export const MAX_EXPRESSION_SIZE = 2000;

/** The deepest nesting of functions. */
export const MAX_EXPRESSION_DEPTH = 64;

/** Lists the red, green, blue and alpha of a colour that is not an expression. `field` can't parse one itself. */
export type ColorReader = (color: Color) => readonly Argument[];

/** What every `Expression` is underneath. */
export class ExpressionNode extends Computed implements Expression {
  readonly kind: ValueKind;
  readonly operands: readonly unknown[];
  readonly paramSet: ParamSet;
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
    checkSize(name, given.length);
    this.operands = freeze(given, 3);
    ({ parts: this.#parts, kind: this.kind } = checkOperands(definition, this.operands));
    for (const part of this.#parts.flat()) {
      const inner = part instanceof ExpressionNode ? part : { size: 1, depth: 0 };
      this.size += inner.size;
      this.depth = Math.max(this.depth, inner.depth + 1);
    }
    // Only a sum that is past the limit is worth a walk, to count each shared part once.
    if (this.size > MAX_EXPRESSION_SIZE) this.size = this.#countParts(new Set());
    checkSize(name, this.size);
    if (this.depth > MAX_EXPRESSION_DEPTH) {
      throw new RangeError(
        `${name}: expressions are nested past the limit of ${MAX_EXPRESSION_DEPTH} levels`,
      );
    }
    this.paramSet = withParamsIn(this.#parts, declared);
    Object.freeze(this);
  }

  get [MAKER](): object {
    return THIS_COPY;
  }

  get params(): ReadonlyMap<string, Param> {
    return this.paramSet.byName;
  }

  expect(subject: string, kind: ValueKind): void {
    if (kind !== this.kind) refuse(subject, NOUNS[kind], this);
  }

  toArguments(subject: string, option: Range & Pick<Option, 'uniform'>, width: number): Argument[] {
    if (width === 1 || (option.uniform && (this.kind === 'number' || width > 2))) {
      this.expect(subject, 'number');
      return Array(width).fill(this.clampedTo(option)[0]);
    }
    if (width > 2) refuse(subject, `${width} numbers`, this);
    this.expect(subject, 'point');
    return this.clampedTo(option);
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
      const kind = kindOf(part);
      if (kind === 'color' && readColor) return readColor(part as Color);
      return kind === 'point' ? optionArguments(name, FINITE_POINT, part) : [toArgument(name, FINITE, part)];
    };
    this.#numbers ??= lower(...this.#parts.map(numbersOf));
    return this.#numbers;
  }
}

function checkSize(name: string, size: number): void {
  if (size <= MAX_EXPRESSION_SIZE) return;
  throw new RangeError(`${name}: an expression of ${size} parts is past the limit of ${MAX_EXPRESSION_SIZE}`);
}

/** A copy that the caller's later changes don't reach, down to the channels of a key's colour. */
function freeze(list: readonly unknown[], levels: number): readonly unknown[] {
  return Object.freeze(
    Array.from(list, (item) =>
      levels > 1 && Array.isArray(item) && item.length <= 4 ? freeze(item, levels - 1) : item,
    ),
  );
}
