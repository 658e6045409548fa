const WORDS = { u32: 1, f32: 1, vec2u: 2, vec2f: 2, vec4f: 4 } as const;

/** A record in a typed array, laid out as WGSL lays out a struct with these members. */
export interface Layout<Name extends string = string> {
  readonly members: Readonly<Record<Name, keyof typeof WORDS>>;
  /** Where each member starts, in 4-byte words. */
  readonly at: Readonly<Record<Name, number>>;
  readonly words: number;
}

/** Works out where the members of a record go. */
export function layout<Name extends string>(members: Record<Name, keyof typeof WORDS>): Layout<Name> {
  const at = {} as Record<Name, number>;
  let end = 0;
  let alignment = 1;
  for (const name in members) {
    const words = WORDS[members[name]];
    at[name] = Math.ceil(end / words) * words;
    end = at[name] + words;
    alignment = Math.max(alignment, words);
  }
  return { members, at, words: Math.ceil(end / alignment) * alignment };
}
