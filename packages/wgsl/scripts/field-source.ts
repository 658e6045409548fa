import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import type { SourceFile } from '@isofield/compiler/internal/parser';

/** The source of @isofield/field. Needs the `@isofield/source` condition. */
export function readFieldSource(): SourceFile[] {
  const root = dirname(createRequire(import.meta.url).resolve('@isofield/field'));
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .sort()
    .map((name) => relative('.', join(root, name)))
    .map((path) => ({ path, text: readFileSync(path, 'utf8') }));
}
