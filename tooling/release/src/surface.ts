import { relative } from 'node:path';
import { ROOT } from '@isofield/checks/workspace';
import ts from 'typescript';

function problemAt(node: ts.Node, problem: string): string {
  const source = node.getSourceFile();
  const { line } = source.getLineAndCharacterOfPosition(node.getStart());
  return `${relative(ROOT, source.fileName)}:${line + 1}: ${problem}`;
}

/** Unlike `getChildren`, this leaves out comments. */
function childrenOf(node: ts.Node): ts.Node[] {
  const children: ts.Node[] = [];
  node.forEachChild((child) => void children.push(child));
  return children;
}

const descendantsOf = (node: ts.Node): ts.Node[] =>
  childrenOf(node).flatMap((child) => [child, ...descendantsOf(child)]);

const isMember = (node: ts.Node) => ts.isTypeElement(node) || ts.isClassElement(node);

const isHidden = (node: ts.Declaration) =>
  ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private ||
  ts.isPrivateIdentifier(ts.getNameOfDeclaration(node) ?? node);

/** A declaration's own members. Those of a small type written inside a signature or a member are left to that. */
function membersOf(node: ts.Node): ts.Declaration[] {
  if (isMember(node)) return isHidden(node) || ts.isSetAccessor(node) ? [] : [node];
  return ts.isFunctionLike(node) || ts.isParameter(node) ? [] : childrenOf(node).flatMap(membersOf);
}

/** The name that a piece of a type refers to, if any. */
function referenceIn(node: ts.Node): ts.Node | undefined {
  if (ts.isTypeReferenceNode(node)) return node.typeName;
  if (ts.isExpressionWithTypeArguments(node)) return node.expression;
  if (ts.isImportTypeNode(node)) return node.qualifier;
  return undefined;
}

/**
 * What is wrong with the names that some declaration files export: a name, an overload or a member with no TSDoc, and
 * a type of ours that they are made of but that none of the files exports.
 */
export function findSurfaceProblems(program: ts.Program, files: readonly string[]): string[] {
  const checker = program.getTypeChecker();
  const resolve = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const exported = new Set(
    files.flatMap((file) => {
      const source = program.getSourceFile(file);
      const module = source && checker.getSymbolAtLocation(source);
      if (!module) throw new Error(`${file} is not a module. Run \`pnpm build\` first.`);
      return checker.getExportsOfModule(module).map(resolve);
    }),
  );
  const isForeign = (node: ts.Node) => node.getSourceFile().fileName.includes('/node_modules/');

  function isReachable(name: ts.Node): boolean {
    const symbol = resolve(checker.getSymbolAtLocation(name) as ts.Symbol);
    const isParameter = (symbol.flags & ts.SymbolFlags.TypeParameter) !== 0;
    return isParameter || exported.has(symbol) || (symbol.declarations ?? []).some(isForeign);
  }

  function problemsOf(owner: string, declaration: ts.Declaration): string[] {
    const undocumented = [declaration, ...childrenOf(declaration).flatMap(membersOf)]
      .filter((node) => !ts.getJSDocCommentsAndTags(node).some(({ comment }) => comment))
      .map((node) => {
        const member = node === declaration ? '' : `.${ts.getNameOfDeclaration(node)?.getText() ?? '(…)'}`;
        return problemAt(node, `${owner}${member} has no TSDoc.`);
      });
    const unreachable = descendantsOf(declaration).flatMap((node) => {
      if (ts.isTypeQueryNode(node)) return problemAt(node, `${owner} uses \`typeof\`. Write the type out.`);
      const name = referenceIn(node);
      if (!name || isReachable(name)) return [];
      return problemAt(node, `${owner} is made of ${name.getText()}, which no public entry point exports.`);
    });
    return [...undocumented, ...unreachable];
  }

  return [...exported].flatMap(({ name, declarations = [] }) =>
    declarations.flatMap((declaration) => problemsOf(name, declaration)),
  );
}
