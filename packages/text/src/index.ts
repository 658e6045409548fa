export { type LoadFontOptions, loadFont } from './fonts/font.ts';
export type { Font, FontAxis, Fonts, ShapedLine, ShapeLineOptions } from './fonts/types.ts';
export { layoutText, type TextGlyph, type TextLayout, type TextLine } from './layout-text.ts';
export type { TextOptions } from './options.ts';
export { text } from './text.ts';
