export { type Font, type FontAxis, type Fonts, type LoadFontOptions, loadFont } from './fonts/font.ts';
export { layoutText, type TextGlyph, type TextLayout, type TextLine } from './layout-text.ts';
export type { TextOptions } from './options.ts';
export { text } from './text.ts';
