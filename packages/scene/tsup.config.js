import { library } from '@isofield/config/tsup';

// As an entry, the scene file gets a chunk of its own, which a bundler drops whole, with the libraries it imports.
export default library({ entry: ['src/index.ts', 'src/internal.ts', 'src/file/index.ts'] });
