// A font's faces, glyphs and kerning, for the atlases of `bake` and `cli`.
export { isSpace } from './fonts/clusters.ts';
export type { Face } from './fonts/face.ts';
export { reading } from './fonts/file.ts';
export { facesOf } from './fonts/font.ts';
export { kerningRows } from './fonts/kerning.ts';
export { explainMissing } from './fonts/messages.ts';
export { widthOfSpace } from './fonts/spaces.ts';
