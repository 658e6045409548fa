import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { library } from '@isofield/config/tsup';

/** Writes the licence of each library that is in the bundle. */
const licenses = {
  name: 'licenses',
  setup(build) {
    build.initialOptions.metafile = true;
    build.onEnd(({ metafile }) => {
      const folders = Object.keys(metafile.inputs).flatMap(
        (path) => path.match(/^.*node_modules\/[^/]+/) ?? [],
      );
      const notices = [...new Set(folders)].map((folder) => {
        const { name, version, license, author } = JSON.parse(
          readFileSync(join(folder, 'package.json'), 'utf8'),
        );
        const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
        const texts = files.map((file) => readFileSync(join(folder, file), 'utf8'));
        return [`${name} ${version} (${license}), by ${author?.name ?? author}`, ...texts].join('\n\n');
      });
      mkdirSync('dist', { recursive: true });
      writeFileSync('dist/THIRD-PARTY-NOTICES.txt', notices.join('\n\n---\n\n'));
    });
  },
};

// In Node, fontkit's Unicode tables are read from a file beside their module, which an app's bundler leaves behind. So
// its build for browsers, which reads no files, is bundled here and used everywhere.
export default library({
  entry: ['src/index.ts', 'src/internal.ts'],
  noExternal: ['fontkit', 'unicode-properties'],
  esbuildPlugins: [licenses],
});
