// Every shape against an outline built without its kernel. SEED=n tries other options.
import { readdirSync } from 'node:fs';
import { definitions } from '@isofield/field/internal';
import { beforeAll, describe, expect, test } from 'vitest';
import { loadField } from './kernels/library.ts';
import {
  type Check,
  checkBounds,
  checkDistance,
  checkLipschitz,
  checkScaling,
  checkSymmetry,
} from './shapes/checks.ts';
import { compiledCheck } from './shapes/compiled.ts';
import type { Outlines } from './shapes/outline.ts';
import { type Trial, trialsOf } from './shapes/trials.ts';

const folder = new URL('./shapes/outlines/', import.meta.url);
const files = await Promise.all(readdirSync(folder).map((file) => import(new URL(file, folder).href)));
const outlines: Outlines = Object.assign({}, ...files.map((file) => file.outlines));
const { kernels } = await loadField();
const shapes = definitions.filter((definition) => definition.type === 'shape');

describe.each(shapes.map((definition) => [definition.name, definition] as const))(
  '%s',
  (name, definition) => {
    let trials: Trial[];
    beforeAll(() => {
      expect(outlines[name], `${name} needs an outline in shapes/outlines/`).toBeDefined();
      trials = trialsOf(definition, outlines[name]);
      expect(trials.length).toBeGreaterThan(40);
    });

    /** The first fault of each of the first few trials that have one. */
    function faults(check: Check): string[] {
      const found = trials.flatMap((trial) => {
        const [first] = check(definition, trial);
        return first ? `${JSON.stringify(trial.options)}: ${first}` : [];
      });
      return found.slice(0, 4);
    }

    test.each([
      [definition.exact ? 'is the distance to its outline' : 'never overstates the distance', checkDistance],
      ['changes by at most 1 per unit', checkLipschitz],
      ['has tight bounds that hold', checkBounds],
      ['is as symmetric as its outline', checkSymmetry],
      ['scales', checkScaling],
    ])('%s', (_, check) => {
      expect(faults(check)).toEqual([]);
    });

    test('has a sound value and slope, in f32 too', () => {
      expect(faults(compiledCheck(kernels, definition.kernel.name))).toEqual([]);
    });
  },
);
