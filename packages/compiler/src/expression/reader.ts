import type * as Syntax from '@babel/types';
import type { Field, Point, Scalar } from '@isofield/field';
import { add, mix, multiply, negate, xOf, yOf } from '@isofield/field/animate';
import { show } from '@isofield/field/internal/checks';
import { kindOf } from '@isofield/field/internal/options';
import { fieldValue } from '@isofield/field/spatial';
import { describeSyntax } from '../parser/annotations.ts';
import { offerName } from './near-names.ts';
import { MAX_DEPTH, nameOf, refuse } from './syntax.ts';
import {
  ARITHMETIC,
  type Builder,
  builtIns,
  CONDITIONS,
  not,
  SHORTHANDS,
  TAKE_A_FIELD,
  truthOf,
} from './vocabulary.ts';

type Pair = Syntax.BinaryExpression | Syntax.LogicalExpression;

const isField = (value: unknown): value is Field => (value as Field | undefined)?.type === 'field';
const isPair = (node: Syntax.Node): node is Pair => 'left' in node && 'operator' in node;
const isCondition = (node: Syntax.Node) =>
  'operator' in node && (node.operator === '!' || node.operator in CONDITIONS);

/** Calls a function of the API, whose errors become faults at a part of the line. */
export function build(node: Syntax.Node, builder: Builder, ...operands: unknown[]): unknown {
  try {
    return builder(...(operands as never[]));
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) refuse(node, `${error.message}.`);
    throw error;
  }
}

/** Turns the syntax of one line into values. */
export class LineReader {
  readonly #valuesOfFields = new Map<Field, unknown>();
  #depth = 0;

  constructor(
    private readonly line: string,
    private readonly bindings: Readonly<Record<string, unknown>>,
  ) {}

  /** A field counts as its value. */
  value(node: Syntax.Node): unknown {
    const value = this.#valueOrField(node);
    if (!isField(value)) return value;
    if (!this.#valuesOfFields.has(value)) this.#valuesOfFields.set(value, build(node, fieldValue, value));
    return this.#valuesOfFields.get(value);
  }

  #valueOrField(node: Syntax.Node): unknown {
    if (++this.#depth > MAX_DEPTH) refuse(node, `This is nested past the limit of ${MAX_DEPTH} levels.`);
    const value = this.#read(node);
    this.#depth--;
    return value;
  }

  #read(node: Syntax.Node): unknown {
    const name = nameOf(node);
    if (name !== undefined) return this.#named(node, name);
    switch (node.type) {
      case 'NumericLiteral':
      case 'StringLiteral':
        return node.value;
      case 'ArrayExpression':
        return node.elements.map((item) => this.value(item ?? refuse(node, 'This list has a gap.')));
      case 'MemberExpression': {
        const axis = node.computed ? undefined : nameOf(node.property);
        if (axis !== 'x' && axis !== 'y') refuse(node.property, 'A point has only `.x` and `.y`.');
        return build(node, axis === 'x' ? xOf : yOf, this.value(node.object) as Point);
      }
      case 'UnaryExpression':
        return this.#unary(node);
      case 'BinaryExpression':
      case 'LogicalExpression':
        return node.operator in CONDITIONS ? this.#condition(node) : this.#arithmetic(node);
      case 'ConditionalExpression': {
        const [truth, yes] = [this.#truth(node.test), this.value(node.consequent)];
        return build(node, mix, this.value(node.alternate), yes, truth);
      }
      case 'CallExpression':
        return this.#call(node);
      case 'SequenceExpression':
        return refuse(node, 'Write a point in square brackets, as in `[x, y]`.');
      case 'AssignmentExpression':
        return refuse(node, 'A line is one value, and assigns nothing. To compare, write `==`.');
      default:
        return refuse(node, `${describeSyntax(node)} can't stand here.`);
    }
  }

  #named(node: Syntax.Node, name: string): unknown {
    const { values, functions } = builtIns();
    if (node.type === 'Identifier' && Object.hasOwn(this.bindings, name)) {
      const bound = this.bindings[name];
      if (kindOf(bound) || isField(bound)) return bound;
      refuse(node, `\`${name}\` must be a number, a point, a colour or a field, but is ${show(bound)}.`);
    }
    if (values.has(name)) return values.get(name);
    if (functions.has(name)) refuse(node, `\`${name}\` is a function. Call it, as in \`${name}(…)\`.`);
    const near = offerName(name, [...Object.keys(this.bindings), ...values.keys()]);
    return refuse(node, `\`${name}\` has no value.${near || ' Bind it, or put a colour in quotes.'}`);
  }

