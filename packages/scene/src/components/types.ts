import type { Color, ColorValue, Expression, Field, Point, Scalar, ValueKind } from '@isofield/field';
import type { OptionUnit } from '@isofield/field/catalogue';
import type { Group } from '../group.ts';
import type { Layer } from '../layer.ts';

/** What an input is when a use leaves it out. It also says whether the input is a number, point, colour or field. */
export type InputDefault = number | readonly [number, number] | ColorValue | Field;

/** An input's default, and what else there is to say of it. */
export interface InputOptions<Default extends InputDefault = InputDefault> {
  /** What it is when a use leaves it out. */
  readonly default: Default;
  /** The least that each number may be. A parameter or an expression is clamped to it. Default: no limit. */
  readonly min?: number;
  /** The most that each number may be. A parameter or an expression is clamped to it. Default: no limit. */
  readonly max?: number;
  /** How far an editor's control moves it at a time. Nothing is rounded to it. */
  readonly step?: number;
  /** What its numbers measure. */
  readonly unit?: Exclude<OptionUnit, 'choice'>;
  /** A sentence or two for people. */
  readonly help?: string;
}

/** One input, as its component describes it. */
export interface InputInfo extends InputOptions {
  /** What kind of thing it takes. */
  readonly holds: ValueKind | 'field';
}

/** A component's inputs by name. Each is its default, or that with a range, unit and help. */
export type Inputs = Readonly<Record<string, InputDefault | InputOptions>>;

/** What may be given for an input that is declared like this. */
export type InputValue<Declared> =
  Declared extends Record<'default', infer Default>
    ? InputValue<Default>
    : Declared extends number
      ? Scalar
      : Declared extends Field
        ? Field
        : Declared extends readonly [number, number]
          ? Point
          : Color;

/** What a component's function is given: a placeholder for each input. */
export type InputValues<Declared extends Inputs> = {
  readonly [Name in keyof Declared]: InputValue<Declared[Name]>;
};

/** What a component's function may return. A list is a group. */
export type ComponentBody = Field | Layer | readonly (Field | Layer)[] | Scalar | Point | Color;

/** What a use is, of a component whose function returns this. */
export type ComponentResult<Body> = [Body] extends [Field]
  ? Field
  : [Body] extends [Field | Layer | readonly (Field | Layer)[]]
    ? Group
    : [Body] extends [Scalar]
      ? Expression<'number'>
      : [Body] extends [Point]
        ? Expression<'point'>
        : Expression<'color'>;

/** What a use that gives a field or a drawing takes besides its inputs. */
export interface UseOptions {
  /** Where the body's origin goes. Default `[0, 0]`. */
  readonly center?: Point;
  /** Radians about that origin, clockwise on screen. Default 0. */
  readonly rotation?: Scalar;
  /** What picking reports: for a field as the `shape`, and for a drawing in the `path`. */
  readonly id?: string;
}

/** What {@link component} takes last. */
export interface ComponentOptions {
  /** A sentence or two for people. */
  readonly help?: string;
}

/** All that a component says of itself. */
export interface ComponentInfo {
  /** Its `type` in a scene file, and what its function in an exported shader is named after. */
  readonly name: string;
  /** A sentence or two for people, or an empty string. */
  readonly help: string;
  /** Its inputs by name, in order. */
  readonly inputs: Readonly<Record<string, InputInfo>>;
  /** What a use of it is: a field, a group, or an expression of one of the three kinds. */
  readonly gives: 'field' | 'drawing' | ValueKind;
  /** What its function returned. That is built on placeholders, so it can be read but not drawn. */
  readonly body: ComponentBody;
}

/** Makes uses of one definition. Made by {@link component}. Without type arguments, it may take and give anything. */
export interface Component<Values = Readonly<Record<string, unknown>>, Result = Field | Group | Expression>
  extends ComponentInfo {
  /** Makes one use, which means the body with these inputs put in. One that is left out takes its default. */
  (inputs?: Partial<Values> & ([Result] extends [Field | Group] ? UseOptions : unknown)): Result;
}

/** One use of a component. */
export interface Use {
  /** What it is a use of. */
  readonly component: Component;
  /** The inputs that it was given, with `center`, `rotation` and `id`. */
  readonly inputs: Readonly<Record<string, unknown>>;
}
