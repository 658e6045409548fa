// A *tape* is some numbers' structure, with their data taken out: a list of steps, each of which reads earlier steps,
// inputs and arguments. Two ellipses of different sizes have the same tape, and so run the same code.

import type { Argument } from '../graph/argument.ts';
import { varies } from '../graph/argument.ts';
import { Identities } from '../graph/identities.ts';
import type { Operator } from '../graph/operators.ts';
import { MAX_FIELD_INPUTS } from '../graph/place.ts';
import type { ShapeDefinition } from '../tree/definition.ts';
import type { Body } from '../tree/node.ts';
import { type Program, programOfFormula, programOfShape } from './built-ins.ts';
import { operandsOf, type Part, partsInOrder } from './parts.ts';

/** A constant, or a name: `x`, `y`, `cellX`, `cellY`, or a numbered field (`field1`), argument (`k1`) or step (`v1`). */
export type Slot = number | string;

export interface Step {
  readonly name: string;
  readonly does: Operator | Program;
  readonly operands: readonly Slot[];
}

export interface Tape {
  readonly steps: readonly Step[];
  readonly results: readonly Slot[];
  readonly readsCell: boolean;
  readonly fields: readonly Body[];
  readonly args: readonly Argument[];
}

export interface TapeOptions {
  /** The first of the fields, whether the numbers read it or not. */
  readonly base?: Body;
  /** Gives a field to read in the place of some parts. */
  readonly standIn?: (part: Part) => Body | undefined;
}

/** Every leaf of a scene has room for as many arguments as any has. So a longer list of constants stays in the code. */
const MOST_CONSTANTS = 24;
const MAX_ARGUMENTS = 256;

const INPUT_NAMES = { position: ['x', 'y'], cell: ['cellX', 'cellY'] };

export const headOf = ({ does }: Pick<Step, 'does'>): string =>
  typeof does === 'string' ? does : does[does.length - 1].name;

export function record(numbers: readonly Argument[], options: TapeOptions = {}): Tape {
  const standIns = new Map<Part, Body>();
  const parts = partsInOrder(numbers, (part) => {
    const field = options.standIn?.(part);
    if (field) standIns.set(part, field);
    return field ? [] : operandsOf(part);
  });
  const write = (isData: boolean) => writeTape(numbers, parts, standIns, options.base, isData);
  let tape = write(true);
  if (tape.args.length > MOST_CONSTANTS) tape = write(false);
  if (tape.args.length > MAX_ARGUMENTS) {
    throw new RangeError(
      `formula: ${tape.args.length} numbers that follow parameters are past the limit of ${MAX_ARGUMENTS} for one value. Split it with min or max`,
    );
  }
  if (tape.fields.length > MAX_FIELD_INPUTS) {
    throw new RangeError(
      `formula: ${tape.fields.length} fields are past the limit of ${MAX_FIELD_INPUTS} that one value may read. A fieldNormal counts as 4. Join some with union, or with formula`,
    );
  }
  return tape;
}

/** With `isData`, each use of a constant is an argument of its own, so that values which happen to be equal change nothing. */
function writeTape(
  numbers: readonly Argument[],
  parts: readonly Part[],
  standIns: ReadonlyMap<Part, Body>,
  base: Body | undefined,
  isData: boolean,
): Tape {
  const [steps, args, fields]: [Step[], Argument[], Body[]] = [[], [], base ? [base] : []];
  const identities = new Identities();
  const names = new Map<Argument, string>();
  /** By their spelling, so that parts which are built alike are worked out once. */
  const known = new Map<string | number, string>();
  let readsCell = false;

  function slotOf(operand: Argument, mayBeData: boolean): Slot {
    if (varies(operand)) return names.get(operand) as string;
    if (isData && (mayBeData || typeof operand !== 'number')) return `k${args.push(operand)}`;
    if (typeof operand === 'number') return operand;
    return once(identities.of(operand), () => `k${args.push(operand)}`);
  }

  function once(key: string | number, make: () => string): string {
    if (!known.has(key)) known.set(key, make());
    return known.get(key) as string;
  }

  const nameOfField = (field: Body) => `field${fields.indexOf(field) + 1 || fields.push(field)}`;

  function nameOf(part: Part): string {
    const standIn = standIns.get(part);
    if (standIn) return nameOfField(standIn);
    if (part.kind === 'place') {
      readsCell ||= part.source === 'cell';
      return typeof part.source === 'string'
        ? INPUT_NAMES[part.source][part.axis]
        : nameOfField(part.source as Body);
    }
    const isCall = part.kind === 'call';
    const does = !isCall
      ? part.operator
      : part.shape
        ? programOfShape(part.shape as ShapeDefinition)
        : programOfFormula(part.kernel);
    const spelling = part.operands.map((operand) => names.get(operand) ?? identities.of(operand));
    return once(`${headOf({ does })} ${spelling}`, () => {
      // A bare operator comes from this package, and its constants are the ends of a range or the like.
      const operands = part.operands.map((operand) => slotOf(operand, isCall));
      const name = `v${steps.length + 1}`;
      steps.push({ name, does, operands });
      return name;
    });
  }

  for (const part of parts) names.set(part, nameOf(part));
  const results = numbers.map((number) => slotOf(number, true));
  return { steps, results, readsCell, fields, args };
}
