import type * as Syntax from '@babel/types';
import {
  type Expression,
  literal,
  mathFunctions,
  type Operator,
  operation,
  type ScalarType,
} from '@isofield/field/internal/graph';
import { asStandardFunction } from '../ir/standard-functions.ts';
import { describeSyntax } from './annotations.ts';
import { checkRange, convert, isUnsigned } from './conversions.ts';
import type { ParsedKernel, Scope } from './scope.ts';
import { readMember } from './vectors.ts';

type Symbols = Partial<Record<string, Operator>>;

const ARITHMETIC: Symbols = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
  '%': 'remainder',
  '**': 'pow',
};
const WRAPPING: Symbols = { '+': 'wrappingAdd', '-': 'wrappingSubtract' };
const BITWISE: Symbols = {
  '&': 'bitAnd',
  '|': 'bitOr',
  '^': 'bitXor',
  '<<': 'shiftLeft',
  '>>>': 'shiftRight',
};
const LOGICAL: Symbols = { '&&': 'and', '||': 'or' };
const ORDER: Symbols = { '<': 'less', '<=': 'lessOrEqual', '>': 'greater', '>=': 'greaterOrEqual' };
const EQUALITY: Symbols = { '===': 'equal', '==': 'equal', '!==': 'notEqual', '!=': 'notEqual' };
export const MATH_CONSTANTS = ['PI', 'E', 'SQRT2', 'SQRT1_2', 'LN2', 'LN10', 'LOG2E', 'LOG10E'] as const;

/** Reads an expression as the given type. */
export function readAs(scope: Scope, node: Syntax.Node, type: ScalarType): Expression {
  return convert(scope, node, readExpression(scope, node, type), type);
}

/** Reads an expression as the type it has by itself. `wanted` only decides whether sums of integers wrap around. */
export function readExpression(scope: Scope, node: Syntax.Node, wanted?: ScalarType): Expression {
  return checkRange(scope, node, readUnchecked(scope, node, wanted));
}

function readUnchecked(scope: Scope, node: Syntax.Node, wanted?: ScalarType): Expression {
  switch (node.type) {
    case 'NumericLiteral':
      return literal(node.value);
    case 'BooleanLiteral':
      return literal(Number(node.value), 'bool');
    case 'Identifier':
      return readName(scope, node);
    case 'MemberExpression': {
      const property = mathProperty(scope, node);
      if (!property) return readMember(scope, node);
      const name = MATH_CONSTANTS.find((constant) => constant === property);
      return name
        ? { ...literal(Math[name]), name }
        : scope.refuse(node, `Math.${property} is not a constant.`);
    }
    case 'UnaryExpression':
      return readUnary(scope, node);
    case 'BinaryExpression':
    case 'LogicalExpression':
      return readBinary(scope, node, node.operator, wanted);
    case 'ConditionalExpression':
      return readConditional(scope, node, wanted);
    case 'CallExpression': {
      const property = mathProperty(scope, node.callee);
      if (property) return readMathCall(scope, node, property);
      const call = readKernelCall(scope, node);
      if (typeof call.type !== 'number') return call;
      return scope.refuse(node, 'This kernel writes to `out`, so its call must be a statement of its own.');
    }
    case 'TSAsExpression':
      return readExpression(scope, node.expression, wanted);
    default:
      return scope.refuse(node, `${describeSyntax(node)} is outside the kernel subset.`);
  }
}

function readName(scope: Scope, node: Syntax.Identifier): Expression {
  const local = scope.local(node)?.variable;
  if (local && typeof local.type !== 'number') return local;
  if (local) return scope.refuse(node, `Use one member of a vector at a time, as in \`${node.name}[0]\`.`);
  if (node.name === 'Infinity' || node.name === 'NaN') {
    return scope.refuse(node, `Shaders have no ${node.name}. Use a large finite number.`);
  }
  const declaration = scope.topLevel(node);
  if (declaration.kind === 'function') return scope.refuse(node, `\`${node.name}\` can only be called.`);
  return scope.program.constant(declaration, scope, node);
}

function readUnary(scope: Scope, node: Syntax.UnaryExpression): Expression {
  if (node.operator === '!') return operation('not', readAs(scope, node.argument, 'bool'));
  if (node.operator === '+') return readAs(scope, node.argument, 'float');
  if (node.operator !== '-') return scope.refuse(node, `\`${node.operator}\` is outside the kernel subset.`);
  if (node.argument.type === 'NumericLiteral') return literal(-node.argument.value);
  return operation('negate', readAs(scope, node.argument, 'float'));
}

