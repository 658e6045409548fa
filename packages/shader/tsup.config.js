import { library } from '@isofield/config/tsup';

export default library({ entry: ['src/internal.ts'] });
