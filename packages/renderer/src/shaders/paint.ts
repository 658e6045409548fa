/// <reference path="../wgsl.d.ts" />
import { FAR } from '@isofield/field/internal';
import {
  bevelHeight,
  bevelNormal,
  gradientConic,
  gradientLinear,
  gradientRadial,
  gradientRamp,
  gradientStop,
  maskGlow,
  mixColors,
  paintBlend,
  paintDistanceBands,
  paintLight,
  paintNormal,
  paintOver,
  paintStroke,
  strokeCoverage,
} from '@isofield/wgsl';
import {
  imageTexels,
  needsSearch,
  probedCoverage,
  probeOffset,
  searchedInward,
  searchOffset,
  strokeLevels,
  strokeNeedsProbes,
} from '@isofield/wgsl/internal';
import effects from './parts/effects.wgsl';
import plain from './parts/plain.wgsl';
import sources from './parts/sources.wgsl';

/** The code that defines `paintLayers` for these `Effect` bits, and the chunks that it calls. */
export function paintCode(known: number): { chunks: string[]; code: string } {
  const chunks = [
    paintDistanceBands,
    paintOver,
    probedCoverage,
    probeOffset,
    searchedInward,
    searchOffset,
    needsSearch,
  ];
  if (known === 0) return { chunks, code: plain };
  chunks.push(paintBlend, paintStroke, strokeCoverage, strokeLevels, strokeNeedsProbes, maskGlow);
  chunks.push(bevelHeight, bevelNormal, paintLight, paintNormal, imageTexels, mixColors);
  chunks.push(gradientConic, gradientLinear, gradientRadial, gradientRamp, gradientStop);
  const constants = `const KNOWN_EFFECTS = ${known}u;\nconst FAR = ${FAR.toExponential()};`;
  return { chunks, code: [constants, sources, effects].join('\n') };
}
