import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KERNEL_CHUNKS } from '../src/generated/kernel-chunks.ts';
import { withImports } from '../src/shaders/imports.ts';

const read = (folder) => {
  const url = new URL(`../src/shaders/${folder}/`, import.meta.url);
  return readdirSync(url).map((file) => {
    const code = readFileSync(new URL(file, url), 'utf8').replace(/\/\/.*/g, '');
    const defined = [...code.matchAll(/^(?:fn|struct|const) (\w+)/gm)].map(([, name]) => name);
    return { name: file.replace('.wgsl', ''), code, defined };
  });
};
const parts = read('parts');
const modules = [...parts, ...Object.keys(KERNEL_CHUNKS).map((name) => ({ name, defined: [name] }))];

// The last pass is a whole shader by itself.
test.each([...parts, ...read('passes').filter(({ name }) => name !== 'composite')])(
  '$name imports each part and kernel that it uses',
  ({ code, defined }) => {
    const imported = code.match(/(?<=^#import .*)\w+/gm) ?? [];
    const used = new Set(code.match(/\w+(?=\()|\b[A-Z]\w+/g));
    const missing = [...used].filter((name) => {
      // What two parts define, such as `nextEntry`, is for the pass to choose.
      const [owner, rival] = modules.filter((module) => module.defined.includes(name));
      return owner && !rival && !defined.includes(name) && !imported.includes(owner.name);
    });
    expect(missing).toEqual([]);
  },
);

test('a module is included once, and a template once for each type', () => {
  const code = withImports('#import a, b(X)', { a: '#import b(X), b(Y), a\nfn a() {}', b: 'fn b$Type() {}' });
  expect(code.match(/(?<=fn )\w+/g).sort()).toEqual(['a', 'bX', 'bY']);
  expect(() => withImports('#import teapot', {})).toThrow(/teapot/);
});
