import { library } from '@isofield/config/tsup';

// As an entry, `inkOf` gets a chunk of its own, so a bundle that only reads path data holds no colour parser.
export default library({ entry: ['src/index.ts', 'src/internal.ts', 'src/ink/ink.ts'] });
