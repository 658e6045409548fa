export { SceneFileError } from './error.ts';
export { parseComponents, parseScene } from './parse.ts';
export { stringifyComponents, stringifyScene } from './stringify.ts';
