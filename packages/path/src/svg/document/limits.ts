/** The longest file. */
export const MAX_CHARACTERS = 50_000_000;

/** The deepest nesting of elements, and of references. */
export const MAX_NESTING = 256;

/** The parser reads all of a style sheet again to word each error. */
export const MAX_CSS_ERRORS = 100;

/** What a short file can ask for many times over. Each is counted before any geometry is built. */
export const BUDGETS = {
  elements: { most: 200_000, of: 'elements, where each copy counts' },
  segments: { most: 1_000_000, of: 'path segments and dashes, where each copy counts' },
  expansion: { most: 10_000_000, of: 'characters from entities and var()' },
  styling: { most: 20_000_000, of: 'steps to apply styles and attributes' },
} as const;
