import type { Params } from '@isofield/field';
import { largestStretch, type Mapping, mappingOf, type Node } from '@isofield/field/internal';
import { pixelSize, type Viewport } from '../viewport.ts';
import { FRAME } from './format.ts';

/** A frame shrunk further than this is a point already, and its coordinates would overflow an f32's square. */
const LEAST_SCALE = 1e-12;

/** Per frame in f64: the four steps, the view's centre, and the scale. */
const EXACT = 7;

/** The coordinate systems of a program. Frame 0 is the world; each other is a transform under an earlier one. */
export class Frames {
  readonly #transforms: { parent: number; map: { mapping: Mapping } }[] = [];
  /** Maps that follow parameters. Equal ones are shared, so that each is worked out once a frame. */
  readonly #changing = new Map<string, { node: Node; mapping: Mapping }>();
  #exact = new Float64Array();
  #table = new Float32Array();
  #view = '';

  get count(): number {
    return this.#transforms.length + 1;
  }

  /** The frames as `FRAME` records, as of the last `update`. */
  get table(): Float32Array<ArrayBuffer> {
    return this.#table;
  }

  add(node: Node, parent: number): number {
    let map = { node, mapping: mappingOf(node, undefined) };
    if (node.args.some((argument) => typeof argument !== 'number')) {
      const key = JSON.stringify([node.definition.name, node.args]);
      map = this.#changing.get(key) ?? map;
      this.#changing.set(key, map);
    }
    return this.#transforms.push({ parent, map });
  }

  /** Carries the view down through every transform in f64. Returns whether the table changed. */
  update(viewport: Viewport): boolean {
    const { width, height, bounds } = viewport;
    const view = `${width} ${height} ${bounds}`;
    if (!this.#remap(viewport.params) && view === this.#view) return false;
    if (!this.#view) {
      this.#exact = new Float64Array(this.count * EXACT);
      this.#table = new Float32Array(this.count * FRAME.words);
    }
    this.#view = view;
    const exact = this.#exact;
    const [stepX, stepY] = pixelSize(viewport);
    exact.set([stepX, 0, 0, stepY, (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2, 1]);
    this.#pack(0);
    for (let frame = 1; frame < this.count; frame++) {
      const { parent, map } = this.#transforms[frame - 1];
      const { mapping } = map;
      const m = mapping.inverse;
      const from = parent * EXACT;
      const to = frame * EXACT;
      const scale = exact[from + 6] * mapping.scale;
      const shrink = Math.min(1, scale / LEAST_SCALE);
      for (let pair = 0; pair < 6; pair += 2) {
        const x = exact[from + pair];
        const y = exact[from + pair + 1];
        exact[to + pair] = shrink * (m[0] * x + m[2] * y + (pair === 4 ? m[4] : 0));
        exact[to + pair + 1] = shrink * (m[1] * x + m[3] * y + (pair === 4 ? m[5] : 0));
      }
      exact[to + 6] = scale / shrink;
      this.#pack(frame);
    }
    return true;
  }

  #remap(params: Params | undefined): boolean {
    let changed = false;
    for (const transform of this.#changing.values()) {
      const mapping = mappingOf(transform.node, params);
      changed ||= mapping !== transform.mapping;
      transform.mapping = mapping;
    }
    return changed;
  }

  #pack(frame: number): void {
    const exact = this.#exact;
    const table = this.#table;
    const from = frame * EXACT;
    const to = frame * FRAME.words;
    const { at } = FRAME;
    for (let index = 0; index < 4; index++) table[to + at.step + index] = exact[from + index];
    for (let axis = 0; axis < 2; axis++) {
      const center = exact[from + 4 + axis];
      table[to + at.center + axis] = center;
      table[to + at.centerLow + axis] = center - Math.fround(center);
    }
    const scale = exact[from + 6];
    const stretch = largestStretch(exact[from], exact[from + 1], exact[from + 2], exact[from + 3]);
    const area = Math.abs(exact[from] * exact[from + 3] - exact[from + 1] * exact[from + 2]);
    table[to + at.scale] = scale;
    table[to + at.steepest] = scale * stretch;
    table[to + at.shallowest] = (scale * area) / stretch;
  }
}
