import { LASTING, LAYER_REGISTERS, type Register } from '@isofield/scene/internal/paint';
import { PAINT_PLANES, PICTURE, PLANE, WAITING_PICTURES } from '../machine/memory.ts';
import type { GroupPaint, LayerPaint } from '../program/resolved.ts';
import type { Walker } from '../walk/walker.ts';
import { runSteps } from './steps.ts';

/** The planes that a push clears. */
const CLEARED = /* @__PURE__ */ Object.entries(LAYER_REGISTERS).flatMap(([name, length]) =>
  LASTING.includes(name)
    ? []
    : Array.from({ length }, (_, at) => PAINT_PLANES[name as Register] + at * PLANE),
);

const waitingAt = (depth: number) => WAITING_PICTURES + 4 * PLANE * depth;

/** Pushes and pops layers and groups. Any pass may have been pruned, so each ends only where something else starts. */
export class PictureStack {
  #group: GroupPaint | undefined;
  #pop: LayerPaint['pop'];

  constructor(
    private readonly walker: Walker,
    private readonly count: number,
  ) {
    if (walker.program.hasEffects) walker.machine.run.fill(count, PAINT_PLANES.unmasked, 0);
  }

  /** Readies the registers for a pass that is in this group, and whose layer has this pop. */
  moveTo(group: GroupPaint | undefined, pop: LayerPaint['pop']): void {
    if (group === this.#group && pop === this.#pop) return;
    for (let open = this.#group; open && group?.chain[open.chain.length - 1] !== open; open = this.#group) {
      this.#startLayer(open.pop);
      this.#close(open);
    }
    if (group !== this.#group) this.#startLayer(undefined);
    for (const entered of group?.chain.slice(this.#group?.chain.length) ?? []) this.#open(entered);
    if (pop !== this.#pop) this.#startLayer(pop);
  }

  #startLayer(pop: LayerPaint['pop']): void {
    const { walker, count } = this;
    if (this.#pop) runSteps(walker, this.#pop, count);
    this.#pop = pop;
    if (pop) for (const plane of CLEARED) walker.machine.run.fill(count, plane, 0);
  }

  #open(group: GroupPaint): void {
    const { run } = this.walker.machine;
    const { count } = this;
    run.copyColor(count, waitingAt(group.chain.length - 1), PICTURE);
    if (group.isIsolated) run.fillColor(count, PICTURE, 0, 0, 0, 0);
    this.#group = group;
  }

  /** What the group's children painted becomes its ink. */
  #close({ chain, isIsolated }: GroupPaint): void {
    const { run } = this.walker.machine;
    const { count } = this;
    const below = waitingAt(chain.length - 1);
    if (isIsolated) run.copyColor(count, PAINT_PLANES.ink, PICTURE);
    else run.colorChange(count, PAINT_PLANES.ink, PICTURE, below);
    run.copyColor(count, PICTURE, below);
    this.#group = chain.at(-2);
  }
}
