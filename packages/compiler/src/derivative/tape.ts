import {
  type Expression,
  type Kernel,
  literal,
  member,
  type Statement,
  type Type,
  type Variable,
  variable,
} from '@isofield/field/internal/graph';
import { isAtom } from '../ir/expressions.ts';
import { claimName } from '../ir/names.ts';
import { variableNames } from '../ir/traversal.ts';
import {
  type Activity,
  activityOf,
  analyseActivity,
  changesAlong,
  DIRECTIONS,
  type Influence,
} from './activity.ts';
import type { Dual, Keep } from './rules.ts';

/** The kernels being differentiated. */
export interface Derivation {
  kernels: readonly Kernel[];
  influence: Influence;
  /** The name of a kernel that takes the same arguments and then their tangents, and gives a widened result. */
  specialise(kernel: Kernel, parameters: Activity[]): string;
}

/** A result with tangents is a vector three times as long: the values, then their tangents along each direction. */
export const widen = (type: Type): number => (typeof type === 'number' ? type : 1) * 3;

export const constant = (value: Expression): Dual => ({ value, tangents: DIRECTIONS.map(() => literal(0)) });

/** The kernel being written: where its statements go, and where each variable's tangents are. */
export class Tape {
  readonly derivation: Derivation;
  readonly activity: Map<string, Activity>;
  /** For scalars. A vector holds its own. */
  readonly tangents = new Map<string, Expression[]>();
  /** The original lengths of the vectors that have been widened. */
  readonly widened = new Map<string, number>();
  private readonly names: Set<string>;
  private block: Statement[] = [];

  constructor(derivation: Derivation, kernel: Kernel, parameters: readonly Activity[]) {
    this.derivation = derivation;
    this.activity = analyseActivity(kernel, parameters, derivation.influence);
    this.names = new Set(variableNames(kernel));
  }

  activityOf(expression: Expression): Activity {
    return activityOf(expression, this.activity, this.derivation.influence);
  }

  push(...statements: Statement[]): void {
    this.block.push(...statements);
  }

  /** Collects the statements that `write` pushes. */
  record<T>(write: () => T): [Statement[], T] {
    const outer = this.block;
    const block: Statement[] = [];
    this.block = block;
    const result = write();
    this.block = outer;
    return [block, result];
  }

  fresh(hint: string, type: Type = 'float'): Variable {
    return variable(claimName(hint, this.names), type);
  }

  freshTangent(name: string, direction: number): Variable {
    return this.fresh(`${name}_d${'ab'[direction]}`);
  }

  declare(declared: Variable, value: Expression | undefined, mutable = false): Variable {
    this.push({ kind: 'declare', variable: declared, mutable, ...(value && { value }) });
    return declared;
  }

  readonly keep: Keep = (expression, hint) =>
    isAtom(expression) ? expression : this.declare(this.fresh(hint, expression.type), expression);

  /** One member of a widened vector of `size` values. */
  unpack(name: string, size: number, index: number, activity: Activity): Dual {
    const tangents = DIRECTIONS.map((direction) =>
      changesAlong(activity, direction) ? member(name, (direction + 1) * size + index) : literal(0),
    );
    return { value: member(name, index), tangents };
  }
}
