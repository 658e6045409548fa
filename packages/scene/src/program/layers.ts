import type { Color } from '@isofield/field';
import { type Argument, type Body, FAR, steepnessOf, toNode } from '@isofield/field/internal';
import type { LayerNode } from '../layer.ts';
import { paintArguments } from '../paint/arguments.ts';
import { LAYER, SHADOW_COLOR } from '../paint/declarations.ts';
import { type Fill, isDistanceFill, isPattern } from '../paint/fills.ts';
import { effectsOfLayer, effectsRecord } from './effects.ts';
import { Flag } from './format.ts';
import { arrange } from './layout.ts';
import { PAINT, Pass } from './paint-format.ts';
import { paintedField } from './painted-field.ts';
import { passesOf } from './passes.ts';
import type { RunWriter } from './runs.ts';
import { colorSource, patternSource } from './sources.ts';
import { MIXED, type TermBuilder } from './terms.ts';
import type { Values } from './values.ts';
import type { Writer } from './writer.ts';

/** Writes layers out as passes, with their paint. */
export class LayerWriter {
  /** The deepest stack that any pass needs. */
  stack = 0;

  constructor(
    private readonly values: Values,
    private readonly runs: RunWriter,
    private readonly terms: TermBuilder,
    private readonly writer: Writer,
  ) {}

  write(layer: LayerNode): void {
    const { values } = this;
    const { options } = layer;
    const hasEffects = effectsOfLayer(options) !== 0;
    const isDistance = isDistanceFill(options.fill);
    let fill: Fill | typeof MIXED | undefined;
    const groups = passesOf(layer, paintedField(layer)).map(
      ({ pass, field, lengths, pixels, softness, outside, inside }) => {
        const root = toNode('layer', field).body;
        const term = this.terms.build(root, 0);
        this.stack = Math.max(this.stack, term.stack);
        if (pass === Pass.body) fill = options.fill ?? term.color;
        const paint =
          pass === Pass.body && isDistance ? Flag.distance | Flag.keepsFar : fill === MIXED ? 0 : Flag.flat;
        const group = this.writer.writePass(term, paint | (hasEffects ? Flag.effects : 0));
        const color = pass === Pass.shadow ? (options.shadow?.color ?? SHADOW_COLOR) : fill;
        // After the shapes, so that a bad colour is reported under the name of its shape.
        const record = arrange(PAINT, {
          color: color === MIXED || isPattern(color) ? undefined : this.#channels(color),
          lengths,
          pixels,
          softness: [softness],
          outside: [outside],
          inside: [inside],
          opacity: paintArguments(LAYER.opacity, options.opacity),
          steepness: [steepness(root)],
          purpose: [pass],
        });
        values.appendRecord(record, (position) => {
          group.input = position;
        });
        return group;
      },
    );
    if (!hasEffects && !isDistance) return;
    const stroke = options.stroke ? this.#source(options.stroke.color) : [];
    values.appendRecord(effectsRecord(options, this.#source(fill), stroke), (position) => {
      for (const group of groups) group.secondInput = position;
    });
  }

  #channels(color: Color | undefined): readonly Argument[] {
    return this.runs.colorArguments('layer', color);
  }

  #source(fill: Fill | typeof MIXED | undefined): Argument[] {
    if (isPattern(fill)) return patternSource(fill, this.values);
    return colorSource(fill === MIXED ? undefined : this.#channels(fill));
  }
}

function steepness(root: Body): Argument {
  return root.lipschitz === 1
    ? 1
    : { read: (params) => Math.min(steepnessOf(root, params), FAR), paramSet: root.paramSet };
}
