import { readdirSync, readFileSync } from 'node:fs';
import { rasterize } from '@isofield/raster';
import { parseScene } from '@isofield/scene';
import { describe, expect, test } from 'vitest';

const FOLDER = new URL('../../../examples/', import.meta.url);
const STILL = ['badge.json', 'double-ringed-box.json', 'melt.json', 'night.json'];

describe.each(readdirSync(FOLDER).filter((name) => name.endsWith('.json')))('%s', (name) => {
  const scene = parseScene(readFileSync(new URL(name, FOLDER), 'utf8'));
  const draw = (params) =>
    new Uint32Array(
      rasterize(scene, { width: 80, height: 60, bounds: [-200, -150, 200, 150], params }).data.buffer,
    );
  const changedBy = (params) => {
    const first = draw({ time: 0.3 });
    return draw({ time: 0.3, ...params }).filter((pixel, at) => pixel !== first[at]).length;
  };

  test('draws, and moves unless it is a still', () => {
    expect(new Set(draw({})).size).toBeGreaterThan(50);
    expect(changedBy({ time: 1.45 }) > 100).toBe(!STILL.includes(name));
  });

  test('changes with each parameter', () => {
    for (const { name, value, min, max } of scene.params.values()) {
      if (name === 'time') continue;
      const other =
        typeof value === 'number'
          ? min + 0.87 * (max - min)
          : typeof value === 'string'
            ? 'olive'
            : value.map((number) => number + 9);
      expect(changedBy({ [name]: other }), name).toBeGreaterThan(10);
    }
  });
});
