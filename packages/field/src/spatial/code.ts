// Writes a tape as a kernel.
import { callKernel, literal, operation, variable, vector } from '../graph/build.ts';
import type { Expression, Kernel, Statement } from '../graph/kernel.ts';
import { isPerPixel, type PlaceCode } from '../graph/place.ts';
import { soleOperator } from '../graph/sole-operator.ts';
import { degreeOf, held, type Sized, sizeStep } from './sizes.ts';
import { headOf, type Slot, type Step, type Tape } from './tape.ts';

/** By their structure. One goes when nothing uses it. */
const codes = /* @__PURE__ */ new Map<string, WeakRef<PlaceCode>>();
const forgetter = /* @__PURE__ */ new FinalizationRegistry<string>((key) => {
  if (!codes.get(key)?.deref()) codes.delete(key);
});

/** The code of a tape, which is the same object for all tapes of one structure. */
export function codeOf(tape: Tape): PlaceCode {
  const { steps, results, readsCell, fields, args } = tape;
  const key = `${readsCell} ${fields.length} ${args.length} ${results};${steps.map((step) => `${headOf(step)} ${step.operands}`).join(';')}`;
  let code = codes.get(key)?.deref();
  if (!code) {
    code = writeCode(tape);
    codes.set(key, new WeakRef(code));
    forgetter.register(code, key);
  }
  return code;
}

/** A value that is used once is written where it is used, until it is nested this deep. */
const DEEPEST = 4;

/** A step's value, and how deep its expression is nested. */
interface Value extends Sized {
  readonly depth: number;
}

function apply(step: Step, given: readonly Value[]): Value {
  const { does } = step;
  const { operands, degree } = sizeStep(headOf(step), given);
  const expressions = operands.map(({ expression }) => expression);
  const kernel = typeof does === 'string' ? undefined : does[does.length - 1];
  const operator = kernel ? soleOperator(kernel) : (does as Exclude<Step['does'], object>);
  return {
    expression: operator ? operation(operator, ...expressions) : callKernel(kernel as Kernel, expressions),
    depth: 1 + Math.max(...given.map(({ depth }) => depth)),
    degree,
  };
}

function writeCode({ steps, results, readsCell, fields, args }: Tape): PlaceCode {
  const inputs = [
    'x',
    'y',
    ...(readsCell ? ['cellX', 'cellY'] : []),
    ...fields.map((_, at) => `field${at + 1}`),
  ];
  const parameters = [...inputs, ...args.map((_, at) => `k${at + 1}`)].map((name, at) => ({
    name,
    type: 'float' as const,
    ...(at < 2 && { vector: 'p' }),
  }));
  const uses = countUses(steps, results);
  const values = new Map<Slot, Value>();
  const read = (slot: Slot): Value => {
    if (values.has(slot)) return values.get(slot) as Value;
    let expression: Expression = typeof slot === 'number' ? literal(slot) : variable(slot);
    // A renderer may pass the cell on through a scale and back.
    if (slot === 'cellX' || slot === 'cellY') expression = operation('round', expression);
    return { expression, depth: 0, degree: typeof slot === 'number' ? degreeOf(slot) : 1 };
  };
  const body: Statement[] = [];
  const callees = new Set<Kernel>();
  for (const step of steps) {
    const { name, does } = step;
    if (!uses.has(name)) continue;
    let value = apply(step, step.operands.map(read));
    if (value.expression.kind === 'call') for (const kernel of does as readonly Kernel[]) callees.add(kernel);
    // One clamp here saves one at each use.
    if (uses.get(name) !== 1) value = { ...value, ...held(value) };
    // A range's `max` stays with its `min`. The compiler looks for each `perPixel` in a statement of its own.
    const isLong = value.depth >= DEEPEST && step.does !== 'max';
    if (uses.get(name) !== 1 || isLong || isPerPixel(headOf(step))) {
      body.push({ kind: 'declare', variable: variable(name), mutable: false, value: value.expression });
      value = { ...value, expression: variable(name), depth: 0 };
    }
    values.set(name, value);
  }
  const members = results.map((slot) => held(read(slot)).expression);
  const value = members.length > 1 ? vector(members) : members[0];
  body.push({ kind: 'return', value });
  const main: Kernel = { name: 'formula', doc: '', exported: false, parameters, result: value.type, body };
  return { program: [...callees, main], inputs: inputs.length, args: args.length };
}

/** How often each slot is read on the way to the results. */
function countUses(steps: readonly Step[], results: readonly Slot[]): Map<Slot, number> {
  const uses = new Map<Slot, number>();
  const count = (slot: Slot) => uses.set(slot, (uses.get(slot) ?? 0) + 1);
  results.forEach(count);
  for (const { name, operands } of steps.toReversed()) if (uses.has(name)) operands.forEach(count);
  return uses;
}
