import { library } from '@isofield/config/tsup';

// As entries, `inkOf` and the fitting of curves get a chunk each, so a bundle that only reads path data holds no colour parser.
export default library({ entry: ['src/index.ts', 'src/internal.ts', 'src/ink/ink.ts', 'src/contours.ts'] });
