import { type Argument, derive } from '@isofield/field/internal';
import { fnCos, fnMultiply, fnSin } from '@isofield/field/internal/kernels';
import { argumentsByName, paintArguments } from '../paint/arguments.ts';
import { BEVEL, GLOW, LAYER, SHADOW } from '../paint/declarations.ts';
import type { LayerOptions } from '../paint/effects.ts';
import { isDistanceFill, isPattern } from '../paint/fills.ts';
import type { SceneNode } from '../scene.ts';
import { arrange } from './layout.ts';
import { EFFECTS, Effect } from './paint-format.ts';

/** The `Effect` bits of a layer. They depend on which options it has, and never on their numbers. */
export function effectsOfLayer(options: LayerOptions): number {
  const { fill, stroke, feather = 0, shadow, blendMode = 'normal' } = options;
  let used = 0;
  for (const name of ['stroke', 'glow', 'innerShadow', 'bevel', 'clip'] as const)
    if (options[name]) used |= Effect[name];
  for (const source of [fill, stroke?.color]) {
    if (isPattern(source) && !isDistanceFill(source))
      used |= source.type === 'image' ? Effect.image : Effect.gradient;
  }
  return used !== 0 || feather !== 0 || shadow || blendMode !== 'normal' ? used | Effect.any : 0;
}

/** The `Effect` bits of all of a scene's layers. */
export function effectsOf({ layers }: SceneNode): number {
  return layers.reduce((used, { options }) => used | effectsOfLayer(options), 0);
}

/** A layer's `EFFECTS`, and the sources of its fill and its stroke after them. */
export function effectsRecord(options: LayerOptions, fill: Argument[], stroke: Argument[]): Argument[] {
  const glow = options.glow && argumentsByName(GLOW, options.glow);
  const bevel = options.bevel && argumentsByName(BEVEL, options.bevel);
  const record = arrange(EFFECTS, {
    used: [effectsOfLayer(options)],
    blendMode: paintArguments(LAYER.blendMode, options.blendMode),
    stroke: [EFFECTS.words + fill.length],
    end: [EFFECTS.words + fill.length + stroke.length],
    innerShadowColor: options.innerShadow && paintArguments(SHADOW.color, options.innerShadow.color),
    glowColor: glow?.color,
    glowRadius: glow?.radius,
    glowFalloff: glow?.falloff,
    bevelWidth: bevel?.width,
    bevelProfile: bevel?.profile,
    bevelSteepness: bevel?.steepness,
    bevelOutput: bevel?.output,
    bevelLight: bevel && towardLight(bevel.angle, bevel.elevation),
    bevelHighlight: bevel?.highlight,
    bevelShade: bevel?.shade,
  });
  return [...record, ...fill, ...stroke];
}

function towardLight(angle: Argument[], elevation: Argument[]): Argument[] {
  const level = derive(elevation, fnCos);
  const across = [fnCos, fnSin].map((along) => derive([derive(angle, along), level], fnMultiply));
  return [...across, derive(elevation, fnSin)];
}
