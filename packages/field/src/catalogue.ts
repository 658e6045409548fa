import {
  excludeDefinition,
  intersectDefinition,
  subtractDefinition,
  unionDefinition,
} from './blends/hard.ts';
import {
  smoothIntersectDefinition,
  smoothSubtractDefinition,
  smoothUnionDefinition,
} from './blends/smooth.ts';
import * as everything from './everything.ts';
import { invertDefinition } from './modifiers/invert.ts';
import { ringDefinition } from './modifiers/ring.ts';
import { roundDefinition } from './modifiers/round.ts';
import {
  rotateDefinition,
  scaleDefinition,
  transformDefinition,
  translateDefinition,
} from './transforms/affine.ts';
import type { Definition } from './tree/definition.ts';

function listDefinitions(): Definition[] {
  return [
    ...Object.values(everything).flatMap((value) => ('definition' in value ? [value.definition] : [])),
    unionDefinition,
    intersectDefinition,
    subtractDefinition,
    excludeDefinition,
    smoothUnionDefinition,
    smoothIntersectDefinition,
    smoothSubtractDefinition,
    roundDefinition,
    ringDefinition,
    invertDefinition,
    translateDefinition,
    rotateDefinition,
    scaleDefinition,
    transformDefinition,
  ];
}

/** Every built-in kind of node, for what is generated from them. Nodes never look themselves up here. */
export const definitions: readonly Definition[] = /* @__PURE__ */ listDefinitions();
