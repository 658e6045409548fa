/** Real GPUs and real browsers for tests. Nothing heavy loads until it is asked for. */

export { requestAdapter, requestDevice } from './gpu.ts';
export { decodePNG, type Image, pixelAt, writePNG } from './png.ts';
