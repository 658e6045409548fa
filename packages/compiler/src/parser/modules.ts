import { parse } from '@babel/parser';
import type * as Syntax from '@babel/types';
import { type DocComment, readDocComment } from './comments.ts';
import { KernelSourceError } from './source-error.ts';

/** The text of a TypeScript file. Its path resolves imports and appears in errors; nothing is read from disk. */
export interface SourceFile {
  path: string;
  text: string;
}

export interface FunctionDeclaration {
  kind: 'function';
  module: Module;
  name: string;
  node: Syntax.FunctionDeclaration;
  doc: DocComment;
}

export interface ValueDeclaration {
  kind: 'value';
  module: Module;
  name: string;
  node: Syntax.VariableDeclarator;
  isConst: boolean;
}

export type Declaration = FunctionDeclaration | ValueDeclaration;

/** A name in another file, or in this one if there is no `source`. */
interface Reference {
  source?: string;
  name: string;
}

/** The top level of a file. */
export interface Module {
  path: string;
  declarations: Map<string, Declaration>;
  imports: Map<string, Reference>;
  exports: Map<string, Reference>;
  /** The sources of `export *`. */
  forwarded: string[];
}

export function refuse(module: Module, node: Syntax.Node, reason: string): never {
  throw new KernelSourceError(module.path, node.loc?.start, reason);
}

export function parseProgram({ path, text }: SourceFile): Syntax.Program {
  try {
    return parse(text, { sourceType: 'module', plugins: ['typescript'] }).program;
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    throw new KernelSourceError(path, loc, message.replace(/ \(\d+:\d+\)$/, ''));
  }
}

const nameOf = (node: Syntax.Identifier | Syntax.StringLiteral) => ('name' in node ? node.name : node.value);

function declarationsOf(
  module: Module,
  node: Syntax.Node | null | undefined,
  doc: DocComment,
): Declaration[] {
  if (node?.type === 'FunctionDeclaration' && node.id) {
    return [{ kind: 'function', module, name: node.id.name, node, doc }];
  }
  if (node?.type !== 'VariableDeclaration') return [];
  return node.declarations.flatMap((declarator) =>
    declarator.id.type === 'Identifier'
      ? { kind: 'value', module, name: declarator.id.name, node: declarator, isConst: node.kind === 'const' }
      : [],
  );
}

export function readModule(file: SourceFile, program = parseProgram(file)): Module {
  const module: Module = {
    path: file.path,
    declarations: new Map(),
    imports: new Map(),
    exports: new Map(),
    forwarded: [],
  };
  for (const statement of program.body) {
    const isExport = statement.type === 'ExportNamedDeclaration';
    const declared = isExport ? statement.declaration : statement;
    const doc = readDocComment(statement);
    if (doc.isKernel && !(isExport && declared?.type === 'FunctionDeclaration')) {
      refuse(module, statement, 'A kernel must be written as `export function name(…)`.');
    }
    for (const declaration of declarationsOf(module, declared, doc)) {
      module.declarations.set(declaration.name, declaration);
      if (isExport) module.exports.set(declaration.name, { name: declaration.name });
    }
    if (statement.type === 'ExportAllDeclaration') module.forwarded.push(statement.source.value);
    if (!isExport && statement.type !== 'ImportDeclaration') continue;
    const source = statement.source?.value;
    for (const specifier of statement.specifiers) {
      if (specifier.type === 'ImportSpecifier') {
        module.imports.set(specifier.local.name, { source, name: nameOf(specifier.imported) });
      } else if (specifier.type === 'ExportSpecifier') {
        module.exports.set(nameOf(specifier.exported), { source, name: specifier.local.name });
      }
    }
  }
  return module;
}
