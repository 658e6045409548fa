import { library } from '@isofield/config/tsup';

// As an entry each component gets a chunk of its own, which bundlers drop unless it is used.
export default library({ entry: ['src/index.ts', 'src/components/*.ts'] });
