import { copyFile } from 'node:fs/promises';
import { library } from '@isofield/config/tsup';

export default library({
  // As an entry, the scene file gets a chunk of its own, which a bundler drops whole.
  entry: ['src/index.ts', 'src/paint/kinds.ts', 'src/internal/*.ts', 'src/file/index.ts'],
  // Its entry for Node is UMD that breaks in a user's bundle, so its ES modules are built in.
  noExternal: ['jsonc-parser'],
  esbuildOptions(options) {
    options.mainFields = ['module', 'main'];
  },
  // pnpm would take a file named LICENSE for this package's own, and leave ours out of the tarball.
  onSuccess: () => copyFile('node_modules/jsonc-parser/LICENSE.md', 'dist/file/jsonc-parser-NOTICE.md'),
});
