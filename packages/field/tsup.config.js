import { library } from '@isofield/config/tsup';

// As an entry a catalogue gets a chunk of its own, which bundlers drop unless it is used.
export default library({
  entry: [
    'src/index.ts',
    'src/animate/index.ts',
    'src/spatial/index.ts',
    'src/math.ts',
    'src/custom.ts',
    'src/kinds.ts',
    'src/internal/*.ts',
    'src/catalogue.ts',
    'src/animate/catalogue.ts',
  ],
});
