// A shader file names what it uses on `#import` lines, as in Vello. A name is that of a file in parts/, of a kernel, or
// of a module that is written for the scene at hand. `walk(Range)` is walk.wgsl with `Range` for `$Type`. WGSL declares
// in any order, so each module is simply included once. Every file may use the prelude and its pass's bindings.

/// <reference path="../wgsl.d.ts" />
import { link } from '@isofield/wgsl';
import { KERNEL_CHUNKS } from '../generated/kernel-chunks.ts';
import atlas from './parts/atlas.wgsl';
import backdrop from './parts/backdrop.wgsl';
import blurred from './parts/blurred.wgsl';
import chunks from './parts/chunks.wgsl';
import count from './parts/count.wgsl';
import discs from './parts/discs.wgsl';
import enclose from './parts/enclose.wgsl';
import fields from './parts/fields.wgsl';
import fixed from './parts/fixed.wgsl';
import formulas from './parts/formulas.wgsl';
import groups from './parts/groups.wgsl';
import intervals from './parts/intervals.wgsl';
import leaves from './parts/leaves.wgsl';
import nearest from './parts/nearest.wgsl';
import operators from './parts/operators.wgsl';
import plain from './parts/plain.wgsl';
import probes from './parts/probes.wgsl';
import ranges from './parts/ranges.wgsl';
import samples from './parts/samples.wgsl';
import sift from './parts/sift.wgsl';
import slots from './parts/slots.wgsl';
import steps from './parts/steps.wgsl';
import tape from './parts/tape.wgsl';
import textures from './parts/textures.wgsl';
import tiles from './parts/tiles.wgsl';
import trigonometry from './parts/trigonometry.wgsl';
import values from './parts/values.wgsl';
import walk from './parts/walk.wgsl';
import warps from './parts/warps.wgsl';

const PARTS = {
  atlas,
  backdrop,
  blurred,
  chunks,
  count,
  discs,
  enclose,
  fields,
  fixed,
  formulas,
  groups,
  intervals,
  operators,
  leaves,
  nearest,
  plain,
  probes,
  ranges,
  samples,
  sift,
  slots,
  steps,
  tape,
  textures,
  tiles,
  trigonometry,
  values,
  walk,
  warps,
};

const IMPORT = /^#import (.*)\n?/gm;

/** A module's text, or a function that writes it if a shader imports it. */
type Module = string | (() => string);

/** A shader with all that it imports, directly or not. `written` holds the modules that depend on the scene. */
export function withImports(source: string, written: Readonly<Record<string, Module>>): string {
  const modules: Readonly<Record<string, Module | undefined>> = { ...KERNEL_CHUNKS, ...PARTS, ...written };
  const included = new Map([['', source]]);
  // A Map's iterator also visits what is added along the way.
  for (const text of included.values()) {
    for (const imported of [...text.matchAll(IMPORT)].flatMap(([, list]) => list.trim().split(', '))) {
      const [name, type = ''] = imported.split(/[()]/);
      const module = modules[name];
      if (module === undefined) throw new Error(`A shader imports ${name}, which does not exist.`);
      included.set(imported, (typeof module === 'string' ? module : module()).replaceAll('$Type', type));
    }
  }
  // Kernels bring their own helpers, which `link` leaves in only once.
  return link([...included.values()].map((text) => text.replace(IMPORT, '')));
}
