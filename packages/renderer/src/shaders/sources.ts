/// <reference path="../wgsl.d.ts" />
import type { PlaceCode } from '@isofield/field/internal/graph';
import type { Primitive } from '@isofield/field/internal/tree';
import { STEP_KINDS, type StepName } from '@isofield/scene/internal/paint';
import { MAX_STACK, MAX_TAPS } from '@isofield/scene/internal/program';
import { enclosingChunks } from './enclosing.ts';
import { type Emitter, formulaModules, formulaTests, hasFeeds } from './formulas.ts';
import { withImports } from './imports.ts';
import { kernelChunks } from './kernels.ts';
import { numbersModule } from './numbers.ts';
import { interpreterModule } from './paint.ts';
import allocate from './passes/allocate.wgsl';
import blur from './passes/blur.wgsl';
import classify from './passes/classify.wgsl';
import composite from './passes/composite.wgsl';
import prune from './passes/prune.wgsl';
import resolve from './passes/resolve.wgsl';
import scatter from './passes/scatter.wgsl';
import shade from './passes/shade.wgsl';
import { prelude } from './prelude.ts';
import { type Bindings, declareBindings } from './resources.ts';

export const compositeSource: string = composite;

export const blurSource = (): string => `${prelude()}\n${blur}`;

/** What the pixel pass writes: premultiplied colour in 8 bits or 16, or the field's values. */
export type PictureFormat = 'rgba8unorm' | 'rgba16float' | 'r32float';

/** One compute shader, and what it binds. */
export interface PassSource {
  readonly label: string;
  /** It is written when it is asked for, so that the driver can start on one pass while the next is written. */
  readonly code: () => string;
  readonly bindings: Bindings;
  readonly picture?: PictureFormat;
}

/** WGSL clears a stack at every pixel, so a shader of their own serves programs whose stack is no deeper than this. */
const SHALLOW = { stack: 3, taps: 4 };

/** Whether a program with these demands needs the other shader. */
export const isDeep = ({ stack, taps }: typeof SHALLOW): boolean =>
  stack > SHALLOW.stack || taps > SHALLOW.taps;

/** The deepest stack that a unit needs, unless it has feeds. */
const UNIT_STACK = 6;

/** The module that runs these kernels by their numbers. */
function nodesModule(kernels: readonly Primitive[], feeds: boolean, emitter?: Emitter): string {
  return [
    '#import fields, leaves, trigonometry',
    `const HAS_WARPS = ${kernels.some(({ type }) => type === 'warp' || type === 'formulaWarp')};`,
    `const NORMALIZES = ${kernels.some(({ type }) => type === 'normalize')};`,
    `const HAS_FEEDS = ${feeds};`,
    ...formulaTests(kernels),
    ...kernelChunks(kernels, emitter),
  ].join('\n');
}

/** What a shader can paint: these kinds of step, with this many pictures waiting for groups. With 0, it has no groups at all. */
export interface Painting {
  readonly steps: ReadonlySet<StepName>;
  readonly pictures: number;
  /** Whether paint reads other fields. */
  readonly readsTaps?: boolean;
  /** The code of paint that varies across the picture, and how many fours of slots it may fill. */
  readonly codes: readonly PlaceCode[];
  readonly quads: number;
}

/** Whether any of these steps reads a blurred picture. */
export const readsBlurs = (steps: ReadonlySet<StepName>): boolean =>
  steps.has('blurred') || steps.has('backdrop');

export const readsImages = (steps: Painting['steps']): boolean =>
  [...steps].some((kind) => STEP_KINDS[kind].samples);

/** The shaders for scenes made of these kernels. */
export function passSources(
  kernels: readonly Primitive[],
  picture: PictureFormat,
  { steps, pictures, readsTaps, codes, quads }: Painting,
  emitter?: Emitter,
) {
  const feeds = readsTaps || hasFeeds(kernels);
  const shared = {
    nodes: nodesModule(kernels, feeds, emitter),
    ...formulaModules(kernels, emitter),
    numbers: numbersModule(codes, quads, emitter),
    interpreter: interpreterModule(steps),
    pictures: `const PICTURES = ${pictures}u;`,
    paint: steps.size === 0 ? '#import plain' : '#import steps',
    output: `const WRITES_VALUES = ${picture === 'r32float'};`,
  };
  const source = (
    label: string,
    main: string,
    bindings: Bindings,
    own = {},
    written?: PictureFormat,
  ): PassSource => ({
    label,
    bindings,
    picture: written,
    code: () =>
      [prelude(), declareBindings(bindings, written), withImports(main, { ...shared, ...own })].join('\n'),
  });
  const stackOf = (depth: number, taps = MAX_TAPS) => ({
    stack: `const STACK = ${depth}u;\nconst TAPS = ${feeds ? taps : 1}u;`,
  });
  const program = { operators: 'read', leaves: 'read', columns: 'read' } as const;
  const shader = (label: string, depth: number, taps?: number) =>
    source(
      label,
      shade,
      {
        ...program,
        values: 'read',
        entries: 'read',
        tiles: 'read',
        frames: 'read',
        ...(readsBlurs(steps) && { blurs: 'read' }),
        ...(readsImages(steps) && { atlas: 'read' }),
      },
      stackOf(depth, taps),
      picture,
    );
  const resolver = (label: string, enclosed: readonly Primitive[]) =>
    source(
      label,
      resolve,
      {
        runs: 'read',
        inputs: 'read',
        values: 'read',
        columns: 'read',
        frames: 'read',
        operators: 'write',
        leaves: 'write',
        entries: 'write',
      },
      { enclosing: ['#import leaves, trigonometry', ...enclosingChunks(enclosed)].join('\n') },
    );
  return {
    resolve: resolver('resolve', kernels),
    unbinnedResolve: resolver('unbinned resolve', []),
    classify: source(
      'classify',
      classify,
      { ...program, entries: 'read', owners: 'read', tiles: 'read', survivors: 'write', counters: 'atomic' },
      stackOf(feeds ? MAX_STACK : UNIT_STACK),
    ),
    allocate: source('allocate', allocate, {
      owners: 'read',
      tiles: 'write',
      survivors: 'read',
      counters: 'atomic',
    }),
    scatter: source('scatter', scatter, {
      entries: 'write',
      owners: 'write',
      tiles: 'read',
      survivors: 'read',
      counters: 'read',
    }),
    prune: source(
      'prune',
      prune,
      { ...program, values: 'read', entries: 'write', tiles: 'write' },
      stackOf(MAX_STACK),
    ),
    shade: shader('shade', SHALLOW.stack, SHALLOW.taps),
    shadeDeep: shader('shade deep', MAX_STACK),
  };
}

export type PassSources = ReturnType<typeof passSources>;

export type PassName = Exclude<keyof PassSources, 'unbinnedResolve'>;

/** What frames may have to do. Without it, a pass need not be compiled. */
export interface Workload {
  readonly isBinned: boolean;
  readonly isDeep: boolean;
}

/** The shaders that a workload runs. Binning needs a `resolve` that finds discs. */
export function sourcesFor(
  sources: PassSources,
  { isBinned, isDeep }: Workload,
  findsDiscs: boolean,
): Partial<Record<PassName, PassSource>> {
  const { resolve, unbinnedResolve, classify, allocate, scatter, prune, shade, shadeDeep } = sources;
  // The slowest to compile come first.
  return {
    shade,
    ...(isDeep && { shadeDeep }),
    prune,
    resolve: findsDiscs ? resolve : unbinnedResolve,
    ...(isBinned && { classify, allocate, scatter }),
  };
}
