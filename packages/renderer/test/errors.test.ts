import { circle } from '@isofield/field';
import { requestDevice } from '@isofield/harness';
import { afterEach, expect, test } from 'vitest';
import { createRenderer } from '../src/index.ts';

const real = await requestDevice();

/** By a method's name, a change that makes the real device refuse the call. */
let spoilers = {};
let scopes = 0;
afterEach(() => {
  spoilers = {};
});

const device = new Proxy(
  {},
  {
    get(_, name) {
      if (typeof real[name] !== 'function') return real[name];
      if (name === 'pushErrorScope') scopes++;
      return (given) => real[name]((spoilers[name] ?? ((same) => same))(given));
    },
  },
);

const hugeBuffers = {
  createBuffer: (given) => (/leaves/.test(given.label) ? { ...given, size: 2 ** 40 } : given),
};
const hugeTextures = { createTexture: (given) => ({ ...given, size: [1e6, 1e6] }) };
const emptyGroups = { createBindGroup: (given) => ({ ...given, entries: [] }) };

const renderer = await createRenderer({ device });
const disc = circle({ radius: 3 });
const viewport = { width: 8, height: 8, bounds: [-4, -4, 4, 4] };

test.each([
  ['a buffer', hugeBuffers, /could not make a buffer of \d+ bytes for the scene's leaves: .*exceeds/],
  ['a texture', hugeTextures, /could not make a picture of 8 × 8: .*exceeded/],
  ['a submit', emptyGroups, /could not draw the scene/],
])('toImage and sample reject when %s fails, and work again after it', async (_, spoiled, message) => {
  spoilers = spoiled;
  await expect(renderer.toImage(disc, viewport)).rejects.toThrow(message);
  await expect(renderer.sample(disc, viewport)).rejects.toThrow(message);
  spoilers = {};
  expect((await renderer.toImage(disc, viewport)).data[4 * 36 + 3]).toBe(255);
});

test('a shader that does not compile is reported with its fault', async () => {
  spoilers = { createShaderModule: (given) => ({ ...given, code: `${given.code}\nconst odd = missing;` }) };
  const fresh = await createRenderer({ device });
  const message = /could not compile .*missing/s;
  await expect(fresh.toImage(disc, viewport)).rejects.toThrow(message);
  await expect(fresh.prepare(disc, { format: 'rgba8unorm' })).rejects.toThrow(message);
});

test('toImage rejects on a device that has gone', async () => {
  const gone = await requestDevice();
  const orphan = await createRenderer({ device: gone });
  gone.destroy();
  await expect(orphan.toImage(disc, viewport)).rejects.toThrow();
});

test.each([
  ['buffer', hugeBuffers],
  ['picture', hugeTextures],
])('a drawable reports a %s that it could not make, and then tries again', async (name, spoiled) => {
  const drawable = await renderer.prepare(disc, { format: 'rgba8unorm' });
  async function frame() {
    // The submit is the caller's own, and so is its error.
    real.pushErrorScope('validation');
    try {
      const encoder = real.createCommandEncoder();
      drawable.update(encoder, viewport);
      real.queue.submit([encoder.finish()]);
      await real.queue.onSubmittedWorkDone();
    } finally {
      submitError = await real.popErrorScope();
    }
  }
  let submitError;
  spoilers = spoiled;
  await frame();
  await expect(drawable.confirm()).rejects.toThrow(`could not make a ${name}`);
  await frame();
  await expect(frame()).rejects.toThrow(`could not make a ${name}`);

  spoilers = {};
  await frame();
  await drawable.confirm();
  expect(submitError).toBeNull();

  scopes = 0;
  await frame();
  expect(scopes, 'error scopes in a frame that makes nothing').toBe(0);
});
