import { parseArgs } from 'node:util';
import { type Icon, sampleOf } from './icons.ts';

/** The icons that the command line asks for, their size in pixels, and the folder for pictures of the worst. */
export function readFlags(all: readonly Icon[]): { icons: Icon[]; size: number; pictures?: string } {
  const { values: flags, positionals: filters } = parseArgs({
    allowPositionals: true,
    options: {
      sample: { type: 'string' },
      seed: { type: 'string', default: '1' },
      size: { type: 'string', default: '120' },
      pictures: { type: 'string' },
    },
  });
  const named = all.filter(({ name }) => filters.length === 0 || filters.some((part) => name.includes(part)));
  const icons = flags.sample ? sampleOf(named, Number(flags.sample), Number(flags.seed)) : named;
  if (icons.length === 0) throw new Error('No icon matches');
  return { icons, size: Number(flags.size), pictures: flags.pictures };
}
