// Checks of what users pass in, so that every package words its errors alike.
export { checkGridSize } from '../grids/table.ts';
export { checkTexels } from '../grids/texels.ts';
export { checkNames, reject, show } from '../tree/errors.ts';
export { checkNumber, checkPositive } from '../tree/options.ts';
export { limitWork, STEPS, spend } from '../tree/work.ts';
