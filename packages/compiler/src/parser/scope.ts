import type * as Syntax from '@babel/types';
import {
  type Expression,
  type Kernel,
  type Literal,
  type Type,
  type Variable,
  variable,
} from '@isofield/field/internal/graph';
import { constantValue } from '../ir/expressions.ts';
import { claimName } from '../ir/names.ts';
import { findDeclaration } from './imports.ts';
import {
  type Declaration,
  type FunctionDeclaration,
  type Module,
  refuse,
  type ValueDeclaration,
} from './modules.ts';

export interface ParsedKernel {
  kernel: Kernel;
  /** The scratch vectors that it, or anything it calls, overwrites. */
  scratches: Set<ValueDeclaration>;
}

/** The files, and their declarations parsed on demand. */
export interface Sources {
  modules: readonly Module[];
  kernel(declaration: FunctionDeclaration, scope: Scope, use: Syntax.Node): ParsedKernel;
  constant(declaration: ValueDeclaration, scope: Scope, use: Syntax.Node): Literal;
}

interface Local {
  variable: Variable;
  assignable: boolean;
}

/** What is known at the current point of one function. */
export class Scope {
  readonly program: Sources;
  readonly module: Module;
  /** The values of locals that are the same in every call. */
  readonly known = new Map<string, number>();
  /** The `uint` locals that JavaScript, too, is sure to hold as non-negative. */
  readonly unsigned = new Set<string>();
  readonly scratches = new Map<ValueDeclaration, Variable>();
  readonly calls: { callee: ParsedKernel; node: Syntax.Node }[] = [];
  /** The members of vectors, as `name[index]`, that every path to this point has written. */
  written = new Set<string>();
  result: Type = 'float';
  out: Variable | undefined;
  private readonly names = new Set<string>();
  /** A name is here without a value from the start of its block until its declaration. */
  private readonly blocks = [new Map<string, Local | undefined>()];

  constructor(program: Sources, module: Module) {
    this.program = program;
    this.module = module;
  }

  refuse(node: Syntax.Node, reason: string): never {
    return refuse(this.module, node, reason);
  }

  /** Runs `read` in a new block, which will declare `names`. */
  inBlock<T>(names: string[], read: () => T): T {
    this.blocks.push(new Map(names.map((name) => [name, undefined])));
    const result = read();
    this.blocks.pop();
    return result;
  }

  /** A variable with a name that nothing else in the function has. */
  fresh(name: string, type: Type): Variable {
    return variable(claimName(name, this.names), type);
  }

  declare(name: string, type: Type, assignable: boolean): Variable {
    const declared = this.fresh(name, type);
    this.blocks.at(-1)?.set(name, { variable: declared, assignable });
    return declared;
  }

  local(node: Syntax.Identifier): Local | undefined {
    const block = this.blocks.findLast((candidate) => candidate.has(node.name));
    return (
      block && (block.get(node.name) ?? this.refuse(node, `\`${node.name}\` is used before it is declared.`))
    );
  }

  topLevel(node: Syntax.Identifier): Declaration {
    const declaration = findDeclaration(this.program.modules, this.module, node.name);
    if (declaration) return declaration;
    const source = this.module.imports.get(node.name)?.source;
    return this.refuse(
      node,
      source
        ? `\`${node.name}\` comes from '${source}', and the files given to the compiler do not declare it there.`
        : `\`${node.name}\` is not a local, a constant or a function of this file.`,
    );
  }

  valueOf(expression: Expression): number | undefined {
    return constantValue(expression, this.known);
  }
}
