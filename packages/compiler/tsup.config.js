import { library } from '@isofield/config/tsup';

export default library({ entry: ['src/index.ts', 'src/internal/*.ts'] });
