/// <reference path="../wgsl.d.ts" />
import type { Primitive } from '@isofield/field/internal';
import { MAX_STACK, type StepName } from '@isofield/scene/internal';
import { link, paintOver, strokeCoverage } from '@isofield/wgsl';
import {
  blendReach,
  centralDifference,
  colorShare,
  isNeedless,
  normalizedRange,
  paintLevels,
  probedCoverage,
  steepestSlope,
} from '@isofield/wgsl/internal';
import { PAINT_CHUNKS } from '../generated/paint-chunks.ts';
import { enclosingChunks } from './enclosing.ts';
import { type CustomKernels, kernelChunks } from './kernels.ts';
import { stepChunks } from './paint.ts';
import chunks from './parts/chunks.wgsl';
import count from './parts/count.wgsl';
import discs from './parts/discs.wgsl';
import enclose from './parts/enclose.wgsl';
import fields from './parts/fields.wgsl';
import groups from './parts/groups.wgsl';
import leaves from './parts/leaves.wgsl';
import nearest from './parts/nearest.wgsl';
import plain from './parts/plain.wgsl';
import probes from './parts/probes.wgsl';
import ranges from './parts/ranges.wgsl';
import sift from './parts/sift.wgsl';
import steps from './parts/steps.wgsl';
import tiles from './parts/tiles.wgsl';
import trigonometry from './parts/trigonometry.wgsl';
import walk from './parts/walk.wgsl';
import warps from './parts/warps.wgsl';
import allocate from './passes/allocate.wgsl';
import classify from './passes/classify.wgsl';
import composite from './passes/composite.wgsl';
import prune from './passes/prune.wgsl';
import resolve from './passes/resolve.wgsl';
import scatter from './passes/scatter.wgsl';
import shade from './passes/shade.wgsl';
import { prelude } from './prelude.ts';
import { type Bindings, declareBindings } from './resources.ts';

export const compositeSource: string = composite;

/** What the pixel pass writes: premultiplied colour in 8 bits or 16, or the field's values. */
export type PictureFormat = 'rgba8unorm' | 'rgba16float' | 'r32float';

/** One compute shader, and what it binds. */
export interface PassSource {
  readonly label: string;
  readonly code: string;
  readonly bindings: Bindings;
  readonly picture?: PictureFormat;
}

/** WGSL clears a stack at every pixel, so a shader of their own serves programs whose stack is no deeper than this. */
export const SHALLOW_STACK = 3;

/** The deepest stack that a unit needs. */
const UNIT_STACK = 6;

function source(label: string, bindings: Bindings, parts: string[], picture?: PictureFormat): PassSource {
  return {
    label,
    bindings,
    picture,
    code: [prelude(), declareBindings(bindings, picture), ...parts].join('\n'),
  };
}

/** The shaders for scenes made of these kernels, and painted with these kinds of step. */
export function passSources(
  kernels: readonly Primitive[],
  picture: PictureFormat,
  stepKinds: ReadonlySet<StepName>,
  customs?: CustomKernels,
) {
  const walker = (stack: number, ...others: string[]) => [
    link([...kernelChunks(kernels, customs), centralDifference, steepestSlope, ...others]),
    `const STACK = ${stack}u;`,
    `const HAS_WARPS = ${kernels.some(({ type }) => type === 'warp')};`,
    `const NORMALIZES = ${kernels.some(({ type }) => type === 'normalize')};`,
    trigonometry,
    leaves,
    discs,
    fields,
    warps,
    groups,
    tiles,
  ];
  const tester = (stack: number) => [...walker(stack, isNeedless, normalizedRange), ranges];
  const program = { groups: 'read', leaves: 'read', columns: 'read' } as const;
  const own = [
    'probeOffset',
    'searchedInward',
    'searchOffset',
    'needsSearch',
    'strokeLevels',
    'strokeNeedsProbes',
    'imageTexels',
  ];
  const paint = [
    paintOver,
    probedCoverage,
    strokeCoverage,
    ...own.map((name) => PAINT_CHUNKS[name]),
    ...stepChunks(stepKinds),
  ];
  const shader = (label: string, stack: number) =>
    source(
      label,
      { ...program, values: 'read', entries: 'read', tiles: 'read', frames: 'read' },
      [
        ...walker(stack, colorShare, ...paint),
        `const WRITES_VALUES = ${picture === 'r32float'};`,
        probes,
        sift,
        walk,
        walk.replaceAll('Sample', 'Probe'),
        stepKinds.size === 0 ? plain : steps,
        shade,
      ],
      picture,
    );
  const resolver = (label: string, enclosed: readonly Primitive[]) =>
    source(
      label,
      {
        runs: 'read',
        inputs: 'read',
        values: 'read',
        columns: 'read',
        frames: 'read',
        groups: 'write',
        leaves: 'write',
        entries: 'write',
      },
      [
        link([blendReach, paintLevels, ...enclosingChunks(enclosed)]),
        trigonometry,
        leaves,
        discs,
        enclose,
        resolve,
      ],
    );
  return {
    resolve: resolver('resolve', kernels),
    narrowResolve: resolver('narrow resolve', []),
    classify: source(
      'classify',
      { ...program, entries: 'read', owners: 'read', tiles: 'read', survivors: 'write', counters: 'atomic' },
      [...tester(UNIT_STACK), walk.replaceAll('Sample', 'Range'), chunks, nearest, classify],
    ),
    allocate: source('allocate', { owners: 'read', tiles: 'write', survivors: 'read', counters: 'atomic' }, [
      tiles,
      chunks,
      count,
      allocate,
    ]),
    scatter: source(
      'scatter',
      { entries: 'write', owners: 'write', tiles: 'read', survivors: 'read', counters: 'read' },
      [tiles, chunks, count, scatter],
    ),
    prune: source('prune', { ...program, values: 'read', entries: 'write', tiles: 'write' }, [
      ...tester(MAX_STACK),
      walk,
      prune,
    ]),
    shade: shader('shade', SHALLOW_STACK),
    shadeDeep: shader('shade deep', MAX_STACK),
  };
}

export type PassSources = ReturnType<typeof passSources>;

export type PassName = Exclude<keyof PassSources, 'narrowResolve'>;

/** What frames may have to do. Without it, a pass need not be compiled. */
export interface Workload {
  readonly isBinned: boolean;
  readonly isDeep: boolean;
}

/** The shaders that a workload runs. */
export function sourcesFor(
  sources: PassSources,
  { isBinned, isDeep }: Workload,
): Partial<Record<PassName, PassSource>> {
  const { resolve, narrowResolve, classify, allocate, scatter, prune, shade, shadeDeep } = sources;
  return {
    shade,
    ...(isDeep && { shadeDeep }),
    prune,
    ...(isBinned ? { resolve, classify, allocate, scatter } : { resolve: narrowResolve }),
  };
}
