// The catalogue as plain data, for editors and galleries.
import { listFunctions } from './animate/catalogue.ts';
import { isNamed, type Operand } from './animate/definition.ts';
import { operandsTaken } from './build.ts';
import { definitions } from './catalogue.ts';
import type { CustomShape } from './custom/define-shape.ts';
import { placementOptions } from './shapes/shape.ts';
import { Computed, type ValueKind } from './tree/computed.ts';
import type { Definition } from './tree/definition.ts';
import type { OptionUnit } from './tree/option.ts';
import { describeOption, type OptionInfo } from './tree/option-info.ts';

export type { OptionInfo, OptionUnit };

/** A shape or an operator. */
export interface FieldKind {
  /** The name of its function, and its `type` in a scene file. */
  readonly name: string;
  /** A sentence or two for people. */
  readonly help: string;
  /** Where a palette would list it. */
  readonly group: 'shape' | 'blend' | 'modifier' | 'transform' | 'domain';
  /** What its function takes first: nothing, one field, two fields (a `chain` of more in a file), or a list. */
  readonly takes: 'none' | 'one' | 'chain' | 'list';
  /** The option that its function takes next, as an argument of its own. An object of the others comes last. */
  readonly argument?: string;
  /** All of its options. A shape's end with `center`, `rotation`, `color` and `id`. */
  readonly options: Readonly<Record<string, OptionInfo>>;
  /** Whether `instances` takes it. */
  readonly hasInstances: boolean;
}

/** One operand of a function. Those of the library of values also have help, and a unit and a range where they apply. */
export interface OperandInfo extends Pick<OptionInfo, 'min' | 'max' | 'integer' | 'unit'> {
  /** What its function and a file call it. */
  readonly name: string;
  /** What it may be. */
  readonly accepts: readonly (ValueKind | 'field')[];
  /** Whether it is a pair, `[moment, value]`, of which `accepts` describes the value. */
  readonly isKey: boolean;
  /** Whether it may be left out. */
  readonly optional: boolean;
  /** What it is when left out. An optional one with no default is then `position`. */
  readonly default?: number | readonly number[] | string;
  /** A sentence or two for people. */
  readonly help?: string;
}

/** A function of `@isofield/field/animate` or `@isofield/field/spatial`. */
export interface FunctionKind {
  /** The name of the function, and its key in a scene file. */
  readonly name: string;
  /** A sentence or two for people. */
  readonly help: string;
  /** Where a palette would list it, if it is in the library of values. */
  readonly group?: 'noise' | 'pattern' | 'color' | 'mask';
  /** What it takes, in order. */
  readonly operands: readonly OperandInfo[];
  /** Whether it has optional operands. Its function then takes those last, as one object, and a file gives all by name. */
  readonly named: boolean;
  /** Whether more operands like the last may follow it. */
  readonly repeats: boolean;
  /** Without this, it gives a colour or a point if it is given one, and else a number. */
  readonly gives?: ValueKind;
}

function groupOf(definition: Definition): FieldKind['group'] {
  const { type } = definition;
  const takes = operandsTaken(definition);
  if (takes !== 'one') return takes === 'none' ? 'shape' : 'blend';
  if (type === 'modifier' || type === 'transform') return type;
  return type === 'normalize' || definition.name === 'displace' ? 'modifier' : 'domain';
}

function argumentOf(definition: Definition): string | undefined {
  const { options, hasArgument = !['shape', 'domain'].includes(groupOf(definition)) } = definition;
  return hasArgument ? Object.keys(options)[0] : undefined;
}

function describe(definition: Definition): FieldKind {
  const { name, help, type } = definition;
  const group = groupOf(definition);
  const argument = argumentOf(definition);
  const declared = Object.entries({ ...definition.options, ...(group === 'shape' && placementOptions) });
  const options = Object.fromEntries(
    declared.map(([key, option]) => {
      const varies = group === 'shape' && (type === 'shape' ? !option.choices : key in placementOptions);
      return [key, describeOption(varies ? { ...option, varies } : option)];
    }),
  );
  if (group === 'shape') {
    options.color = {
      holds: 'color',
      varies: true,
      optional: true,
      help: 'Its own colour, which mixes across smooth joins.',
    };
    options.id = { holds: 'text', optional: true, help: 'What picking reports for this shape.' };
  }
  const takes = operandsTaken(definition);
  return { name, help, group, takes, ...(argument && { argument }), options, hasInstances: type === 'shape' };
}

/** Every built-in shape and operator. */
export function fieldKinds(): FieldKind[] {
  return definitions.map(describe);
}

/** What {@link fieldKinds} would say of your own shape. */
export function kindOfShape(shape: CustomShape): FieldKind {
  return describe(shape.definition as Definition);
}

function describeOperand({ default: value, isKey = false, ...others }: Operand): OperandInfo {
  const fixed = value instanceof Computed ? undefined : value;
  return JSON.parse(JSON.stringify({ ...others, isKey, optional: value !== undefined, default: fixed }));
}

/** Every function that an expression can use. */
export function functionKinds(): FunctionKind[] {
  return Array.from(listFunctions().values(), (definition) => {
    const { name, help, group, operands, repeats = false, gives } = definition;
    return {
      name,
      help,
      ...(group && { group }),
      operands: operands.map(describeOperand),
      named: isNamed(definition),
      repeats,
      ...(gives && { gives }),
    };
  });
}
