import { type Declaration, separateComments, splitDeclarations } from './declarations.ts';

/** WGSL that defines a function and everything that it calls. */
export type Chunk = string;

/** What {@link link} takes. */
export interface LinkOptions {
  /** Goes before the name of every function, to keep clear of your own. */
  readonly prefix?: string;
}

function addPrefix(source: string, names: ReadonlyMap<string, unknown>, prefix: string): string {
  const rename = (code: string) =>
    code.replace(/(?<![@\p{XID_Continue}])\p{XID_Continue}+(?=\s*\()/gu, (name) =>
      names.has(name) ? prefix + name : name,
    );
  return separateComments(source)
    .map((stretch, index) => (index % 2 === 0 ? rename(stretch) : stretch))
    .join('');
}

/**
 * Joins chunks into WGSL that defines each function once. Your own WGSL may be among them.
 *
 * @example const code = link([sdBox, opSmoothUnion]) + myShader;
 */
export function link(chunks: readonly Chunk[], options: LinkOptions = {}): string {
  const { prefix = '' } = options;
  if (!Array.isArray(chunks) || chunks.some((chunk) => typeof chunk !== 'string')) {
    throw new TypeError('link: the first argument must be a list of strings of WGSL, as in link([sdBox])');
  }
  if (typeof prefix !== 'string' || !/^(_?[a-z]\w*)?$/i.test(prefix)) {
    throw new TypeError(`link: prefix must be the start of an identifier, but is ${JSON.stringify(prefix)}`);
  }
  const unique = new Map<string, Declaration>();
  for (const declaration of chunks.flatMap(splitDeclarations)) {
    const key = declaration.functionName ?? (declaration.essence || declaration.text);
    const earlier = unique.get(key);
    if (!earlier) unique.set(key, declaration);
    else if (earlier.essence !== declaration.essence)
      throw new Error(`link: two chunks define ${key} differently`);
  }
  const source = [...unique.values()].map(({ text }) => `${text}\n`).join('\n');
  return prefix ? addPrefix(source, unique, prefix) : source;
}
