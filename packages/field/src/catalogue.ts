import { engraveDefinition, grooveDefinition } from './blends/carve.ts';
import { chamferBlends } from './blends/chamfer.ts';
import { columnsBlends } from './blends/columns.ts';
import { pipeDefinition, tongueDefinition } from './blends/crossings.ts';
import {
  excludeDefinition,
  intersectDefinition,
  subtractDefinition,
  unionDefinition,
} from './blends/hard.ts';
import { morphDefinition } from './blends/morph.ts';
import {
  smoothExcludeDefinition,
  smoothIntersectDefinition,
  smoothKinds,
  smoothSubtractDefinition,
  smoothUnionDefinition,
} from './blends/smooth.ts';
import { stairsBlends } from './blends/stairs.ts';
import { bendDefinition } from './domain/bend.ts';
import { elongateDefinition } from './domain/elongate.ts';
import { mirrorDefinition } from './domain/mirror.ts';
import { noiseDefinition } from './domain/noise.ts';
import { repeatDefinition } from './domain/repeat.ts';
import { repeatCellDefinition } from './domain/repeat-cell.ts';
import { repeatPolarDefinition } from './domain/repeat-polar.ts';
import { symmetryDefinition } from './domain/symmetry.ts';
import { twistDefinition } from './domain/twist.ts';
import { waveDefinition } from './domain/wave.ts';
import * as everything from './everything.ts';
import { gridDefinition, gridShapeDefinition } from './grids/grid.ts';
import { invertDefinition } from './modifiers/invert.ts';
import { ringDefinition } from './modifiers/ring.ts';
import { roundDefinition } from './modifiers/round.ts';
import { normalizeDefinition } from './normalize/normalize.ts';
import { outlineDefinition } from './outlines/leaf.ts';
import { outlineShapeDefinition } from './outlines/outline.ts';
import { polygonDefinition } from './outlines/polygon.ts';
import { polylineDefinition } from './outlines/polyline.ts';
import { displaceDefinition, formulaDefinition, warpDefinition } from './spatial/fields.ts';
import {
  rotateDefinition,
  scaleDefinition,
  transformDefinition,
  translateDefinition,
} from './transforms/affine.ts';
import type { Definition, Primitive } from './tree/definition.ts';

function listDefinitions(): Definition[] {
  return [
    ...Object.values(everything).flatMap((value) =>
      'definition' in value ? [value.definition as Definition] : [],
    ),
    polygonDefinition,
    polylineDefinition,
    outlineShapeDefinition,
    gridShapeDefinition,
    unionDefinition,
    intersectDefinition,
    subtractDefinition,
    excludeDefinition,
    smoothUnionDefinition,
    smoothIntersectDefinition,
    smoothSubtractDefinition,
    smoothExcludeDefinition,
    ...Object.values(chamferBlends),
    ...Object.values(stairsBlends),
    ...Object.values(columnsBlends),
    grooveDefinition,
    engraveDefinition,
    tongueDefinition,
    pipeDefinition,
    morphDefinition,
    roundDefinition,
    ringDefinition,
    invertDefinition,
    normalizeDefinition,
    translateDefinition,
    rotateDefinition,
    scaleDefinition,
    transformDefinition,
    mirrorDefinition,
    symmetryDefinition,
    elongateDefinition,
    repeatDefinition,
    repeatPolarDefinition,
    twistDefinition,
    bendDefinition,
    waveDefinition,
    noiseDefinition,
    formulaDefinition,
    displaceDefinition,
    warpDefinition,
  ];
}

function listPrimitives(): Primitive[] {
  return [
    ...definitions.filter((definition) => definition.type !== 'composite'),
    ...Object.values(smoothKinds).flatMap((kind) => Object.values(kind)),
    repeatCellDefinition,
    outlineDefinition,
    gridDefinition,
  ];
}

/** Every built-in shape and operator, for what is generated from them. Nodes never look themselves up here. */
export const definitions: readonly Definition[] = /* @__PURE__ */ listDefinitions();

/** Every kind of node that those are built of, for back ends. */
export const primitives: readonly Primitive[] = /* @__PURE__ */ listPrimitives();
