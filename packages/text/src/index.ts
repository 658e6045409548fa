export { type Axis, type Font, type FontOptions, loadFont } from './font.ts';
export { type TextOptions, text } from './text.ts';
