// What sibling packages share. None of it is covered by the promise of a stable API.
export { TILE } from './tiles/blocks.ts';
export { tileCosts } from './tiles/costs.ts';
