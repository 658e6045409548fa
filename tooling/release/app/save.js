import { writeFileSync } from 'node:fs';
import { stringifyScene } from '@isofield/scene';
import { pair } from './pair.js';

writeFileSync('pair.json', stringifyScene(pair));
