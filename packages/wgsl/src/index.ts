export * from './generated/chunks.ts';
export { type Chunk, type LinkOptions, link } from './linker/link.ts';
