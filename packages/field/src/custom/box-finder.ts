import { type Bounds, EVERYWHERE } from '../bounds/box.ts';
import type { Interval } from '../bounds/interval.ts';
import type { BoxFinder } from '../bounds/level-box.ts';
import { searchBox } from '../bounds/search.ts';
import { recall, searchTreeOnce } from '../bounds/tree-search.ts';
import type { Kernel } from '../graph/kernel.ts';
import { readArguments } from '../graph/read.ts';
import { boundProgram } from '../intervals/bound.ts';
import { hypot } from '../scalar.ts';
import type { CustomDefinition } from './definition.ts';

/** To bound so many steps costs about as much as to bound one built-in shape. */
const STEPS_PER_WEIGHT = 50;

const found = /* @__PURE__ */ new WeakMap<
  CustomDefinition,
  { boxes: Map<string, Bounds>; circle?: Kernel[] }
>();

/** In a user's shape's own coordinates, a box around where it is at most `level` for any options within some ranges. */
export function boxOfCustomShape(
  definition: CustomDefinition,
  options: readonly Interval[],
  level: number,
): Bounds {
  const { program, kernel, lipschitz = Infinity, steps, boundingCircle } = definition;
  const own = found.get(definition) ?? { boxes: new Map(), circle: boundingCircle && [boundingCircle] };
  found.set(definition, own);
  const fixed = options.every(([low, high]) => low === high) ? options.map(([low]) => low) : undefined;
  function test([left, top, right, bottom]: Bounds): boolean {
    const ends = [left, right, top, bottom];
    const mayReach = (kernels: readonly Kernel[]) =>
      boundProgram(kernels, [...ends, ...options.flat()], []).member(0) <= level;
    if (!fixed) return (!own.circle || mayReach(own.circle)) && mayReach(program);
    // The margin is for the rounding of a vast box's middle.
    const change = lipschitz * hypot(right - left, bottom - top) * (0.5 + 1e-14);
    if (change < Infinity && kernel((left + right) / 2, (top + bottom) / 2, ...fixed) - change > level)
      return false;
    return boundProgram(program, ends, fixed).member(0) <= level;
  }
  return recall(own.boxes, `${level} ${options}`, () =>
    searchBox(test, EVERYWHERE, Math.ceil(steps / STEPS_PER_WEIGHT)),
  );
}

/** For a user's shape that declares no bounding radius. */
export const OF_CUSTOM_SHAPES: BoxFinder = {
  ofNode({ node, params, instance, level }) {
    const options = readArguments(node.args, params, instance).map((value): Interval => [value, value]);
    return boxOfCustomShape(node.definition as CustomDefinition, options, level);
  },
  ofTree: searchTreeOnce,
};
