export { SceneFileError } from './error.ts';
export { parseScene } from './parse.ts';
export { stringifyScene } from './stringify.ts';
