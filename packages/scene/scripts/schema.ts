import { writeFileSync } from 'node:fs';
import { definitions } from '@isofield/field/internal/options';
import { sceneSchema } from '../src/file/schema.ts';

writeFileSync(
  new URL('../dist/schema.json', import.meta.url),
  `${JSON.stringify(sceneSchema(definitions))}\n`,
);
