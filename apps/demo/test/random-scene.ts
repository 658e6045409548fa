import fc from 'fast-check';

/** Gives numbers from 0 up to 1, the same ones for the same seed. */
export function randomFrom(seed: number) {
  const numbers = fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 1000 });
  let at = 0;
  return () => numbers[at++ % numbers.length] / 10_000;
}

/** A scene file of overlapping layers and groups, which share fields, parameters and expressions. */
export function randomScene(random: () => number): string {
  const among = (...list) => list[Math.floor(random() * list.length)];
  const between = (low, high) => Math.round(low + random() * (high - low));
  const maybe = (options) => (random() < 0.35 ? options() : {});
  const length = () => among(between(8, 30), between(8, 30), { param: 'size' }, { expression: 'swing' });
  const point = () => among([between(-30, 30), between(-30, 30)], [length(), -9], { param: 'spot' });
  const color = () =>
    among('tomato', '#0a8c', 'navy', { param: 'tint' }, { mix: ['gold', { param: 'tint' }, 0.3] });
  const shape = () => ({
    ...among({ type: 'circle', radius: length() }, { type: 'box', size: [length(), 40], rotation: random() }),
    center: point(),
    color: color(),
  });
  const field = (depth) =>
    depth === 0
      ? among(shape, shape, () => 'shared')()
      : among(
          shape,
          () => ({ type: among('union', 'subtract'), of: [field(depth - 1), field(depth - 1)] }),
          () => ({ type: 'smoothUnion', k: length(), of: [field(0), field(depth - 1), field(0)] }),
          () => ({ type: 'ring', radius: 3, of: field(depth - 1) }),
          () => ({ type: 'translate', offset: point(), of: field(depth - 1) }),
        )();
  const blend = () => ({ blendMode: among('multiply', 'difference', 'hue') });
  const layer = () => ({
    field: field(2),
    ...maybe(() => ({ fill: { type: 'linear', from: point(), to: [40, 40], colors: [color(), color()] } })),
    ...maybe(() => ({ stroke: [{ width: 6, color: color() }, { width: 2 }] })),
    ...maybe(() => ({ shadow: { offset: point(), blur: length() } })),
    ...maybe(blend),
  });
  const layers = (depth) => Array.from({ length: between(1, 2 + depth) }, () => member(depth));
  const group = (depth) => ({
    type: 'group',
    of: layers(depth),
    ...maybe(() => ({ center: point(), rotation: random(), scale: [1.2, 0.7] })),
    ...maybe(() => among({ opacity: 0.6 }, { clip: field(1) }, { mask: layer() }, blend())),
  });
  const member = (depth) => among(layer, () => field(2), depth > 0 ? () => group(depth - 1) : layer)();
  return JSON.stringify({
    version: 2,
    params: { size: { default: 18, min: 4, max: 40 }, spot: [12, -7], tint: 'purple' },
    // At the later time it is below 0, where a radius and a blend hold it back.
    expressions: { swing: { subtract: [20, { multiply: [{ param: 'time' }, 24] }] } },
    fields: { shared: shape() },
    layers: [...layers(2), member(1)],
  });
}
