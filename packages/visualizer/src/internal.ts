// What sibling packages share. None of it is covered by the promise of a stable API.
export { checkStyle } from './render-view.ts';