  #unary(node: Syntax.UnaryExpression): unknown {
    if (node.operator === '!') return build(node, not, this.#truth(node.argument));
    if (node.operator === '+') return this.value(node.argument);
    if (node.operator !== '-') refuse(node, `A line has no operator \`${node.operator}\`.`);
    return this.#negated(node.argument);
  }

  #negated(node: Syntax.Node): unknown {
    const value = this.value(node);
    return typeof value === 'number' ? 0 - value : build(node, negate, value);
  }

  #arithmetic(node: Pair): unknown {
    const builder = ARITHMETIC[node.operator];
    if (!builder) {
      const start = this.line.indexOf(node.operator, node.left.end ?? 0);
      const reason = node.operator === '^' ? '`^` is not a power. Write `**`, as in `x ** 2`.' : undefined;
      return refuse({ ...node, start }, reason ?? `A line has no operator \`${node.operator}\`.`);
    }
    // A run of sums or of products becomes one function of many operands, so its length adds no depth.
    const kin = [['+', '-'], ['*']].find((symbols) => symbols.includes(node.operator)) ?? [];
    const run = [node];
    for (let { left } = node; isPair(left) && kin.includes(left.operator); { left } = left) run.push(left);
    const first = this.value(run.reverse()[0].left);
    if (run.length === 1) return build(node, builder, first, this.value(node.right));
    const others = run.map(({ operator, right }) =>
      operator === '-' ? this.#negated(right) : this.value(right),
    );
    return build(node, node.operator === '*' ? multiply : add, first, ...others);
  }

  #condition(node: Pair): unknown {
    const { type, left, right, operator } = node;
    if (type === 'BinaryExpression' && left.type === type && isCondition(left) && !left.extra?.parenthesized)
      refuse(node, "Comparisons don't chain. Write `a < b && b < c`.");
    const sides = [left, right].map((side) =>
      type === 'LogicalExpression' ? this.#truth(side) : this.#number(side),
    );
    return build(node, CONDITIONS[operator] as Builder, ...sides);
  }

  #truth(node: Syntax.Node): unknown {
    return isCondition(node) ? this.value(node) : build(node, truthOf, this.#number(node));
  }

  #number(node: Syntax.Node): Scalar {
    const value = this.value(node);
    return kindOf(value) === 'number' ? (value as Scalar) : refuse(node, 'This must be a number.');
  }

  #call(node: Syntax.CallExpression): unknown {
    const { functions } = builtIns();
    const name =
      nameOf(node.callee) ?? refuse(node, 'Only a function can be called. To multiply, write `*`.');
    const builder =
      functions.get(name) ??
      refuse(node, `There is no function \`${name}\`.${offerName(name, [...functions.keys()])}`);
    const { length } = node.arguments;
    if (Object.hasOwn(SHORTHANDS, name) && length !== builder.length)
      refuse(
        node,
        `${name} takes ${builder.length === 1 ? '1 operand' : '2 operands'}, but is given ${length}.`,
      );
    const operands = node.arguments.map((operand, at) => {
      if (operand.type === 'ObjectExpression') return this.#options(operand);
      return at === 0 && TAKE_A_FIELD.includes(name) ? this.#valueOrField(operand) : this.value(operand);
    });
    return build(node, builder, ...operands);
  }

  #options({ properties }: Syntax.ObjectExpression): object {
    return Object.fromEntries(
      properties.map((property) => {
        if (property.type !== 'ObjectProperty' || property.computed)
          return refuse(property, 'Write each option as `name: value`.');
        const { key, value } = property;
        return [key.type === 'Identifier' ? key.name : this.value(key), this.value(value)];
      }),
    );
  }
}
