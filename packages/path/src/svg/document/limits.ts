/** The longest file. */
export const MAX_CHARACTERS = 50_000_000;

/** The deepest nesting of elements, and of references. */
export const MAX_NESTING = 256;

/** What a short file can ask for many times over. Each is counted before any geometry is built. */
export const BUDGETS = {
  elements: { most: 200_000, of: 'elements, where each copy counts' },
  segments: { most: 1_000_000, of: 'path segments, where each copy counts' },
  expansion: { most: 10_000_000, of: 'characters from entities and var()' },
  styling: { most: 20_000_000, of: 'steps to apply styles' },
} as const;
