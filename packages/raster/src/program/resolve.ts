import { PRUNING_TOLERANCE } from '@isofield/field/internal/tree';
import { type Drawing, layer, silhouette, type Viewport } from '@isofield/scene';
import { checkSceneParams, defaultDistanceScale, toScene } from '@isofield/scene/internal/drawings';
import { type PictureSource, Program, stepKindsOf } from '@isofield/scene/internal/program';
import { sortKernels } from './kernels.ts';
import { allocateLeaves, resolveLeaves } from './leaves.ts';
import { resolveOperators } from './operators.ts';
import { premultiply } from './paints.ts';
import { type BlurredPicture, Operator, type Resolved } from './resolved.ts';
import { findSlopes } from './slopes.ts';
import { writeTape } from './tape.ts';
import { resolveTextures } from './textures.ts';

/** What is wanted of a drawing: its silhouette's value everywhere, or its picture. */
export type Output = 'values' | 'pixels';

/** The error that pruning may make, in pixels. With none, it keeps to what an f32 can tell. */
const TOLERANCE = { values: 0, pixels: PRUNING_TOLERANCE };

/** A program with the arrays that each of its views fills in again. */
function prepare(program: Program) {
  const kernels = sortKernels(program.kernels);
  const parts = {
    ...kernels,
    ...allocateLeaves(program, kernels.formulas),
    paintCodes: new Map(program.paintCodes.map((code, index) => [index + 1, code])),
    tape: writeTape(program),
    hasEffects: stepKindsOf(program.scene).size > 0,
    operators: new Float32Array(program.operatorCount * Operator.words),
  };
  return { program, parts };
}

type Cache = WeakMap<Drawing, ReturnType<typeof prepare>>;

/** Drawings never change, so a program can live as long as its drawing. */
const caches: Record<Output, Cache> = {
  values: /* @__PURE__ */ new WeakMap(),
  pixels: /* @__PURE__ */ new WeakMap(),
};

function sceneFor(drawing: Drawing, output: Output) {
  // The distance view needs every value, so nothing is dropped for being far from the edge.
  return toScene(output === 'pixels' ? drawing : layer(silhouette(drawing), { fill: { type: 'distance' } }));
}

/** What it takes to draw blurs. */
export interface Blurring {
  /** Makes the picture of one of a program's blurs. */
  readonly blurOf: (program: Program, blur: PictureSource) => BlurredPicture | undefined;
  /** The viewport that this one serves. */
  readonly whole: Viewport;
}

/** Brings a drawing into a view. The result's arrays hold only until the same drawing is resolved again. */
export function resolve(
  drawing: Drawing,
  output: Output,
  viewport: Viewport,
  { blurOf, whole }: Blurring = { blurOf: () => undefined, whole: viewport },
): Resolved {
  const { params } = viewport;
  checkSceneParams(toScene(drawing), params);
  let prepared = caches[output].get(drawing);
  if (!prepared?.program.fits(params)) {
    prepared = prepare(new Program(sceneFor(drawing, output), params));
    caches[output].set(drawing, prepared);
  }
  const { program, parts } = prepared;
  program.values.update(params);
  program.frames.update(viewport);
  resolveLeaves(program, params, parts);
  const slopes = output === 'pixels' ? findSlopes(program, parts, viewport) : undefined;
  const layers = resolveOperators(
    program,
    defaultDistanceScale(whole),
    TOLERANCE[output],
    parts.operators,
    slopes,
  );
  const tables = program.values.columns.filter(({ isTable }) => isTable);
  // With a spread, each result would have a hidden class of its own, and the walk would slow down.
  const { kinds, customs, formulas, formulaArguments, tape, leaves, leafWords, operators, hasEffects } =
    parts;
  return {
    kinds,
    customs,
    formulas,
    formulaArguments,
    tape,
    leaves,
    leafWords,
    operators,
    hasEffects,
    paintCodes: parts.paintCodes,
    blurs: program.blurs.map((blur) => blurOf(program, blur)),
    textures: resolveTextures(program, params),
    layers,
    background: premultiply(program.background),
    tables: new Map(tables.map((table) => [table.position, table.read(params)])),
  };
}
