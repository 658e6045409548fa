import { box, circle, param, star } from '@isofield/field';
import { multiply } from '@isofield/field/animate';
import { seededRandom } from '@isofield/harness/random';
import { type LayerOptions, layer, type Scene, scene, silhouette } from '@isofield/scene';
import type { Animation } from '../scenes.ts';

/** `count` small layers of three shapes and ten kinds of paint, scattered evenly. One parameter drives every glow. */
export function paintedLayers(count: number, width: number, height: number): Animation & { scene: Scene } {
  const random = seededRandom(count);
  const pulse = param('pulse', 1);
  const color = () => [random(), random(), random(), 1] as const;
  const layers = Array.from({ length: count }, (_, index) => {
    const radius = 0.35 * Math.sqrt((width * height) / count) * (0.5 + random());
    const [x, y] = [random() * width, random() * height];
    const center = [x, y] as const;
    const shape = [
      () => circle({ center, radius }),
      () => box({ center, size: 1.6 * radius, cornerRadius: 0.4 * radius, rotation: random() }),
      () => star({ center, count: 5, radius: 1.3 * radius, innerRadius: 0.7 * radius }),
    ][index % 3]();
    const colors = [color(), color(), color()];
    const stroke = { color: color(), width: 0.2 * radius };
    const shadow = { offset: [0.1 * radius, 0.3 * radius], blur: 0.4 * radius } as const;
    const paints: LayerOptions[] = [
      {},
      { stroke },
      { fill: { type: 'linear', from: [x - radius, y], to: [x + radius, y], colors } },
      { fill: { type: 'radial', center, radius, colors }, stroke },
      { glow: { color: color(), radius: multiply(pulse, radius) } },
      { shadow },
      { bevel: { width: 0.4 * radius }, shadow },
      { innerShadow: shadow },
      { blendMode: 'multiply', opacity: 0.8 },
      { fill: { type: 'conic', center, colors }, clip: circle({ center: [x + radius / 2, y], radius }) },
    ];
    return layer(shape, { fill: color(), ...paints[index % paints.length] });
  });
  const drawing = scene(layers);
  return {
    scene: drawing,
    field: silhouette(drawing),
    params: (frame) => ({ pulse: 0.8 + 0.2 * Math.sin(frame) }),
  };
}
