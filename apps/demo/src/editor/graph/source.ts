import * as v from 'valibot';

const number = v.pipe(v.number(), v.finite());

const common = {
  /** A text's em, or the longer side of a picture. */
  size: v.pipe(number, v.gtValue(0)),
  /** A name in the graph's `files`. A text without one has the default font. */
  file: v.optional(v.string()),
};

/** What an outline was made from. */
export const SOURCE = v.variant('type', [
  v.object({
    type: v.literal('text'),
    ...common,
    text: v.string(),
    align: v.picklist(['left', 'center', 'right']),
    weight: number,
    letterSpacing: number,
    /** Where lines wrap. It is in ems, so that a text keeps its lines when it is resized. */
    maxWidth: v.optional(v.pipe(number, v.gtValue(0))),
    /** Names in the graph's `files`, of fonts for what the first one lacks. */
    fallbacks: v.optional(v.array(v.string())),
  }),
  v.object({ type: v.literal('svg'), ...common }),
  v.object({
    type: v.literal('bitmap'),
    ...common,
    inside: v.picklist(['auto', 'opaque', 'dark', 'light']),
    threshold: v.optional(number),
  }),
]);

export type Source = Readonly<v.InferOutput<typeof SOURCE>>;
export type TextSource = Extract<Source, { type: 'text' }>;
export type BitmapSource = Extract<Source, { type: 'bitmap' }>;

/** The names of all the files that a source is made from. */
export function filesOf(source: Source | undefined): string[] {
  return [source?.file ?? [], (source?.type === 'text' && source.fallbacks) || []].flat();
}

export function renameFiles(source: Source, rename: (name: string) => string): Source {
  return {
    ...source,
    ...(source.file && { file: rename(source.file) }),
    ...(source.type === 'text' && source.fallbacks && { fallbacks: source.fallbacks.map(rename) }),
  };
}
