export { type Font, type FontAxis, type FontOptions, loadFont } from './font.ts';
export { type TextOptions, text } from './text.ts';
