import type { ScalarType } from '../graph/kernel.ts';
import { givesUint, type Operator, operators } from '../graph/operators.ts';

const twoOf = (...types: ScalarType[]) => types.map((type) => [type, type]);

/** The lists of operand types that an operator accepts. */
export function operandTypes(operator: Operator): ScalarType[][] {
  switch (operator) {
    case 'hypot':
      return [2, 3, 4].map((length) => Array(length).fill('float'));
    case 'less':
    case 'lessOrEqual':
    case 'greater':
    case 'greaterOrEqual':
      return twoOf('float', 'uint');
    case 'equal':
    case 'notEqual':
      return twoOf('float', 'uint', 'bool');
    case 'choose':
      return twoOf('float', 'uint', 'bool').map((sides) => ['bool', ...sides]);
    case 'and':
    case 'or':
      return twoOf('bool');
    case 'not':
      return [['bool']];
    case 'toUint':
      return [['float']];
    case 'toFloat':
      return [['uint']];
    default:
      return [Array(operators[operator].length).fill(givesUint(operator) ? 'uint' : 'float')];
  }
}
