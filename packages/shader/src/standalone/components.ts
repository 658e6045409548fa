// In an export, each component is a function whose arguments are its inputs. Its code is written from its body, filled
// in with a parameter for each input, which only that function has. A field can't be an argument, so it is built in,
// and each distinct set of fields has functions of its own.
import type { Param } from '@isofield/field';
import { type Expression, readArguments } from '@isofield/field/internal/graph';
import type { InputInfo } from '@isofield/scene';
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
}

/** A component with some inputs built in. The others are arguments, and those have a formal. */
interface Variant {
  readonly body: unknown;
  readonly formals: readonly (Formal | undefined)[];
}

export class ComponentFunctions {
  readonly #fieldNumbers = new Map<unknown, number>();

  constructor(
    private readonly shader: Host,
    /** Whether all inputs that never change are built in. That is the least code for one use. */
    private readonly buildsIn: boolean,
  ) {}

  /** With `fixesShapes`, the numbers and points that never change are built in too. */
  callerOf(use: BoundUse, fixesShapes = false): CallUse<Block> {
    const { shader } = this;
    const { name, help } = use.component;
    const inputs = Object.values(use.component.inputs);
    const variant = this.#variantOf(use, fixesShapes);
    return (block, purpose, write, ...given): Expression => {
      const passed = inputs.flatMap((input, at) => {
        const formal = variant.formals[at];
        return formal && !(purpose.ignoresColors && input.holds === 'color') ? [{ input, formal, at }] : [];
      });
      const defined = shader.once(variant, purpose.name(''), () => {
        const before = shader.statementCount;
        const signature = Object.fromEntries(passed.map(({ formal }) => [formal.variable, formal.width]));
        const doc = [purpose.doc(`"${toLabel(name)}"`), help && toLabel(help, LONGEST_HELP)].filter(Boolean);
        const written = shader.define(
          purpose.name(capitalize(toStem(name, 'component'))),
          doc.join(' '),
          { ...purpose.signature, ...signature },
          (body, ...own: Scalars[]) => write(variant.body as never, body, ...own),
        );
        return { name: written, statements: shader.statementCount - before, calls: 0 };
      });
      // A driver copies the function to each place that calls it.
      if (defined.calls++ > 0) shader.countStatements(defined.statements);
      const values = passed.map(({ input, at }) => block.readAll(numbersOfInput(input, use.values[at])));
      return shader.call(defined.name, ...given, ...values);
    };
  }

  #variantOf({ component, values }: BoundUse, fixesShapes: boolean): Variant {
    const inputs = Object.entries(component.inputs);
    const builtIn = inputs.map(([, input], at) => {
      const value = values[at];
      if (input.holds === 'field') return this.#numberOf(value);
      const mayBuildIn = this.buildsIn || (fixesShapes && input.holds !== 'color');
      return mayBuildIn && paramsOfInput(value).size === 0
        ? readArguments(numbersOfInput(input, value), undefined)
        : null;
    });
    return this.shader.once(component, JSON.stringify(builtIn), () => {
      const declared = this.shader.declareInputs(inputs.filter((_, at) => builtIn[at] === null)).values();
      const formals = builtIn.map((one) => (one === null ? declared.next().value : undefined));
      const body = templateOf(component).fill(formals.map((formal, at) => formal?.param ?? values[at]));
      this.shader.survey(body);
      return { body, formals };
    });
  }

  #numberOf(field: unknown): number {
    if (!this.#fieldNumbers.has(field)) this.#fieldNumbers.set(field, this.#fieldNumbers.size);
    return this.#fieldNumbers.get(field) as number;
  }
}
