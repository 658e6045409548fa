// Paints a layer as the renderers do: its clip and its shadows leave masks, which its body then uses.
import type { Expression } from '@isofield/compiler/internal';
import { type Body, toNode } from '@isofield/field/internal';
import {
  BevelOutput,
  EFFECTS,
  effectsRecord,
  isDistanceFill,
  isPattern,
  LAYER,
  type LayerNode,
  Pass,
  type PassPlan,
  paintArguments,
  paintedField,
  passesOf,
  SHADOW,
} from '@isofield/scene/internal';
import { toLabel } from '../names.ts';
import type { Block } from './block.ts';
import { type Coverage, type Site, writeCoverage } from './coverage.ts';
import { fieldFunction } from './nodes.ts';
import { read, readAll } from './numbers.ts';
import { enterTransform } from './placement.ts';
import type { Program } from './program.ts';
import { type RecordReader, recordOf, writeShapeColor, writeSource } from './sources.ts';
import { subjectOf } from './subjects.ts';
import { fixedValue, isZero, op, type Scalar, type Scalars, toScalar } from './values.ts';

/** The function that paints a layer over the picture `below` it. */
export function layerFunction(program: Program, layer: LayerNode, number: number): string {
  const { id, opacity, blendMode } = layer.options;
  const doc = `Paints layer ${number}${id ? `, "${toLabel(id)}",` : ''} over what is below it.`;
  return program.define(`layer${number}`, doc, { below: 4, p: 2, pixel: 4 }, (block, below, point, pixel) => {
    const { color, amount } = writeInk(block, layer, { point, pixel });
    const [share, mode] = readAll(block, [
      ...paintArguments(LAYER.opacity, opacity),
      ...paintArguments(LAYER.blendMode, blendMode),
    ]);
    const strength = op('multiply', amount, share);
    return isZero(mode)
      ? program.call('paintOver', below, color, strength)
      : program.call('paintBlend', below, color, strength, mode);
  });
}

function writePass(block: Block, layer: LayerNode, plan: PassPlan, site: Site): Coverage {
  const { fill, stroke, bevel } = layer.options;
  const own = toNode('layer', plan.field).body;
  // A shadow is the layer's field moved, and so needs no function of its own.
  const root = paintedField(layer);
  const isMoved = plan.pass !== Pass.clip && own !== root;
  const node: Body = isMoved ? root : own;
  const point = isMoved ? enterTransform(block, own, site.point).point : site.point;
  const hasRamp = [fill, stroke?.color].some((source) => isPattern(source) && source.type === 'ramp');
  return writeCoverage(
    block,
    subjectOf(block.program, [node]),
    { ...site, point },
    {
      lengths: readAll(block, plan.lengths),
      pixels: readAll(block, plan.pixels),
      softness: read(block.program, plan.softness),
    },
    plan.pass === Pass.body && (hasRamp || bevel !== undefined),
  );
}

/** All of a layer's paint as one colour, and how much of that shows. */
function writeInk(block: Block, layer: LayerNode, site: Site): { color: Scalars; amount: Scalar } {
  const { options } = layer;
  const root = paintedField(layer);
  const { fill, stroke, glow, shadow, innerShadow, bevel } = options;
  const passes = new Map(
    passesOf(layer, root)
      .filter(({ pass }) => pass !== Pass.body || !isDistanceFill(fill))
      .map((plan) => [plan.pass, writePass(block, layer, plan, site)]),
  );
  const maskOf = (pass: number) => passes.get(pass)?.bands[1] ?? toScalar(1);
  const unclipped = maskOf(Pass.clip);
  if (isDistanceFill(fill)) {
    const [value] = block.call('d', fieldFunction(block.program, root), site.point);
    return { color: writeSource(block, fill, site, { value, slope: [] }), amount: unclipped };
  }

  const body = passes.get(Pass.body) as Coverage;
  const effects = recordOf(block, effectsRecord(options, [], []));
  const { at } = EFFECTS;
  let inside =
    fill === undefined
      ? writeShapeColor(block, root, site, body.bands[1])
      : writeSource(block, fill, site, body);
  if (bevel) inside = block.define('bevelled', writeBevel(block, effects, inside, body, site));
  if (innerShadow) {
    const shaded = op('subtract', 1, maskOf(Pass.innerShadow));
    inside = block.call('shaded', 'paintOver', inside, effects(at.innerShadowColor, 4), shaded);
  }
  if (!stroke && !glow && !shadow) return { color: inside, amount: op('multiply', body.bands[1], unclipped) };

  const clear = [0, 0, 0, 0].map(toScalar);
  let around: Scalars = clear;
  if (shadow) {
    const color = readAll(block, paintArguments(SHADOW.color, shadow.color));
    around = block.call('shadow', 'paintOver', around, color, maskOf(Pass.shadow));
  }
  if (glow) {
    const mask = block.call(
      'glow',
      'maskGlow',
      body.value,
      body.slope,
      body.levels[1],
      effects(at.glowRadius),
      effects(at.glowFalloff),
    );
    around = block.call('around', 'paintOver', around, effects(at.glowColor, 4), mask);
  }
  const color = stroke
    ? block.call(
        'ink',
        'paintStroke',
        body.bands,
        inside,
        writeSource(block, stroke.color ?? 'black', site, body),
        around,
      )
    : block.call('ink', 'mixColors', around, inside, body.bands[1]);
  return { color, amount: unclipped };
}

function writeBevel(
  block: Block,
  effects: RecordReader,
  fill: Scalars,
  body: Coverage,
  site: Site,
): Expression | Scalars {
  const { program } = block;
  const { at } = EFFECTS;
  const value = op('subtract', body.value, body.levels[0]);
  const slant = [...effects(at.bevelWidth), ...effects(at.bevelProfile)];
  const output = fixedValue(effects(at.bevelOutput)[0]);
  if (output === BevelOutput.height) {
    const [height] = block.call('height', 'bevelHeight', value, slant);
    return [height, height, height, toScalar(1)];
  }
  const gradient = block.call('gradient', 'sceneGradient', body.slope, site.pixel);
  const normal = block.call(
    'normal',
    'bevelNormal',
    value,
    gradient,
    op('hypot', ...body.slope),
    slant,
    effects(at.bevelSteepness),
  );
  if (output === BevelOutput.normal) return program.call('paintNormal', normal);
  return program.call(
    'paintLight',
    fill,
    normal,
    effects(at.bevelLight, 3),
    effects(at.bevelHighlight, 4),
    effects(at.bevelShade, 4),
  );
}
