import { readFileSync } from 'node:fs';
import { parse } from '@babel/parser';
import { type Node, traverseFast } from '@babel/types';

/** One mention of another module. */
export interface Import {
  specifier: string;
  /** `type` imports vanish in the build; `dynamic` ones load when they run. */
  kind: 'static' | 'dynamic' | 'type';
  line: number;
}

/** What the checks need to know about a source file. */
export interface Source {
  file: string;
  imports: Import[];
  /** The lines that turn a string into code. */
  evalLines: number[];
}

/** Parses a file, so that comments and strings cannot mislead the checks. */
export function readSource(file: string): Source {
  const tree = parse(readFileSync(file, 'utf8'), {
    sourceType: 'module',
    sourceFilename: file,
    createImportExpressions: true,
    plugins: [
      ['typescript', { dts: file.endsWith('.d.ts') }],
      ...(file.endsWith('x') ? (['jsx'] as const) : []),
    ],
  });
  const source: Source = { file, imports: [], evalLines: [] };
  traverseFast(tree, (node) => {
    const line = node.loc?.start.line ?? 0;
    const found = asImport(node);
    if (found) source.imports.push({ ...found, line });
    if (isEval(node)) source.evalLines.push(line);
  });
  return source;
}

function asImport(node: Node): Omit<Import, 'line'> | undefined {
  switch (node.type) {
    case 'ImportDeclaration':
      return { specifier: node.source.value, kind: node.importKind === 'type' ? 'type' : 'static' };
    case 'ExportAllDeclaration':
    case 'ExportNamedDeclaration':
      if (!node.source) return undefined;
      return { specifier: node.source.value, kind: node.exportKind === 'type' ? 'type' : 'static' };
    case 'TSImportType':
      return { specifier: node.argument.value, kind: 'type' };
    case 'ImportExpression':
      return node.source.type === 'StringLiteral'
        ? { specifier: node.source.value, kind: 'dynamic' }
        : undefined;
    default:
      return undefined;
  }
}

function isEval(node: Node): boolean {
  // Any mention of `eval` counts, since `(0, eval)(code)` runs code too.
  if (node.type === 'Identifier') return node.name === 'eval';
  if (node.type !== 'CallExpression' && node.type !== 'NewExpression') return false;
  const callee = node.callee.type === 'MemberExpression' ? node.callee.property : node.callee;
  return callee.type === 'Identifier' && callee.name === 'Function';
}
