import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { expect, test } from 'vitest';

test("a component's inputs and result are typed from its definition", () => {
  const sample = fileURLToPath(new URL('types/usage.ts', import.meta.url));
  const program = ts.createProgram([sample], {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    lib: ['lib.es2023.d.ts'],
    types: [],
    customConditions: ['@isofield/source'],
  });
  const problems = program.getSemanticDiagnostics(program.getSourceFile(sample));
  expect(problems.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});
