import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, onTestFinished, test } from 'vitest';
import { findSurfaceProblems } from '../src/surface.ts';

const DECLARATIONS = `
interface Hidden {}
declare const WORDS: ['a'];
/** Fine. */
export interface Fine<Own> {
  /** Has a small type inside. */
  readonly inner: { bare: Own };
}
export type Bare = number;
/** Has a bare member. */
export interface Options extends Hidden { size: number }
/** The first overload. */
export declare function make(options: Fine<{ bare: 1 }>): void;
export declare function make(): void;
/** Leans on a constant. */
export type Word = (typeof WORDS)[number];
export {};`;

test('finds what has no TSDoc, and what users could not import', () => {
  const folder = mkdtempSync(join(tmpdir(), 'isofield-surface-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'index.d.ts');
  writeFileSync(file, DECLARATIONS);
  const problems = findSurfaceProblems(ts.createProgram([file], { noLib: true, types: [] }), [file]);
  expect(problems.map((problem) => problem.split('index.d.ts:')[1]).sort()).toEqual([
    '11: Options is made of Hidden, which no public entry point exports.',
    '11: Options.size has no TSDoc.',
    '14: make has no TSDoc.',
    '16: Word uses `typeof`. Write the type out.',
    '9: Bare has no TSDoc.',
  ]);
});
