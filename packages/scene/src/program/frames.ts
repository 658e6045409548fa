// A frame is a coordinate system. Transforms are multiplied together here, on the CPU and in f64, so that a renderer
// takes a pixel to a shape's own coordinates in one step, and deep zoom keeps its precision.
import type { Params } from '@isofield/field';
import { largestStretch, type Mapping } from '@isofield/field/internal/geometry';
import { isLink, withParamsOf } from '@isofield/field/internal/graph';
import { type Body, mappingOf } from '@isofield/field/internal/tree';
import { pixelSize, type Viewport } from '../viewport.ts';
import { FRAME } from './format.ts';
import type { Term } from './terms.ts';

/** A frame shrunk further than this is a point already, and its coordinates would overflow an f32's square. */
const LEAST_SCALE = 1e-12;

/** The most warps above one shape. Each shape goes through all of them at every pixel. */
const MAX_WARP_DEPTH = 32;

/** A warp may squeeze a pixel, and so make pruning's error larger in pixels. This much is allowed for. */
const WARP_SQUEEZE = 16;

/** Per frame in f64: the four steps, the view's centre, the scale, a pixel's width in the plane of those steps, and `hasArea`. */
const EXACT = 9;

/** One use of a warp. */
export interface Warp {
  readonly node: Body;
  readonly instance: number;
  /** The frame in which it takes its points. */
  readonly frame: number;
  readonly depth: number;
  /** For a formula, the taps that are its inputs after x and y. */
  readonly reads?: readonly Term[];
}

interface Mapped {
  readonly node: Body;
  readonly instance: number;
  mapping: Mapping;
}

/**
 * The coordinate systems of a program. Frame 0 is the world; each other is a transform under an earlier one, the
 * plane that a warp gives, or a copy for shapes that are steeper than a distance.
 */
export class Frames {
  readonly warps: Warp[] = [];
  /** For each frame but the world. One with neither a map nor a constant starts a warp's plane. */
  readonly #steps: { parent: number; warp: number; map?: Mapped; lipschitz?: number }[] = [];
  /** Maps that follow parameters. Equal ones are shared, so that each is worked out once a frame. */
  readonly #changing = new Map<string | Mapped, Mapped>();
  readonly #steepened = new Map<string, number>();
  #exact = new Float64Array();
  #table = new Float32Array();
  #view = '';

  get count(): number {
    return this.#steps.length + 1;
  }

  /** The frames as `FRAME` records, as of the last `update`. */
  get table(): Float32Array<ArrayBuffer> {
    return this.#table;
  }

  /** Which of `warps` is the innermost above a frame, or −1. */
  warpOf(frame: number): number {
    return frame === 0 ? -1 : this.#steps[frame - 1].warp;
  }

  addTransform(node: Body, instance: number, parent: number): number {
    let map: Mapped = { node, instance, mapping: mappingOf(node, undefined, instance) };
    if (withParamsOf(node.args).size > 0) {
      const isPlain = node.args.every((argument) => typeof argument === 'number' || isLink(argument));
      const key = isPlain ? JSON.stringify([node.definition.name, node.args]) : map;
      map = this.#changing.get(key) ?? map;
      this.#changing.set(key, map);
    }
    return this.#steps.push({ parent, warp: this.warpOf(parent), map });
  }

  addWarp(node: Body, instance: number, parent: number, reads?: readonly Term[]): number {
    const depth = 1 + (this.warps[this.warpOf(parent)]?.depth ?? 0);
    if (depth > MAX_WARP_DEPTH) {
      throw new RangeError(`scene: warps and repeats are nested past the limit of ${MAX_WARP_DEPTH} levels`);
    }
    const warp = this.warps.push({ node, instance, frame: parent, depth, reads }) - 1;
    return this.#steps.push({ parent, warp });
  }

  /** The frame for a shape with this Lipschitz constant. Pruning takes a leaf's slope from its frame, or with none uses intervals. */
  steepen(parent: number, lipschitz: number): number {
    if (lipschitz === 1 || lipschitz === Infinity) return parent;
    const key = `${parent} ${lipschitz}`;
    const frame =
      this.#steepened.get(key) ?? this.#steps.push({ parent, warp: this.warpOf(parent), lipschitz });
    this.#steepened.set(key, frame);
    return frame;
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
    exact.set([stepX, 0, 0, stepY, (bounds[0] + bounds[2]) / 2, (bounds[1] + bounds[3]) / 2, 1, 1, 1]);
    this.#pack(0);
    for (let frame = 1; frame < this.count; frame++) {
      const { parent, map, lipschitz } = this.#steps[frame - 1];
      const from = parent * EXACT;
      const to = frame * EXACT;
      if (lipschitz) {
        exact.copyWithin(to, from, from + EXACT);
        this.#pack(frame, lipschitz);
        continue;
      }
      if (!map) {
        const pixel = this.#table[parent * FRAME.words + FRAME.at.shallowest] / exact[from + 6];
        exact.set([1, 0, 0, 1, 0, 0, exact[from + 6], pixel / WARP_SQUEEZE, 1], to);
        this.#pack(frame);
        continue;
      }
      const { mapping } = map;
      const m = mapping.inverse;
      const scale = exact[from + 6] * mapping.scale;
      const shrink = Math.min(1, scale / LEAST_SCALE);
      for (let pair = 0; pair < 6; pair += 2) {
        const x = exact[from + pair];
        const y = exact[from + pair + 1];
        exact[to + pair] = shrink * (m[0] * x + m[2] * y + (pair === 4 ? m[4] : 0));
        exact[to + pair + 1] = shrink * (m[1] * x + m[3] * y + (pair === 4 ? m[5] : 0));
      }
      exact[to + 6] = scale / shrink;
      exact[to + 7] = exact[from + 7];
      exact[to + 8] = mapping.isFlat ? 0 : exact[from + 8];
      this.#pack(frame);
    }
    return true;
  }

  #remap(params: Params | undefined): boolean {
    let changed = false;
    for (const transform of this.#changing.values()) {
      const mapping = mappingOf(transform.node, params, transform.instance);
      changed ||= mapping !== transform.mapping;
      transform.mapping = mapping;
    }
    return changed;
  }

  #pack(frame: number, lipschitz = 1): void {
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
    table[to + at.hasArea] = exact[from + 8];
    table[to + at.steepest] = lipschitz * scale * stretch;
    table[to + at.shallowest] = (exact[from + 7] * scale * area) / stretch;
  }
}
