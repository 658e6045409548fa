import {
  type Call,
  type Expression,
  type Kernel,
  literal,
  type Operation,
  type Operator,
  operation,
  type Statement,
  vector,
} from '@isofield/field/internal/graph';
import { substitute } from '../ir/expressions.ts';
import { findKernel, partsOf } from '../ir/traversal.ts';
import { type Activity, DIRECTIONS } from './activity.ts';
import { choose, isZero } from './algebra.ts';
import { type Dual, linearRules, rules } from './rules.ts';
import { constant, type Tape, widen } from './tape.ts';

/** None of these can fail in a shader compiler when an inlined argument makes them constant. */
const INLINED = new Set<Operator>(['add', 'subtract', 'multiply', 'negate', 'abs', 'min', 'max', 'floor']);

const activityOfDual = ({ tangents }: Dual): Activity =>
  tangents.reduce((all, tangent, direction) => (isZero(tangent) ? all : all | (1 << direction)), 0);

/** Differentiates a scalar expression, pushing the locals that it needs. */
export function derive(tape: Tape, expression: Expression): Dual {
  const activity = tape.activityOf(expression);
  if (activity === 0) return constant(expression);
  if (expression.kind === 'operation') return deriveOperation(tape, expression);
  if (expression.kind === 'member') {
    return tape.unpack(
      expression.name,
      tape.widened.get(expression.name) as number,
      expression.index,
      activity,
    );
  }
  if (expression.kind === 'variable') {
    return { value: expression, tangents: tape.tangents.get(expression.name) as Expression[] };
  }
  const call = expression as Call;
  const callee = findKernel(tape.derivation.kernels, call.kernel);
  const formula = simpleFormula(callee);
  if (formula) return derive(tape, substitute(formula, bindArguments(tape, callee, call)));
  const result = tape.declare(tape.fresh(`${call.kernel}Result`, 3), deriveWide(tape, call));
  return tape.unpack(result.name, 1, 0, activity);
}

/** Differentiates an expression of any float type into one widened vector. */
export function deriveWide(tape: Tape, expression: Expression): Expression {
  const { type } = expression;
  const activity = tape.activityOf(expression);
  if (expression.kind === 'call' && activity !== 0) {
    const callee = findKernel(tape.derivation.kernels, expression.kernel);
    if (!simpleFormula(callee)) {
      const matters = tape.derivation.influence(callee.name);
      const duals = expression.operands.map((operand, index) =>
        matters[index] ? derive(tape, operand) : constant(operand),
      );
      const kernel = tape.derivation.specialise(callee, duals.map(activityOfDual));
      const tangents = DIRECTIONS.flatMap((direction) => duals.map((dual) => dual.tangents[direction]));
      const operands = [...duals.map(({ value }) => value), ...tangents.filter((one) => !isZero(one))];
      return { kind: 'call', type: widen(type), kernel, operands };
    }
  }
  if (expression.kind === 'variable' && tape.widened.has(expression.name))
    return { ...expression, type: widen(type) };
  let duals: Dual[];
  if (typeof type !== 'number') {
    duals = [derive(tape, expression)];
  } else if (expression.kind === 'vector') {
    duals = expression.operands.map((operand) => derive(tape, operand));
  } else {
    const { name } = tape.declare(tape.fresh('fixed', type), expression);
    duals = Array.from({ length: type }, (_, index) => tape.unpack(name, type, index, 0));
  }
  const tangents = DIRECTIONS.flatMap((direction) => duals.map((dual) => dual.tangents[direction]));
  return vector([...duals.map(({ value }) => value), ...tangents]);
}

/** The body of a kernel such as `clamp`, which is cheaper written in place, where its tangents can fold. */
function simpleFormula({ body: [statement] }: Kernel): Expression | undefined {
  if (statement.kind !== 'return') return undefined;
  const isSimple = (part: Expression) =>
    part.kind === 'operation' ? INLINED.has(part.operator) : !('operands' in part);
  return partsOf(statement.value).every(isSimple) ? statement.value : undefined;
}

function bindArguments(tape: Tape, callee: Kernel, call: Call): Map<string, Expression> {
  return new Map(
    callee.parameters.map(({ name }, index) => {
      const operand = call.operands[index];
      if (!('operands' in operand)) return [name, operand];
      const dual = derive(tape, operand);
      const local = tape.declare(tape.fresh(name, operand.type), dual.value);
      tape.activity.set(local.name, activityOfDual(dual));
      tape.tangents.set(
        local.name,
        dual.tangents.map((tangent) => tape.keep(tangent, 'tangent')),
      );
      return [name, local];
    }),
  );
}

function deriveOperation(tape: Tape, expression: Operation): Dual {
  const { operator, operands } = expression;
  if (operator === 'choose') return deriveChoice(tape, operands);
  if (operator === 'hypot' && operands.length > 2) {
    return derive(
      tape,
      operands.reduce((a, b) => operation('hypot', a, b)),
    );
  }
  const duals = operands.map((operand) => derive(tape, operand));
  const [a, b = constant(literal(0))] = duals;
  const plain = operation(operator, ...duals.map(({ value }) => value));
  const tangents = linearRules[operator]?.(a, b);
  if (tangents) return { value: plain, tangents };
  const rule = rules[operator];
  if (!rule || duals.every((dual) => activityOfDual(dual) === 0)) return constant(plain);
  const stored = (dual: Dual) => ({ ...dual, value: tape.keep(dual.value, 'term') });
  return rule(stored(a), stored(b), tape.keep);
}

function deriveChoice(tape: Tape, [test, ...sides]: Expression[]): Dual {
  const condition = tape.keep(test, 'condition');
  const branches = sides.map((side) => tape.record(() => derive(tape, side)));
  const [whenTrue, whenFalse] = branches.map(([, dual]) => dual);
  if (branches.every(([block]) => block.length === 0)) {
    return {
      value: choose(condition, whenTrue.value, whenFalse.value),
      tangents: whenTrue.tangents.map((tangent, i) => choose(condition, tangent, whenFalse.tangents[i])),
    };
  }
  const chosen = tape.declare(tape.fresh('chosen', 3), undefined, true);
  const [consequent, alternate] = branches.map(([block, { value, tangents }]): Statement[] => [
    ...block,
    { kind: 'assign', target: chosen, value: vector([value, ...tangents]) },
  ]);
  tape.push({ kind: 'if', condition, consequent, alternate });
  return tape.unpack(chosen.name, 1, 0, activityOfDual(whenTrue) | activityOfDual(whenFalse));
}
