// What sibling packages share. None of it is covered by the promise of a stable API.
export type { Face } from './face.ts';
export { reading } from './file.ts';
export { faceOf } from './font.ts';
export { kerningRows } from './kerning.ts';
export { nameCharacters } from './layout.ts';
