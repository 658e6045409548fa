// Rewrites the ways in which people type a function into the one form that the parser reads.
import type * as Syntax from '@babel/types';

type AnyFunction = Syntax.FunctionDeclaration | Syntax.FunctionExpression | Syntax.ArrowFunctionExpression;

const NUMBER: Syntax.TSTypeAnnotation = {
  type: 'TSTypeAnnotation',
  typeAnnotation: { type: 'TSNumberKeyword' },
};

function isFunction(node: Syntax.Node | null | undefined): node is AnyFunction {
  return ['FunctionDeclaration', 'FunctionExpression', 'ArrowFunctionExpression'].includes(node?.type ?? '');
}

function toDeclaration(node: AnyFunction, name?: Syntax.Identifier): Syntax.FunctionDeclaration {
  const { body, loc, async, generator = false, returnType } = node;
  return {
    type: 'FunctionDeclaration',
    id: name ?? (('id' in node && node.id) || { type: 'Identifier', name: 'shape' }),
    params: node.params.map((parameter) =>
      parameter.type === 'Identifier' && !parameter.typeAnnotation
        ? { ...parameter, typeAnnotation: NUMBER }
        : parameter,
    ),
    body:
      body.type === 'BlockStatement'
        ? body
        : { type: 'BlockStatement', directives: [], body: [{ type: 'ReturnStatement', argument: body }] },
    loc,
    async,
    generator,
    returnType,
  };
}

/** The functions and constants that a statement declares, one to a node. */
function declarationsIn(node: Syntax.Node | null | undefined): Syntax.Declaration[] {
  if (isFunction(node)) return [toDeclaration(node)];
  if (node?.type === 'ExpressionStatement') return declarationsIn(node.expression);
  if (node?.type !== 'VariableDeclaration') return [];
  return node.declarations.map((declarator) =>
    isFunction(declarator.init) && declarator.id.type === 'Identifier'
      ? toDeclaration(declarator.init, declarator.id)
      : { ...node, declarations: [declarator] },
  );
}

/** A program of exported declarations with no imports, and the names that the source itself exported. */
export function tighten(program: Syntax.Program): { program: Syntax.Program; exported: Set<string> } {
  const exported = new Set<string>();
  const body = program.body.flatMap((statement) => {
    const isExport =
      statement.type === 'ExportNamedDeclaration' || statement.type === 'ExportDefaultDeclaration';
    const { leadingComments, loc } = statement;
    return declarationsIn(isExport ? statement.declaration : statement).map(
      (declaration): Syntax.Statement => {
        if (isExport && declaration.type === 'FunctionDeclaration' && declaration.id)
          exported.add(declaration.id.name);
        return { type: 'ExportNamedDeclaration', declaration, specifiers: [], leadingComments, loc };
      },
    );
  });
  return { program: { ...program, body }, exported };
}
