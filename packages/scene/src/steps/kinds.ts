// Paint is a list of steps. A step runs one kernel at each pixel: it reads some registers, adds numbers of its own, and
// writes one register. This file declares the registers and every kind of step. Each back end builds its dispatch from
// these tables, so a new kind needs only a kernel, in `kernels/`, and an entry here.
import type { Argument } from '@isofield/field/internal/graph';
import type { PaintImage } from '../textures/texture.ts';

/** Registers that last through a layer, and how many numbers each holds. A push clears all but `picture` and `unmasked`. */
export const LAYER_REGISTERS = {
  /** All that is below the layer. Colours are premultiplied. */
  picture: 4,
  /** The layer's own paint so far. */
  ink: 4,
  /** Where its clip lets it show. */
  unclipped: 1,
  /** Where the first inner shadow does not fall, and each later one. They are apart, since registers that no step uses cost a GPU nothing. */
  lit: 1,
  laterLit: 4,
  /** Where a group's mask lets it show. It is 0 but from the mask's pop to the group's, which comes next. */
  unmasked: 1,
} as const;

/** The registers that a push leaves as they are. */
export const LASTING: readonly string[] = ['picture', 'unmasked'];

/** Registers that last through one pass. `color` starts as the pass's own, and the others must be written first. */
export const PASS_REGISTERS = {
  color: 4,
  fill: 4,
  rim: 4,
  position: 2,
  normal: 3,
  farNormal: 3,
  bend: 3,
  farBend: 3,
} as const;

/** What a back end finds out about a pass's field at the pixel. Steps read these, and only the first may correct one. */
export const MEASURES = {
  value: 1,
  /** The value's change from one pixel to the next, right and down. */
  slope: 2,
  /** The values at a stroke's two sides. */
  inner: 1,
  outer: 1,
  /** How much of the pixel is within the inner side, the edge and the outer side. `coverage` is the second. */
  bands: 3,
  coverage: 1,
  /** Where a ridge crosses the pixel, the slope beyond it and that side's share. Only a pass that reads them finds them. */
  farSlope: 2,
  farShare: 1,
} as const;

export const REGISTER_WIDTHS = { ...LAYER_REGISTERS, ...PASS_REGISTERS, ...MEASURES };

export type Register = keyof typeof REGISTER_WIDTHS;

/** How a step right (xy) and down (zw) moves a point in the layer's coordinates, and the distance view's usual scale. */
export type ViewValue = 'pixel' | 'distanceScale';

/** A kind of step. Its kernel takes `reads`, `numbers` and `view` in that order, each entry as one number or vector. */
export interface StepKind {
  /** With none, the step copies what it takes. */
  readonly kernel?: string;
  readonly reads?: readonly Register[];
  /** How many numbers go by each name. */
  readonly numbers?: Readonly<Record<string, number>>;
  readonly view?: readonly ViewValue[];
  readonly writes: Register;
  /** Whether it needs the true `slope` far from any edge, where an exported shader would otherwise guess it. */
  readonly needsSlope?: boolean;
  /** Whether it stands in a pop, and so has only the layer's registers. Any other stands in a pass. */
  readonly pops?: boolean;
  /** Whether it reads an image, which it knows by its number `texture`. */
  readonly samples?: boolean;
  /** Whether a list often has several in a row, which the GPU then runs in a loop of their own. */
  readonly repeats?: boolean;
  /** Whether some of its numbers always vary across the picture, so that the CPU needs no batch for fixed ones. */
  readonly alwaysVaries?: boolean;
}

const STROKE_SIDE = {
  kernel: 'strokeOneSide',
  numbers: { side: 1, length: 1, pixels: 1, softness: 1 },
  needsSlope: true,
} as const;

const BEVEL = {
  kernel: 'bevelSurface',
  numbers: { width: 1, profile: 1, steepness: 1 },
  view: ['pixel'],
  needsSlope: true,
} as const;

const LENS = {
  kernel: 'lensBend',
  numbers: { refraction: 1, width: 1 },
  view: ['pixel'],
  needsSlope: true,
} as const;

const SLOPING = { needsSlope: true, alwaysVaries: true } as const;

