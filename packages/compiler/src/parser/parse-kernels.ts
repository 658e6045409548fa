import type { Node } from '@babel/types';
import { type Kernel, type Literal, literal, type ScalarType } from '@isofield/field/internal/graph';
import { claimName } from '../ir/names.ts';
import { readExpression } from './expressions.ts';
import { readFunction } from './functions.ts';
import {
  type Declaration,
  type FunctionDeclaration,
  type Module,
  readModule,
  refuse,
  type SourceFile,
} from './modules.ts';
import { type ParsedKernel, Scope, type Sources } from './scope.ts';

function findTagged(declarations: Declaration[]): Map<string, FunctionDeclaration> {
  const tagged = new Map<string, FunctionDeclaration>();
  for (const declaration of declarations) {
    if (declaration.kind !== 'function' || !declaration.doc.isKernel) continue;
    const { module, node, name } = declaration;
    const twin = tagged.get(name);
    if (twin) refuse(module, node, `${twin.module.path} already has a kernel named ${name}.`);
    tagged.set(name, declaration);
  }
  return tagged;
}

/**
 * Reads every exported function tagged `@kernel`, and the functions and constants that those use.
 * A kernel comes after the ones it calls. The result is plain JSON data.
 *
 * @throws {@link KernelSourceError} for source outside the kernel subset.
 */
export function parseKernels(files: readonly SourceFile[]): Kernel[] {
  return parseModules(files.map((file) => readModule(file)));
}

export function parseModules(modules: readonly Module[]): Kernel[] {
  const tagged = findTagged(modules.flatMap((module) => [...module.declarations.values()]));
  const names = new Set(tagged.keys());
  const parsed = new Map<Declaration, ParsedKernel>();
  const constants = new Map<Declaration, Literal>();
  const started = new Set<Declaration>();

  function once<T>(
    done: Map<Declaration, T>,
    declaration: Declaration,
    user: Scope,
    use: Node,
    read: (scope: Scope) => T,
  ) {
    const earlier = done.get(declaration);
    if (earlier) return earlier;
    if (started.has(declaration))
      user.refuse(use, `\`${declaration.name}\` depends on itself. Shaders cannot recurse.`);
    started.add(declaration);
    const result = read(new Scope(program, declaration.module));
    done.set(declaration, result);
    return result;
  }

  const program: Sources = {
    modules,
    kernel: (declaration, user, use) =>
      once(parsed, declaration, user, use, (scope) => {
        const { name, doc } = declaration;
        return readFunction(scope, declaration, doc.isKernel ? name : claimName(name, names));
      }),
    constant: (declaration, user, use) =>
      once(constants, declaration, user, use, (scope) => {
        const { name, node, isConst } = declaration;
        const problem = `\`${name}\` must be a \`const\` number made of literals, other constants and Math functions.`;
        if (!isConst || !node.init || node.init.type === 'ArrayExpression') return user.refuse(use, problem);
        const expression = readExpression(scope, node.init);
        const value = scope.valueOf(expression) ?? user.refuse(use, problem);
        return { ...literal(value, expression.type as ScalarType), name };
      }),
  };

  for (const declaration of tagged.values()) {
    program.kernel(declaration, new Scope(program, declaration.module), declaration.node);
  }
  return [...parsed.values()].map(({ kernel }) => kernel);
}
