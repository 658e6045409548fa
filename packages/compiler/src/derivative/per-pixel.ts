// A renderer knows how each input of a compiled value changes from one pixel to the next. These kernels take each input
// as three numbers: its value, its change to the right and its change downward. The arguments follow.
import {
  callKernel,
  type Expression,
  isPerPixel,
  type Kernel,
  literal,
  membersOf,
  operation as op,
  type PlaceCode,
  type Statement,
  type Variable,
  variable,
} from '@isofield/field/internal/graph';
import { expressionsIn, withCallees } from '../ir/traversal.ts';
import { differentiate } from './differentiate.ts';

const last = (kernels: readonly Kernel[]) => kernels[kernels.length - 1];
const toParameters = (names: readonly string[]) => names.map((name) => ({ name, type: 'float' as const }));
const toVariables = (names: readonly string[]) => names.map((name) => variable(name));
const changesOf = (name: string) => [`${name}Right`, `${name}Down`];

/** The names of a kernel's parameters, with the changes of each of the first `inputs` after it. */
const withChanges = ({ parameters }: Kernel, inputs: number) =>
  parameters.flatMap(({ name }, at) => (at < inputs ? [name, ...changesOf(name)] : name));

/** Adds the derivative of the last kernel as its inputs move with the pixel, and gives a call of that. */
function addDerivative(kernels: readonly Kernel[], inputs: number): { kernels: Kernel[]; call: Expression } {
  const kernel = last(kernels);
  const names = withChanges(kernel, inputs);
  const steps = ['right', 'down'];
  const moved = kernel.parameters.map(({ name }, at) =>
    (at < inputs ? changesOf(name) : []).reduce<Expression>(
      (sum, change, axis) => op('add', sum, op('multiply', variable(steps[axis]), variable(change))),
      variable(name),
    ),
  );
  const nearby: Kernel = {
    ...kernel,
    name: `${kernel.name} nearby`,
    parameters: toParameters([...steps, ...names]),
    body: [{ kind: 'return', value: callKernel(kernel, moved) }],
  };
  const derivative = differentiate([...kernels, nearby], nearby.name).kernels;
  return {
    kernels: derivative,
    call: callKernel(last(derivative), [literal(0), literal(0), ...toVariables(names)]),
  };
}

/** The program of a field: its last kernel gives the value, its change to the right and its change downward. */
export function dualProgram({ program, inputs }: PlaceCode): Kernel[] {
  const main = last(program);
  const { kernels, call } = addDerivative(program, inputs);
  const parameters = toParameters(withChanges(main, inputs));
  const dual: Kernel = {
    ...main,
    name: `${main.name} per pixel`,
    parameters,
    result: 3,
    body: [{ kind: 'return', value: call }],
  };
  return withCallees([...kernels, dual], [dual.name]);
}

/** Those of some declarations that a value needs. */
function neededFor(value: Expression, declarations: readonly Statement[]): Statement[] {
  const body: Statement[] = [{ kind: 'return', value }];
  const used = new Set<unknown>();
  const note = (statement: Statement) => {
    for (const part of expressionsIn([statement])) if (part.kind === 'variable') used.add(part.name);
  };
  note(body[0]);
  for (const statement of declarations.toReversed()) {
    if (statement.kind !== 'declare' || !used.has(statement.variable.name)) continue;
    note(statement);
    body.push(statement);
  }
  return body.reverse();
}

/** The program of some paint, in which each `perPixel` is the true change of its operand across a pixel. */
export function paintProgram({ program, inputs }: PlaceCode): Kernel[] {
  const main = last(program);
  let kernels = program.slice(0, -1);
  const body: Statement[] = [];
  const plain: Statement[] = [];
  /** A later derivative takes the earlier ones as fixed. */
  const changes: string[] = [];
  /** By their operands, since both axes of one slope come from one derivative. */
  const duals = new Map<string, Variable>();

  function dualOf(value: Expression, name: string): Variable {
    const operand: Kernel = {
      ...main,
      name: `${main.name} ${name}`,
      parameters: [...main.parameters, ...toParameters(changes)],
      result: 'float',
      body: neededFor(value, plain),
    };
    const derivative = addDerivative([...kernels, operand], inputs);
    const dual = variable(`${name}Dual`, 3);
    kernels = derivative.kernels;
    body.push({ kind: 'declare', variable: dual, mutable: false, value: derivative.call });
    return dual;
  }

  for (const statement of main.body) {
    const value = statement.kind === 'declare' ? statement.value : undefined;
    if (statement.kind !== 'declare' || value?.kind !== 'call' || !isPerPixel(value.kernel)) {
      body.push(statement);
      plain.push(statement);
      continue;
    }
    const { name } = statement.variable;
    const [operand, axis] = value.operands;
    const key = JSON.stringify(operand);
    const dual = duals.get(key) ?? dualOf(operand, name);
    duals.set(key, dual);
    const [, right, down] = membersOf(dual);
    const change = axis ? op('choose', op('equal', axis, literal(0)), right, down) : op('hypot', right, down);
    body.push({ ...statement, value: change });
    changes.push(name);
  }
  const paint: Kernel = {
    ...main,
    name: `${main.name} paint`,
    parameters: toParameters(withChanges(main, inputs)),
    body,
  };
  return withCallees([...kernels, paint], [paint.name]);
}
