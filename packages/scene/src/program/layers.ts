import { FAR } from '@isofield/field/internal/geometry';
import { type Argument, measure, operate } from '@isofield/field/internal/graph';
import { type Body, steepnessOf, toNode } from '@isofield/field/internal/tree';
import type { LayerNode } from '../layer.ts';
import { paintArguments } from '../paint/arguments.ts';
import { LAYER } from '../paint/declarations.ts';
import { type PaintStep, stepArguments } from '../steps/kinds.ts';
import { paintOf } from '../steps/paint.ts';
import { Flag } from './format.ts';
import { arrange } from './layout.ts';
import { PAINT, stepCode } from './paint-format.ts';
import type { RunWriter } from './runs.ts';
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
    const { passes, pop } = paintOf(layer);
    const operators = passes.map((pass) => {
      const root = toNode('layer', pass.field).body;
      const term = this.terms.build(root, 0);
      this.stack = Math.max(this.stack, term.stack);
      const color = pass.color ?? term.color;
      const flags = pass.isEndless ? Flag.distance | Flag.keepsFar : color === MIXED ? 0 : Flag.flat;
      const operator = this.writer.writePass(term, flags);
      // After the shapes, so that a bad colour is reported under the name of its shape.
      const record = arrange(PAINT, {
        color: color === MIXED ? undefined : this.runs.colorArguments('layer', color),
        lengths: pass.lengths,
        pixels: pass.pixels,
        softness: [pass.softness],
        outside: [pass.outside],
        inside: [pass.inside],
        opacity: paintArguments(LAYER.opacity, layer.options.opacity),
        steepness: [steepness(root)],
      });
      this.values.appendRecord(record.concat(this.#encode(pass.steps)), (position) => {
        operator.input = position;
      });
      return operator;
    });
    if (pop.length === 0) return;
    this.values.appendRecord(this.#encode(pop), (position) => {
      for (const operator of operators) operator.secondInput = position;
    });
  }

  #encode(steps: readonly PaintStep[]): Argument[] {
    const words: Argument[] = [];
    for (const { kind, numbers, image } of steps) {
      const stored = image ? { ...numbers, table: [this.values.image(image)] } : numbers;
      words.push(stepCode(kind), ...stepArguments({ kind, numbers: stored }));
    }
    words.push(0);
    return words;
  }
}

function steepness(root: Body): Argument {
  return root.lipschitz === 1 ? 1 : operate('min', measure(root, steepnessOf), FAR);
}
