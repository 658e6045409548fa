import { builder } from '../../animate/builder.ts';
import type { FunctionDefinition, Operand } from '../../animate/definition.ts';
import { ExpressionNode } from '../../animate/expression.ts';
import type { Argument } from '../../graph/argument.ts';
import { holdWithin } from '../../graph/derive.ts';
import { checkNames } from '../../tree/errors.ts';

/** Operands by name, in order. One holds a number unless it says otherwise. Those with a default come last. */
export type Operands<Name extends string> = Readonly<Record<Name, Omit<Partial<Operand>, 'name'>>>;

/** The numbers of each operand, held within its range. */
export type Numbers<Name extends string> = Readonly<Record<Name, readonly Argument[]>>;

interface Declaration<Name extends string> extends Omit<FunctionDefinition, 'operands' | 'lower'> {
  readonly operands: Operands<Name>;
  readonly lower: (numbers: Numbers<Name>) => Argument[];
}

/** Makes a function that takes the operands which have no default in order, and then an object of any others. */
export function declare<Signature, Name extends string>(declaration: Declaration<Name>): Signature {
  const names = Object.keys(declaration.operands) as Name[];
  const operands = names.map(
    (name): Operand => ({ name, accepts: ['number'], ...declaration.operands[name] }),
  );
  const definition: FunctionDefinition = {
    gives: 'number',
    ...declaration,
    operands,
    lower(...given) {
      const held = operands.map((operand, at) => [
        operand.name,
        given[at].map((one) => holdWithin(operand, one)),
      ]);
      return declaration.lower(Object.fromEntries(held));
    },
  };
  const required = operands.filter((operand) => operand.default === undefined).length;
  if (required === names.length) return builder(definition);

  function build(...given: unknown[]): ExpressionNode {
    const { name } = definition;
    if (given.length > required + 1) {
      const taken = [...names.slice(0, required), 'options'].join(', ');
      throw new TypeError(`${name} takes (${taken}), but is given ${given.length} arguments`);
    }
    const { [required]: options = {} } = given as Record<string, unknown>[];
    // It would otherwise be taken for an object of strange options.
    if (options instanceof ExpressionNode)
      throw new TypeError(
        `${name}: options must be an object, as in { ${names.at(-1)}: … }, but is an expression`,
      );
    checkNames(name, options, names.slice(required));
    return new ExpressionNode(
      definition,
      names.map((key, at) => (at < required ? given[at] : options[key])),
    );
  }
  return Object.assign(build, { definition }) as Signature;
}
