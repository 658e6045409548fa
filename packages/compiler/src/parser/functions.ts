import type { Parameter } from '@isofield/field/internal/graph';
import { readType } from './annotations.ts';
import type { FunctionDeclaration } from './modules.ts';
import type { ParsedKernel, Scope } from './scope.ts';
import { fallsThrough, readBlock, readReturn } from './statements.ts';
import { declareVector, returnVectors } from './vector-locals.ts';
import { collectScratches } from './vectors.ts';

/** Declares the parameters, and sets the scope's `result` and `out`. */
function readSignature(scope: Scope, { node }: FunctionDeclaration): Parameter[] {
  if (node.async || node.generator) scope.refuse(node, 'A kernel cannot be async or a generator.');
  const parameters: Parameter[] = [];
  for (const parameter of node.params) {
    if (parameter.type !== 'Identifier' || parameter.optional) {
      return scope.refuse(
        parameter,
        'A parameter is a plain name: not optional, destructured or given a default.',
      );
    }
    const type = readType(parameter.typeAnnotation);
    if (!type)
      return scope.refuse(parameter, `Declare \`${parameter.name}\` as a number, a boolean or a U32.`);
    if (typeof type !== 'number') {
      parameters.push({ name: scope.declare(parameter.name, type, true).name, type });
    } else if (parameter === node.params.at(-1)) {
      scope.out = scope.declare(parameter.name, type, false);
    } else {
      scope.refuse(
        parameter,
        'Only the last parameter can be a vector. Pass numbers, and group them with @vector.',
      );
    }
  }
  const returned = readType(node.returnType);
  if (node.returnType && !scope.out && typeof returned !== 'string') {
    scope.refuse(
      node.returnType,
      'A kernel returns a number, a boolean or a U32, or writes to a last parameter `out`.',
    );
  }
  scope.result = scope.out?.type ?? returned ?? 'float';
  return parameters;
}

function groupParameters(scope: Scope, { node, doc }: FunctionDeclaration, parameters: Parameter[]): void {
  for (const [name, ...members] of doc.vectors) {
    const tag = `\`@vector ${[name, ...members].join(' ')}\``;
    const start = parameters.findIndex((parameter) => parameter.name === members[0]);
    const group = members.map((_, offset) => parameters[start + offset]);
    const matches = group.every(
      (parameter, index) =>
        parameter?.name === members[index] && parameter.type === 'float' && !parameter.vector,
    );
    if (members.length < 2 || members.length > 4 || !matches) {
      scope.refuse(
        node,
        `${tag} must give a name, then 2 to 4 consecutive number parameters that no other has.`,
      );
    }
    if (parameters.some(({ vector }) => vector === name))
      scope.refuse(node, `${tag} repeats a vector's name.`);
    for (const parameter of group) parameter.vector = name;
  }
}

export function readFunction(scope: Scope, declaration: FunctionDeclaration, name: string): ParsedKernel {
  const { node, doc } = declaration;
  const parameters = readSignature(scope, declaration);
  groupParameters(scope, declaration, parameters);
  const body = readBlock(scope, node.body);
  if (fallsThrough(body)) body.push(readReturn(scope, node));
  if (scope.out) {
    returnVectors(body, scope.out);
    declareVector(body, scope.out);
  }
  for (const scratch of scope.scratches.values()) declareVector(body, scratch);
  const { text, isKernel: exported, lipschitz } = doc;
  if (lipschitz !== undefined && !(lipschitz > 0 && lipschitz < Infinity && scope.result === 'float'))
    scope.refuse(node, '`@lipschitz` must give a number above 0, on a kernel that returns a number.');
  return {
    kernel: {
      name,
      doc: text,
      exported,
      parameters,
      result: scope.result,
      body,
      ...(lipschitz && { lipschitz }),
    },
    scratches: collectScratches(scope),
  };
}
