// Every shape against an outline built without its kernel. SEED=n tries other options.
import { readdirSync } from 'node:fs';
import { definitions, widthOf } from '@isofield/field/internal/options';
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
import { polar, TURN } from './shapes/pieces.ts';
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

    // The GPU looks for a disc around a shape from beyond that far.
    test('reaches no further than the sum of its lengths, unless it always has no end', () => {
      const units = Object.values(definition.options).flatMap((option) =>
        Array(widthOf(option)).fill(option.unit),
      );
      const reachOf = (numbers) =>
        Math.max(
          ...Array.from({ length: 16 }, (_, at) =>
            definition.extent(...polar(1, (at * TURN) / 16), ...numbers),
          ),
        );
      const isEndless = reachOf(units.map(() => 1)) === Infinity;
      const beyond = trials.filter(({ numbers }) => {
        const span = numbers.reduce(
          (sum, number, at) => sum + (units[at] === 'length' ? Math.abs(number) : 0),
          0,
        );
        return reachOf(numbers) > span * (1 + 1e-6) + 1e-12;
      });
      expect(isEndless ? [] : beyond.map(({ options }) => options)).toEqual([]);
    });

    test('has a sound value and slope, in f32 too', () => {
      expect(faults(compiledCheck(kernels, definition.kernel.name))).toEqual([]);
    });
  },
);
