// In an export, each component is a function whose arguments are its inputs. Its code is written from its body, filled
// in with a parameter for each input, which only that function has. A field, or a value that varies by place,
// can't be an argument. So it is built in, and each distinct set of those has functions of its own.

import { claimName } from '@isofield/compiler/internal/passes';
import type { Param } from '@isofield/field';
import type { Argument, Expression } from '@isofield/field/internal/graph';
import { placeOf } from '@isofield/field/internal/options';
import type { ComponentInfo, InputInfo } from '@isofield/scene';
import {
  type BoundUse,
  numbersOfInput,
  paramsOfInput,
  templateOf,
} from '@isofield/scene/internal/components';
import type { Block, Shader } from '../code/shader.ts';
import type { CallUse } from '../code/uses.ts';
import type { Scalars } from '../code/values.ts';
import { capitalize, toLabel, toStem } from '../names.ts';
import { costlyInputs } from './costly-inputs.ts';

const LONGEST_HELP = 200;

/** An input that is an argument. */
export interface Formal {
  readonly param: Param;
  /** Its name in the code, which no other function's argument has. */
  readonly variable: string;
  readonly width: number;
}

/** What the functions of components need of their shader. */
export interface Host extends Shader {
  /** Makes the parameters that stand for some inputs in one body. */
  declareInputs(inputs: readonly [name: string, input: InputInfo][]): Formal[];
  /** Takes note of a body before it is written. */
  survey(body: unknown): void;
  /** A number that no other object has. */
  numberOf(subject: unknown): number;
}

/** A component with some inputs built in. The others are arguments, and those have a formal. */
interface Variant {
  readonly component: ComponentInfo;
  /** What its functions are named after. It is capitalised, and no other variant has it. */
  readonly stem: string;
  readonly body: unknown;
  readonly formals: readonly (Formal | undefined)[];
}

/** What one use passes to its component's functions. */
export interface Call {
  readonly variant: Variant;
  readonly inputs: readonly (Formal & { readonly name: string; readonly numbers: readonly Argument[] })[];
}

export class ComponentFunctions {
  /** Whether any function takes an input as an argument. */
  hasArguments = false;
  readonly #stems = new Set<string>();

  constructor(
    private readonly shader: Host,
    /** Whether all inputs that never change are built in. That is the least code for one use. */
    private readonly buildsIn: boolean,
  ) {}

  /** With `fixesShapes`, the numbers and points that never change are built in too. */
  callOf({ component, values }: BoundUse, fixesShapes = false): Call {
    const { shader } = this;
    const inputs = Object.entries(component.inputs);
    const isRead = inputs.map(([, { holds }], at) => holds === 'field' || placeOf(values[at]) !== undefined);
    const numbers = inputs.map(([, input], at) => (isRead[at] ? [] : numbersOfInput(input, values[at])));
    const costly = shader.once(component, 'costly', () => costlyInputs(component));
    const builtIn = inputs.map(([name, { holds }], at) => {
      if (isRead[at]) return shader.numberOf(values[at]);
      const mayBuildIn = this.buildsIn || costly.has(name) || (fixesShapes && holds !== 'color');
      return mayBuildIn && paramsOfInput(values[at]).size === 0 ? numbers[at] : null;
    });
    const variant = shader.once(component, JSON.stringify(builtIn), (): Variant => {
      const declared = shader.declareInputs(inputs.filter((_, at) => builtIn[at] === null));
      this.hasArguments ||= declared.length > 0;
      const formals = builtIn.map((one) => (one === null ? declared.shift() : undefined));
      const body = templateOf(component).fill(formals.map((formal, at) => formal?.param ?? values[at]));
      shader.survey(body);
      const stem = claimName(capitalize(toStem(component.name, 'component')), this.#stems);
      return { component, stem, body, formals };
    });
    const passed = variant.formals.flatMap((formal, at) =>
      formal ? { ...formal, name: inputs[at][0], numbers: numbers[at] } : [],
    );
    return { variant, inputs: passed };
  }

  /** `readInput` gives the numbers of one of the call's inputs, if they are not its own. */
  callerOf({ variant, inputs }: Call, readInput?: (at: number) => Scalars): CallUse<Block> {
    const { shader } = this;
    const { name, help } = variant.component;
    return (block, purpose, write, ...given): Expression => {
      const isTaken = ({ width }: Formal) => !(purpose.ignoresColors && width === 4);
      const defined = shader.once(variant, purpose.name(''), () => {
        const before = shader.statementCount;
        const own = inputs.filter(isTaken).map(({ variable, width }) => [variable, width]);
        const written = shader.define(
          purpose.name(variant.stem),
          `${purpose.doc(`"${toLabel(name)}"`)} ${toLabel(help, LONGEST_HELP)}`.trim(),
          { ...purpose.signature, ...Object.fromEntries(own) },
          (body, ...all: Scalars[]) => write(variant.body as never, body, ...all),
        );
        return { name: written, statements: shader.statementCount - before, calls: 0 };
      });
      // A driver copies the function to each place that calls it.
      if (defined.calls++ > 0) shader.countStatements(defined.statements);
      const values = inputs.flatMap((input, at) =>
        isTaken(input) ? (readInput?.(at) ?? block.readAll(input.numbers)) : [],
      );
      return shader.call(defined.name, ...given, values);
    };
  }
}
