import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { circle, param } from '@isofield/field';
import { describe, expect, test } from 'vitest';
import { rasterize, rasterizeAsync, sample, sampleAsync } from '../src/index.ts';
import { blobs, largestGap, view } from './scenes.ts';

const field = blobs(200, 1100, 300);
const viewport = view(1100, 300);

describe.each([0, 1, 3])('with %i workers', (workers) => {
  test('the result is exactly that of one thread, and progress rises to 1', async () => {
    const shares = [];
    const image = await rasterizeAsync(field, viewport, {
      workers,
      onProgress: (share) => shares.push(share),
    });
    expect(largestGap(image.data, rasterize(field, viewport).data)).toBe(0);
    expect(shares).toHaveLength(10);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBe(1);

    const options = { backend: 'javascript', into: new Float32Array(1100 * 300) } as const;
    await sampleAsync(field, viewport, { ...options, workers });
    expect(largestGap(options.into, sample(field, viewport, { backend: 'javascript' }).data)).toBe(0);
  });

  test('calls on one drawing keep their own parameters', async () => {
    const dot = circle({ center: [0.5, 0.5], radius: param('radius', 1) });
    const grids = [2, 3, 4].map((radius) =>
      sampleAsync(dot, { ...view(300), params: { radius } }, { workers }),
    );
    expect((await Promise.all(grids)).map(({ data }) => data[0])).toEqual([-2, -3, -4]);
  });

  test("an abort rejects with its reason, and leaves the caller's array alone from then on", async () => {
    const controller = new AbortController();
    const into = new Float32Array(1100 * 300);
    let atAbort;
    const onProgress = () => {
      atAbort ??= into.slice();
      controller.abort(new Error('Enough'));
    };
    await expect(
      sampleAsync(field, viewport, { workers, into, onProgress, signal: controller.signal }),
    ).rejects.toThrow('Enough');
    const { data } = await sampleAsync(field, viewport, { workers });
    expect(largestGap(data, sample(field, viewport).data)).toBe(0);
    expect(largestGap(into, atAbort)).toBe(0);
  });

  test('an error in onProgress rejects the call', async () => {
    const onProgress = () => {
      throw new Error('No bar');
    };
    await expect(sampleAsync(field, viewport, { workers, onProgress })).rejects.toThrow('No bar');
  });
});

test.each([
  [{ workers: 1.5 }, /workers must be/],
  [{ onProgress: 1 }, /onProgress must be a function/],
  [{ signal: {} }, /signal must be an AbortSignal/],
  [{ signal: AbortSignal.abort(new Error('Too late')) }, /Too late/],
])('bad input rejects, and names its cause: %#', async (options, message) => {
  await expect(sampleAsync(field, viewport, options)).rejects.toThrow(message);
});

test.each([[[]], [['--jitless']]])('the built package works in Node %j, and lets it end', async (flags) => {
  const script = `
    import { circle } from '@isofield/field';
    import { sampleAsync } from '@isofield/raster';
    const { data } = await sampleAsync(circle({ radius: 2 }), { width: 1, height: 1, bounds: [4, -1, 6, 1] });
    console.log(data[0], process.getActiveResourcesInfo().filter((name) => /Timeout|Port|Worker/.test(name)));`;
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [...flags, '--input-type=module', '-e', script],
    { cwd },
  );
  expect(stdout.trim()).toBe('3 []');
});
