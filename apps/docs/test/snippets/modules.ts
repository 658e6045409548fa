// Makes a module of each snippet, with its lines where they are on its page.
import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import type { Snippet } from './pages.ts';

export interface Module {
  file: string;
  text: string;
  runs: boolean;
  /** Whether it, or a snippet that it builds on, imports one of Node's modules. The others run in a browser. */
  needsNode: boolean;
}

type Origin = { from: string; needsNode: boolean; isType: boolean };

const GIVENS = new URL('givens/', import.meta.url);
const CLAIM = /^[ \t]*\/\/ (-?\d+(?:\.\d+)?)(?:$|[:,])/;

const parse = (code: string, extension = 'ts') =>
  ts.createSourceFile(`snippet.${extension}`, code, ts.ScriptTarget.Latest, true);

function descendants(node: ts.Node): ts.Node[] {
  const found = [node];
  for (const each of found) each.forEachChild((child) => void found.push(child));
  return found;
}

const namesIn = (name: ts.BindingName): string[] =>
  ts.isIdentifier(name)
    ? [name.text]
    : name.elements.flatMap((element) => (ts.isBindingElement(element) ? namesIn(element.name) : []));

/** What a file imports or declares at its top level. */
function declarations(source: ts.SourceFile) {
  return source.statements.flatMap((statement) => {
    const isExported = ts.canHaveModifiers(statement) && /^export (?!default)/.test(statement.getText());
    const named = (name: string, isType = false) => ({ name, isType, isExported });
    if (ts.isVariableStatement(statement)) {
      return statement.declarationList.declarations.flatMap(({ name }) =>
        namesIn(name).map((text) => named(text)),
      );
    }
    const parts = ts.isImportDeclaration(statement) ? descendants(statement) : [statement];
    return parts.flatMap((part) => {
      const isType =
        ts.isTypeOnlyImportDeclaration(part) ||
        ts.isInterfaceDeclaration(part) ||
        ts.isTypeAliasDeclaration(part);
      return 'name' in part && part.name ? [named(part.name.text, isType)] : [];
    });
  });
}

const givens = new Map<string, Origin>(
  readdirSync(GIVENS).flatMap((file) =>
    declarations(parse(readFileSync(new URL(file, GIVENS), 'utf8')))
      .filter(({ isExported }) => isExported)
      .map(
        ({ name }) =>
          [name, { from: `../snippets/givens/${file}`, needsNode: false, isType: false }] as const,
      ),
  ),
);

/** Turns `evaluate(…); // 30` into a check of that value. */
function withClaims(source: ts.SourceFile): string {
  let code = source.text;
  for (const statement of source.statements.filter(ts.isExpressionStatement).reverse()) {
    const claim = CLAIM.exec(code.slice(statement.end).split('\n')[0]);
    if (!claim) continue;
    const check = `checkClaim(${statement.expression.getText()}, '${claim[1]}');`;
    code = code.slice(0, statement.getStart()) + check + code.slice(statement.end);
  }
  return code;
}

const specifier = (name: string, isType: boolean) => (isType ? `type ${name}` : name);

/** Each snippet imports what it uses of the earlier ones and of the givens, and exports all that it declares. */
export function modulesOf(page: string, snippets: Snippet[]): Module[] {
  const known = new Map(givens);
  return snippets.map(({ code, extension, line, runs }) => {
    const file = `${page.replaceAll('/', '_')}.${line}.${extension}`;
    const source = parse(withClaims(parse(code, extension)), extension);
    const own = declarations(source);
    const used = descendants(source)
      .filter(ts.isIdentifier)
      .filter((name) => name.parent.name !== name || ts.isShorthandPropertyAssignment(name.parent))
      .map(({ text }) => text);
    const borrowed = [...known].filter(
      ([name]) => used.includes(name) && !own.some((it) => it.name === name),
    );
    const needsNode = /from 'node:/.test(code) || borrowed.some(([, origin]) => origin.needsNode);
    for (const { name, isType } of own) known.set(name, { from: `./${file}`, needsNode, isType });

    const imports = borrowed.map(
      ([name, { from, isType }]) => `import { ${specifier(name, isType)} } from '${from}';`,
    );
    const exports = own
      .filter(({ isExported }) => !isExported)
      .map(({ name, isType }) => specifier(name, isType));
    const text = `${imports.join(' ')}${'\n'.repeat(line)}${source.text}\nexport { ${[...new Set(exports)].join(', ')} };\n`;
    return { file, text, runs, needsNode };
  });
}
