import ts from 'typescript';

/** The names that a module exports with no description. */
export function findUndocumented(program: ts.Program, file: string): string[] {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is not a module. Run \`pnpm build\` first.`);
  const isUndocumented = (symbol: ts.Symbol) => {
    const declared = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    return declared.getDocumentationComment(checker).length === 0;
  };
  return checker
    .getExportsOfModule(module)
    .filter(isUndocumented)
    .map(({ name }) => name);
}
