import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Atlas } from '@isofield/bake';
import { type Picture, picturesOf } from './error.ts';

const CACHE = fileURLToPath(new URL('../../node_modules/.cache/msdfgen', import.meta.url));

const ADVICE = `This needs a C++ compiler, and msdfgen 1.13 with its headers and libraries, as conda-forge has it:
  micromamba create -p ~/msdfgen -c conda-forge msdfgen=1.13
Put its bin folder on PATH, or set MSDFGEN=~/msdfgen/bin/msdfgen. With --install, this script runs micromamba itself.`;

/** How msdfgen is run. */
export interface Setting {
  readonly coloring: 'simple' | 'inktrap' | 'distance';
  /** Its support for overlapping contours, which is on by default and costs time. */
  readonly overlaps: boolean;
  readonly repeats: number;
}

/** The folder that msdfgen is installed in. */
function locate(mayInstall: boolean): string {
  const folders = [...(process.env.PATH ?? '').split(delimiter), join(CACHE, 'conda/bin')];
  const found = process.env.MSDFGEN ?? folders.map((folder) => join(folder, 'msdfgen')).find(existsSync);
  if (found && existsSync(found)) return resolve(realpathSync(found), '../..');
  if (found || !mayInstall) throw new Error(`${found ?? 'msdfgen'} was not found. ${ADVICE}`);
  const prefix = join(CACHE, 'conda');
  execFileSync('micromamba', ['create', '-qy', '-p', prefix, '-c', 'conda-forge', 'msdfgen=1.13'], {
    stdio: 'inherit',
  });
  return prefix;
}

/** Links msdfgen.cpp against msdfgen, and gives a function that bakes the tiles of an atlas again with it. */
export function openMsdfgen(mayInstall: boolean) {
  const prefix = locate(mayInstall);
  const program = join(CACHE, 'bake');
  const source = fileURLToPath(new URL('msdfgen.cpp', import.meta.url));
  const libraries = [`-L${prefix}/lib`, `-Wl,-rpath,${prefix}/lib`, '-lmsdfgen-ext', '-lmsdfgen-core'];
  mkdirSync(CACHE, { recursive: true });
  try {
    execFileSync(process.env.CXX ?? 'c++', [
      '-O2',
      source,
      `-I${prefix}/include`,
      '-o',
      program,
      ...libraries,
    ]);
  } catch (cause) {
    throw new Error(`msdfgen.cpp could not be built. ${ADVICE}`, { cause });
  }

  return (fontFile: string, atlas: Atlas, { coloring, overlaps, repeats }: Setting) => {
    const ours = picturesOf(atlas);
    const input = ours.map(
      ({ codePoint, left, top, width, height }) => `${codePoint} ${left} ${top} ${width} ${height}\n`,
    );
    const numbers = [fontFile, atlas.size, atlas.texture.range, coloring, +overlaps, repeats].map(String);
    const { status, stdout, stderr } = spawnSync(program, numbers, { input: input.join(''), maxBuffer: 1e9 });
    if (status !== 0) throw new Error(`msdfgen failed: ${stderr}`);
    let end = 0;
    const pictures = ours.map((picture): Picture => {
      const start = end;
      end += picture.data.length;
      return { ...picture, data: stdout.subarray(start, end) };
    });
    return { pictures, milliseconds: Number(String(stderr)) };
  };
}
