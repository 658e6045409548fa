import { library } from '@isofield/config/tsup';

export default library({ entry: ['src/main.ts'], platform: 'node', dts: false });
