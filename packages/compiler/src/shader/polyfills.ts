// Functions that give JavaScript's result where a shader language's own differs or is undefined.
import {
  type Expression,
  type Kernel,
  literal,
  type Operator,
  operation as op,
  type Statement,
  type Variable,
  variable,
} from '@isofield/field/internal/graph';
import { native } from './dialect.ts';

/** Stands in for a power of 2 whose base is too long to write twice. No name from source has a space in it. */
export const SQUARED = ' squared';

/** Stands in for `a !== a`. */
export const IS_NAN = ' isNotANumber';

const BY_OPERATOR: Partial<Record<Operator, string>> = {
  remainder: ' safeRemainder',
  round: ' roundHalfUp',
  pow: ' signedPow',
  cbrt: ' cubeRoot',
  atan2: ' safeAtan2',
  toUint: ' wrapToU32',
};

export const polyfillFor = (operator: Operator): string | undefined => BY_OPERATOR[operator];

interface Steps {
  define(name: string, value: Expression): Variable;
  returnIf(condition: Expression, value: Expression): void;
}

function polyfill(
  name: string | undefined,
  names: string[],
  doc: string,
  write: (steps: Steps, ...parameters: Variable[]) => Expression,
): Kernel {
  const body: Statement[] = [];
  const steps: Steps = {
    define(local, value) {
      body.push({ kind: 'declare', variable: variable(local, value.type), mutable: false, value });
      return variable(local, value.type);
    },
    returnIf(condition, value) {
      body.push({ kind: 'if', condition, consequent: [{ kind: 'return', value }], alternate: [] });
    },
  };
  const value = write(steps, ...names.map((parameter) => variable(parameter)));
  body.push({ kind: 'return', value });
  const parameters = names.map((parameter) => ({ name: parameter, type: 'float' as const }));
  return { name: name as string, doc, exported: false, parameters, result: value.type, body };
}

export function listPolyfills(): Kernel[] {
  const zero = literal(0);
  const isNegative = (value: Expression) => op('less', value, zero);
  const negatedIf = (condition: Expression, value: Expression) =>
    op('choose', condition, op('negate', value), value);
  const bitsOf = (value: Expression) => native('bits', 'uint', value);
  const hasSignBit = (value: Expression) => op('greaterOrEqual', bitsOf(value), literal(2 ** 31, 'uint'));
  return [
    polyfill(
      BY_OPERATOR.remainder,
      ['dividend', 'divisor'],
      "A remainder with the dividend's sign. The built-in divides inexactly, so 6 % 3 may come out as 3.",
      ({ define }, dividend, divisor) => {
        const period = define('period', op('abs', divisor));
        const rough = define('rough', native('remainderOfPositives', 'float', op('abs', dividend), period));
        const lowered = op(
          'choose',
          op('greaterOrEqual', rough, period),
          op('subtract', rough, period),
          rough,
        );
        const rest = define('rest', op('choose', isNegative(rough), op('add', rough, period), lowered));
        return negatedIf(isNegative(dividend), rest);
      },
    ),
    polyfill(
      BY_OPERATOR.round,
      ['value'],
      'Rounds halves up, where the built-in may take them to the even neighbour.',
      ({ define }, value) => {
        const below = define('below', op('floor', value));
        const isPastHalf = op('greaterOrEqual', op('subtract', value, below), literal(0.5));
        return op('choose', isPastHalf, op('add', below, literal(1)), below);
      },
    ),
    polyfill(
      BY_OPERATOR.pow,
      ['base', 'exponent'],
      'A power whose base may be zero or, for a whole exponent, negative.',
      ({ define, returnIf }, base, exponent) => {
        returnIf(op('equal', base, zero), op('choose', op('equal', exponent, zero), literal(1), zero));
        const magnitude = define('magnitude', native('pow', 'float', op('abs', base), exponent));
        const half = literal(0.5);
        const isOdd = op('equal', native('fract', 'float', op('multiply', exponent, half)), half);
        return negatedIf(op('and', isNegative(base), define('isOdd', isOdd)), magnitude);
      },
    ),
    polyfill(
      BY_OPERATOR.cbrt,
      ['value'],
      "The cube root of a value of either sign. One step of Newton's method mends the error of pow.",
      ({ define, returnIf }, value) => {
        returnIf(op('equal', value, zero), zero);
        const root = native('pow', 'float', op('abs', value), op('divide', literal(1), literal(3)));
        const guess = define('guess', op('multiply', op('sign', value), root));
        const other = op('divide', value, op('multiply', guess, guess));
        return op('divide', op('add', op('multiply', literal(2), guess), other), literal(3));
      },
    ),
    polyfill(
      BY_OPERATOR.atan2,
      ['y', 'x'],
      'An atan2 that is defined on the axes and at the origin too.',
      ({ define, returnIf }, y, x) => {
        returnIf(op('and', op('notEqual', x, zero), op('notEqual', y, zero)), native('atan2', 'float', y, x));
        const level = op('choose', hasSignBit(x), literal(Math.PI), zero);
        const angle = define('angle', op('choose', op('notEqual', y, zero), literal(Math.PI / 2), level));
        return negatedIf(define('isAbove', hasSignBit(y)), angle);
      },
    ),
    polyfill(
      BY_OPERATOR.toUint,
      ['value'],
      "The low 32 bits of a value's whole part, where the built-in conversion may saturate.",
      ({ define }, value) => {
        const whole = define('whole', op('abs', op('trunc', value)));
        const high = op('multiply', op('floor', op('multiply', whole, literal(2 ** -32))), literal(2 ** 32));
        const low = define('low', native('toUint', 'uint', op('subtract', whole, high)));
        // Negated by its bits: a hash calls this dozens of times, and ANGLE makes a branch of each `?:`.
        const sign = define('isNegative', op('shiftRight', bitsOf(value), literal(31, 'uint')));
        return op('wrappingAdd', op('bitXor', low, op('wrappingSubtract', literal(0, 'uint'), sign)), sign);
      },
    ),
    polyfill(SQUARED, ['value'], '', (_, value) => op('multiply', value, value)),
    polyfill(
      IS_NAN,
      ['value'],
      'A compiler may assume that no float is NaN, so this tests its bits.',
      (_, value) =>
        op('greater', op('bitAnd', bitsOf(value), literal(0x7fffffff, 'uint')), literal(0x7f800000, 'uint')),
    ),
  ];
}