const BLEND = {
  reads: ['picture', 'ink'],
  numbers: { opacity: 1, mode: 1 },
  writes: 'picture',
  pops: true,
} as const;

const DECLARED = /* @__PURE__ */ (() =>
  ({
    slopingEdge: {
      ...SLOPING,
      kernel: 'slopingCoverage',
      reads: ['coverage', 'value', 'slope', 'outer'],
      numbers: { change: 4, softness: 1, steepest: 1 },
      writes: 'coverage',
    },
    slopingBands: {
      ...SLOPING,
      kernel: 'slopingBands',
      reads: ['bands', 'value', 'slope', 'inner', 'outer'],
      numbers: { inner: 4, outer: 4, softness: 1, steepest: 1 },
      writes: 'bands',
    },

    // Each back end writes these three itself, since each has its own way to keep points precise and to store texels.
    place: { numbers: { origin: 2 }, writes: 'position' },
    image: {
      reads: ['position'],
      numbers: { texture: 1, size: 2, hasSize: 1, isNearest: 1, repeats: 1 },
      view: ['pixel'],
      writes: 'color',
      samples: true,
    },
    blurred: { numbers: { blur: 1 }, writes: 'ink' },

    linear: {
      kernel: 'linearPosition',
      reads: ['position'],
      numbers: { axis: 2 },
      view: ['pixel'],
      writes: 'position',
    },
    radial: {
      kernel: 'radialPosition',
      reads: ['position'],
      numbers: { radius: 2, axis: 2, focus: 2 },
      view: ['pixel'],
      writes: 'position',
    },
    conic: {
      kernel: 'conicPosition',
      reads: ['position'],
      numbers: { start: 1 },
      view: ['pixel'],
      writes: 'position',
    },
    ramp: {
      kernel: 'gradientRamp',
      reads: ['value', 'slope'],
      numbers: { from: 1, to: 1 },
      writes: 'position',
      needsSlope: true,
    },
    color: { numbers: { color: 4 }, writes: 'color' },
    stop: {
      kernel: 'gradientStop',
      reads: ['color', 'position'],
      numbers: { previous: 1, next: 1, change: 4 },
      writes: 'color',
      repeats: true,
    },
    distance: {
      kernel: 'distanceColor',
      reads: ['value'],
      numbers: { scale: 1, spacing: 1, inside: 4, outside: 4, edge: 4 },
      view: ['distanceScale'],
      writes: 'color',
    },

    bevel: { ...BEVEL, reads: ['value', 'slope', 'inner'], writes: 'normal' },
    farBevel: { ...BEVEL, reads: ['value', 'farSlope', 'inner'], writes: 'farNormal' },
    light: {
      kernel: 'lightRidge',
      reads: ['color', 'normal', 'farNormal', 'farShare'],
      numbers: { toLight: 3, highlight: 4, shade: 4 },
      writes: 'color',
    },
    normalMap: { kernel: 'mapRidge', reads: ['normal', 'farNormal', 'farShare'], writes: 'color' },
    heightMap: {
      kernel: 'bevelHeightMap',
      reads: ['value', 'inner'],
      numbers: { width: 1, profile: 1 },
      writes: 'color',
    },
    keepLit: { reads: ['coverage'], writes: 'lit' },
    keepLaterLit: {
      kernel: 'addShare',
      reads: ['laterLit', 'coverage'],
      numbers: { place: 4 },
      writes: 'laterLit',
    },
    nextLit: { kernel: 'weigh', reads: ['laterLit'], numbers: { place: 4 }, writes: 'lit' },
    innerShadow: { kernel: 'shadeUnlit', reads: ['color', 'lit'], numbers: { color: 4 }, writes: 'color' },
    glow: {
      kernel: 'glowOver',
      reads: ['ink', 'value', 'slope', 'outer'],
      numbers: { radius: 1, falloff: 1, color: 4 },
      writes: 'ink',
    },
    shadow: { kernel: 'paintOver', reads: ['ink', 'color', 'coverage'], writes: 'ink' },
    fill: { kernel: 'mixColors', reads: ['ink', 'color', 'coverage'], writes: 'ink' },
    keepFill: { reads: ['color'], writes: 'fill' },
    stroke: { kernel: 'paintStroke', reads: ['bands', 'fill', 'color', 'ink'], writes: 'ink' },
    clearRim: { numbers: { color: 4 }, writes: 'rim' },
    strokeInside: {
      ...STROKE_SIDE,
      reads: ['fill', 'color', 'value', 'slope', 'bands', 'inner'],
      writes: 'fill',
    },
    strokeOutside: {
      ...STROKE_SIDE,
      reads: ['rim', 'color', 'value', 'slope', 'bands', 'outer'],
      writes: 'rim',
    },
    joinSides: { kernel: 'joinSides', reads: ['bands', 'fill', 'rim', 'ink'], writes: 'ink' },
    lens: { ...LENS, reads: ['value', 'slope'], writes: 'bend' },
    farLens: { ...LENS, reads: ['value', 'farSlope'], writes: 'farBend' },
    // Each back end writes this one itself too. A program has the number of a picture in place of `blur`.
    // With no picture to read, it gives `picture`.
    backdrop: {
      reads: ['picture', 'bend', 'farBend', 'farShare'],
      numbers: { dispersion: 1, blur: 1 },
      writes: 'color',
    },
    replace: {
      kernel: 'replaceByGlass',
      reads: ['picture', 'color', 'fill', 'ink', 'coverage', 'unclipped'],
      numbers: { opacity: 1, isClipped: 1, hides: 1 },
      writes: 'picture',
    },
    keepClip: { reads: ['coverage'], writes: 'unclipped' },

    keepMask: { kernel: 'weigh', reads: ['ink'], numbers: { weights: 4 }, writes: 'unmasked', pops: true },
    mask: { kernel: 'fadeColor', reads: ['ink', 'unmasked'], writes: 'ink', pops: true },
    clearMask: { numbers: { value: 1 }, writes: 'unmasked', pops: true },
    clip: { kernel: 'fadeColor', reads: ['ink', 'unclipped'], writes: 'ink', pops: true },
    over: {
      kernel: 'paintOver',
      reads: ['picture', 'ink'],
      numbers: { opacity: 1 },
      writes: 'picture',
      pops: true,
    },
    blend: { ...BLEND, kernel: 'paintBlend' },
    blendChannels: { ...BLEND, kernel: 'blendByChannel' },
    blendHues: { ...BLEND, kernel: 'blendByHue' },
    change: { kernel: 'addShare', reads: ['picture', 'unclipped', 'ink'], writes: 'picture', pops: true },
    fadeChange: {
      kernel: 'addChange',
      reads: ['picture', 'ink'],
      numbers: { opacity: 1 },
      writes: 'picture',
      pops: true,
    },
  }) as const satisfies Record<string, StepKind>)();

