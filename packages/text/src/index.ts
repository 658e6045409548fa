export { type Font, type FontAxis, type LoadFontOptions, loadFont } from './font.ts';
export { type TextOptions, text } from './text.ts';
