/** The longest file. */
export const MAX_CHARACTERS = 50_000_000;

/** The deepest nesting of elements, and of references. */
export const MAX_NESTING = 256;

/** The parser reads all of a style sheet again to word each error. */
export const MAX_CSS_ERRORS = 100;

/** How deep SVG files may lie within each other, as images. */
export const MAX_EMBEDDING = 8;

/** The most tiles of a pattern that is copied tile by tile, since it holds a gradient, an image or a blur. */
export const MAX_TILES = 10_000;

/** What a short file can ask for many times over. */
export const BUDGETS = {
  elements: { most: 200_000, of: 'elements, where each copy counts' },
  segments: { most: 1_000_000, of: 'path segments and dashes, where each copy counts' },
  expansion: { most: 10_000_000, of: 'characters from entities and var()' },
  styling: { most: 20_000_000, of: 'steps to apply styles and attributes' },
  characters: { most: 100_000, of: 'characters of text, where each copy counts' },
  pixels: { most: 40_000_000, of: 'pixels in its images' },
  filtering: { most: 2_000_000, of: 'steps to apply filters' },
  layers: { most: 500_000, of: 'layers and groups, where each copy counts' },
} as const;
