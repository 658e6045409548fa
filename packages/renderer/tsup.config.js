import { library } from '@isofield/config/tsup';

// With `mount` as an entry, the index only passes names on, so a bundler can keep the shaders out of the first load.
export default library({ entry: ['src/index.ts', 'src/internal.ts', 'src/stage/mount.ts'] });
