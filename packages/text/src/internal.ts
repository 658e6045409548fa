// What sibling packages share. None of it is covered by the promise of a stable API.
export type { Face } from './face.ts';
export { faceOf } from './font.ts';
export { nameCharacters } from './layout.ts';