/** Reads `left symbol right`, which may be the two sides of a compound assignment. */
export function readBinary(
  scope: Scope,
  node: Syntax.Node & { left: Syntax.Node; right: Syntax.Node },
  symbol: string,
  wanted?: ScalarType,
): Expression {
  const wrapping = wanted === 'uint' ? WRAPPING[symbol] : undefined;
  const sides = [node.left, node.right];
  const operands = sides.map((side) =>
    readExpression(scope, side, BITWISE[symbol] || wrapping ? 'uint' : undefined),
  );
  const apply = (operator: Operator, type: ScalarType) =>
    operation(operator, ...operands.map((operand, side) => convert(scope, sides[side], operand, type)));
  const hasBits = operands.some(({ type }) => type === 'uint');

  if (wrapping && hasBits) {
    if (operands.every((operand) => operand.type === 'uint' || Number.isInteger(scope.valueOf(operand)))) {
      return apply(wrapping, 'uint');
    }
    return scope.refuse(
      node,
      'This adds a U32 and a number. Write `| 0` after the number to make it an integer.',
    );
  }
  const comparison = ORDER[symbol] ?? EQUALITY[symbol];
  if (comparison) {
    if (EQUALITY[symbol] && operands[0].type === 'bool') return apply(comparison, 'bool');
    // As floats, neighbouring integers above 2²⁴ would be equal.
    const exact = operands.every((operand) => {
      const value = scope.valueOf(operand);
      return operand.type === 'uint' ? isUnsigned(scope, operand) : value === (value ?? 0) >>> 0;
    });
    return apply(comparison, hasBits && exact ? 'uint' : 'float');
  }
  if ((symbol === '/' || symbol === '%') && scope.valueOf(operands[1]) === 0) {
    return scope.refuse(node.right, 'This divides by zero.');
  }
  if (ARITHMETIC[symbol]) return apply(ARITHMETIC[symbol], 'float');
  if (BITWISE[symbol]) return apply(BITWISE[symbol], 'uint');
  if (LOGICAL[symbol]) return apply(LOGICAL[symbol], 'bool');
  return scope.refuse(
    node,
    `\`${symbol}\` is outside the kernel subset.${symbol === '>>' ? ' Use `>>>`.' : ''}`,
  );
}

function readConditional(scope: Scope, node: Syntax.ConditionalExpression, wanted?: ScalarType): Expression {
  const condition = readAs(scope, node.test, 'bool');
  const branches = [node.consequent, node.alternate];
  const values = branches.map((branch) => readExpression(scope, branch, wanted));
  const type = wanted ?? (values[0].type === values[1].type ? (values[0].type as ScalarType) : 'float');
  return operation(
    'choose',
    condition,
    ...values.map((value, side) => convert(scope, branches[side], value, type)),
  );
}

function mathProperty(scope: Scope, node: Syntax.Node): string | undefined {
  if (node.type !== 'MemberExpression' || node.computed || node.property.type !== 'Identifier')
    return undefined;
  const { object } = node;
  return object.type === 'Identifier' && object.name === 'Math' && !scope.local(object)
    ? node.property.name
    : undefined;
}

function checkCount(
  scope: Scope,
  node: Syntax.CallExpression,
  name: string,
  least: number,
  most = least,
): void {
  const given = node.arguments.length;
  if (given >= least && given <= most) return;
  const range = most === least ? least : most === Infinity ? `${least} or more` : `${least} to ${most}`;
  scope.refuse(node, `${name} takes ${range} argument${most === 1 ? '' : 's'}, not ${given}.`);
}

function readMathCall(scope: Scope, node: Syntax.CallExpression, name: string): Expression {
  const operands = (type: ScalarType, least: number, most?: number) => {
    checkCount(scope, node, `Math.${name}`, least, most);
    return node.arguments.map((argument) => readAs(scope, argument, type));
  };
  if (name === 'imul') return operation('wrappingMultiply', ...operands('uint', 2));
  if (name === 'hypot') return operation(name, ...operands('float', 2, 4));
  if (name === 'min' || name === 'max')
    return operands('float', 2, Infinity).reduce((a, b) => operation(name, a, b));
  if (!Object.hasOwn(mathFunctions, name)) {
    const known = [...Object.keys(mathFunctions), 'imul'].join(', ');
    return scope.refuse(node, `Math.${name} is outside the kernel subset, which has ${known}.`);
  }
  const operator = name as keyof typeof mathFunctions;
  return operation(operator, ...operands('float', mathFunctions[operator].length));
}

function readCallee(scope: Scope, node: Syntax.Node): ParsedKernel {
  const declaration = node.type === 'Identifier' && !scope.local(node) ? scope.topLevel(node) : undefined;
  if (declaration?.kind === 'function') return scope.program.kernel(declaration, scope, node);
  return scope.refuse(node, 'A kernel can call only Math functions and top-level function declarations.');
}

/** Reads a call of another kernel. Its `out` argument, if it has one, is left to the caller. */
export function readKernelCall(scope: Scope, node: Syntax.CallExpression): Expression {
  const callee = readCallee(scope, node.callee);
  const { name, parameters, result } = callee.kernel;
  checkCount(scope, node, name, parameters.length + (typeof result === 'number' ? 1 : 0));
  scope.calls.push({ callee, node });
  const operands = parameters.map(({ type }, index) => readAs(scope, node.arguments[index], type));
  // As an operator it has a slope at (0, 0), which the square root of a sum of squares lacks.
  if (asStandardFunction([callee.kernel], name) === 'hypot') return operation('hypot', ...operands);
  return { kind: 'call', type: result, kernel: name, operands };
}