export type StepName = keyof typeof DECLARED;

/** Every kind of step, roughly in the order in which a layer has them. */
export const STEP_KINDS: Readonly<Record<StepName, StepKind>> = DECLARED;

/** One step of a layer's paint. */
export interface PaintStep {
  readonly kind: StepName;
  readonly numbers: Readonly<Record<string, readonly Argument[]>>;
  /** A backdrop's source, or that of a kind that `samples`, whose `texture` is known only once a program is written. */
  readonly image?: PaintImage;
}

type NumbersOf<Name extends StepName> = (typeof DECLARED)[Name] extends { numbers: infer Widths }
  ? [numbers: Readonly<Record<keyof Widths, readonly Argument[]>>]
  : [];

/** A step of some kind, given all of the numbers that the kind declares. */
export function step<Name extends StepName>(kind: Name, ...[numbers]: NumbersOf<Name>): PaintStep {
  return { kind, numbers: numbers ?? {} };
}

/** Whether a pass with these steps must look for ridges. */
export const readsRidges = (steps: readonly Pick<PaintStep, 'kind'>[]): boolean =>
  steps.some(({ kind }) => STEP_KINDS[kind].reads?.includes('farShare'));

/** A step's numbers, in the order in which its kernel takes them. */
export function stepArguments({ kind, numbers }: PaintStep): Argument[] {
  const list: Argument[] = [];
  for (const name in STEP_KINDS[kind].numbers) list.push(...numbers[name]);
  return list;
}
