import { FAR } from '@isofield/field/internal/geometry';
import { type Argument, measure, operate, type PlaceCode } from '@isofield/field/internal/graph';
import { type Body, steepnessOf, toNode } from '@isofield/field/internal/tree';
import { GroupNode, type Member } from '../group.ts';
import { paintArguments } from '../paint/arguments.ts';
import { LAYER } from '../paint/declarations.ts';
import { transformsOf } from '../placement.ts';
import { groupPaintOf } from '../steps/groups.ts';
import { type PaintStep, readsRidges, stepArguments } from '../steps/kinds.ts';
import { type Paint, type PaintPass, paintOf } from '../steps/paint.ts';
import { blurredScene, type PictureSource } from './blurs.ts';
import { Flag, NONE } from './format.ts';
import type { Frames } from './frames.ts';
import { arrange } from './layout.ts';
import { PAINT, stepCode } from './paint-format.ts';
import type { RunWriter } from './runs.ts';
import type { Slots } from './slots.ts';
import type { TermBuilder } from './term-builder.ts';
import { MIXED } from './terms.ts';
import type { Values } from './values.ts';
import type { Operator, Setting, Writer } from './writer.ts';

/** Writes layers and groups out as passes, with their paint. */
export class LayerWriter {
  /** The deepest stack that any pass needs. */
  stack = 0;
  readonly blurs: PictureSource[] = [];
  #backdrops = 0;
  /** The groups around what is being written, from the outermost in. */
  readonly #around: GroupNode[] = [];

  constructor(
    private readonly values: Values,
    private readonly frames: Frames,
    private readonly runs: RunWriter,
    private readonly terms: TermBuilder,
    private readonly writer: Writer,
    private readonly paintCodes: PlaceCode[],
  ) {}

  write(members: readonly Member[], setting: Setting = { frame: 0, group: NONE }): void {
    for (const member of members) {
      if (member instanceof GroupNode) this.#writeGroup(member, setting);
      else this.#writePaint(paintOf(member), setting, member.options.opacity);
    }
  }

  #writeGroup(group: GroupNode, outer: Setting): void {
    const { writer } = this;
    const { mask } = group.options;
    const paint = groupPaintOf(group);
    const frame = transformsOf(group).reduce(
      (above, node) => this.frames.addTransform(node, 0, above),
      outer.frame,
    );
    const setting = { frame, group: outer.group };
    const writeWithin = (inner: Setting) => {
      if (paint.blur) {
        const blur = {
          scene: blurredScene(this.#around),
          frame,
          numbers: this.values.append(paint.blur.numbers),
          firstBackdrop: this.#backdrops,
        };
        this.#backdrops += group.nesting.backdrops;
        this.#writePaint(paint.blur, inner);
        this.blurs.push(blur);
      } else this.write(group.children, inner);
      if (mask)
        this.#writePop(paint.maskPop, [writer.writeGroup(inner, true, (own) => this.write([mask], own))]);
    };
    this.#around.push(group);
    if (paint.pop.length === 0) writeWithin(setting);
    else {
      const operator = writer.writeGroup(setting, paint.isIsolated, writeWithin);
      const passes = paint.passes.map((pass) => this.#writePass(pass, setting));
      this.#writePop(paint.pop, [operator, ...passes], paint.passes.at(-1)?.slots);
    }
    this.#around.pop();
  }

  #writePaint({ passes, pop }: Paint, setting: Setting, opacity?: unknown): void {
    const isPlain = pop.length === 0;
    const operators = passes.map((pass) => this.#writePass(pass, setting, isPlain ? opacity : undefined));
    if (!isPlain) this.#writePop(pop, operators, passes.at(-1)?.slots);
  }

  #writePass(pass: PaintPass, setting: Setting, opacity?: unknown): Operator {
    const root = toNode('layer', pass.field).body;
    const term = this.terms.buildPass(root, setting.frame, pass.color === undefined, pass.taps);
    this.stack = Math.max(this.stack, term.stack);
    const color = pass.color ?? term.color;
    const flags = pass.isEndless ? Flag.distance | Flag.keepsFar : color === MIXED ? 0 : Flag.flat;
    const hasSlope = root.lipschitz < Infinity || steepnessOf(root, undefined) < Infinity;
    const ridged = readsRidges(pass.steps) ? Flag.ridged : 0;
    const searched = root.hasFormula ? Flag.searchesGaps : 0;
    const operator = this.writer.writePass(term, flags | ridged | searched, setting, hasSlope);
    const { slots } = pass;
    const steps = this.#encode(pass.steps);
    // After the shapes, so that a bad colour is reported under the name of its shape.
    const record = arrange(PAINT, {
      color: color === MIXED ? undefined : this.runs.colorArguments('layer', color),
      lengths: pass.lengths,
      pixels: pass.pixels,
      softness: [pass.softness],
      outside: [pass.outside],
      inside: [pass.inside],
      opacity: paintArguments(LAYER.opacity, opacity),
      steepness: [steepness(root)],
      varying: [slots ? PAINT.words + steps.length : 0],
      pixelReach: pass.pixelReach,
    }).concat(steps);
    this.values.appendRecord(
      slots ? [...slots.mark(record), ...slots.encode(this.paintCodes)] : record,
      (position) => {
        operator.input = position;
      },
    );
    return operator;
  }

  #writePop(pop: readonly PaintStep[], operators: readonly Operator[], slots?: Slots): void {
    const words = this.#encode(pop);
    this.values.appendRecord(slots?.mark(words) ?? words, (position) => {
      for (const operator of operators) operator.secondInput = position;
    });
  }

  #encode(steps: readonly PaintStep[]): Argument[] {
    const words: Argument[] = [];
    for (const { kind, numbers, image } of steps) {
      let stored = image ? { ...numbers, texture: [this.values.image(image)] } : numbers;
      if (kind === 'blurred') stored = { blur: [this.blurs.length] };
      if (kind === 'backdrop')
        stored = { ...numbers, blur: [this.blurs.push({ backdrop: this.#backdrops++ }) - 1] };
      words.push(stepCode(kind), ...stepArguments({ kind, numbers: stored }));
    }
    words.push(0);
    return words;
  }
}

function steepness(root: Body): Argument {
  return root.lipschitz === 1 ? 1 : operate('min', measure(root, steepnessOf), FAR);
}
