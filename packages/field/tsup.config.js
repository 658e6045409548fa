import { library } from '@isofield/config/tsup';

// As an entry the catalogue gets a chunk of its own, which bundlers drop unless `definitions` is used.
export default library({
  entry: ['src/index.ts', 'src/math.ts', 'src/custom.ts', 'src/internal.ts', 'src/catalogue.ts'],
});
