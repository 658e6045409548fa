import { param } from '@isofield/field';
import { PATTERNS } from '@isofield/scene/internal/drawings';
import { LAYER } from '@isofield/scene/internal/paint';

const COLORS = ['tomato', 'teal', 'gold', 'white', '#8e4ec680', '#0008', 'transparent'];

/** Draws a layer's options from their declarations, for shapes about `size` across. It adds to `params`. */
export function randomPaint(random: () => number, size: number, params, makeClip) {
  const between = (low, high) => low + (high - low) * random();
  const oneOf = (list) => list[Math.floor(random() * list.length)];

  function number({ unit, min = -Infinity, max = Infinity }) {
    const reach = { length: size / 4, angle: 7, ratio: 3 }[unit];
    const draw = () => between(Math.max(min, -reach), Math.min(max, reach));
    if (random() < 0.1) return Math.max(min, 0);
    if (random() < 0.8) return draw();
    const name = `p${Object.keys(params).length}`;
    params[name] = draw();
    return param(name, draw());
  }

  function value(option, earlier) {
    if (option.choices) return oneOf(option.choices);
    switch (option.holds) {
      case 'text':
        return undefined;
      case 'field':
        return makeClip();
      case 'color':
        return oneOf(COLORS);
      case 'colors':
        return Array.from({ length: oneOf([2, 3, 5]) }, () => oneOf(COLORS));
      case 'stops':
        return earlier.colors.map(random);
      case 'image':
        return { width: 3, height: 2, data: Uint8Array.from({ length: 24 }, () => 256 * random()) };
      case 'effect':
        return options(option.options, 0.8);
      case 'fill': {
        // The distance view takes no effects.
        const type = oneOf([undefined, ...option.patterns.filter((name) => name !== 'distance')]);
        return type ? { type, ...options(PATTERNS[type], 0.8) } : oneOf(COLORS);
      }
      default:
        return Array.isArray(option.default) ? option.default.map(() => number(option)) : number(option);
    }
  }

  function options(declared, chance) {
    const drawn = {};
    for (const [name, option] of Object.entries(declared))
      if (!option.optional || random() < chance) drawn[name] = value(option, drawn);
    return drawn;
  }

  // Glass has random scenes of its own, since a mask can't hold it.
  const { backdrop: _, ...others } = LAYER;
  return options(others, 0.4);
}
