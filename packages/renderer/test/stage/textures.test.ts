import { describe, expect, test } from 'vitest';
import { BLUE, RED, useTestPage, WHITE } from './browser.ts';

/** Runs in the page. */
async function showPhoto() {
  window.flag = document.createElement('canvas');
  Object.assign(flag, { width: 40, height: 20 });
  window.paintFlag = (top, bottom) => {
    const context = flag.getContext('2d');
    context.clearRect(0, 0, 40, 20);
    for (const [half, color] of [top, bottom].entries()) {
      context.fillStyle = color;
      context.fillRect(0, 10 * half, 40, 10);
    }
  };
  await show(
    layer(box({ size: 200 }), { fill: { type: 'image', image: texture('photo'), size: [120, 80] } }),
  );
  window.compiled = gpu.pipelines;
}

const open = useTestPage();

describe.each(['gpu', 'cpu'])('on the %s', (backend) => {
  test('a stage shows each kind of source, with no compile, and follows those that change', async () => {
    const { page, colorsAt } = await open({ backend });
    const halves = () => colorsAt([60, 20], [60, 60]);
    await page.evaluate(showPhoto);
    expect(await halves()).toEqual([WHITE, WHITE]);

    const sources = {
      canvas: () => flag,
      bytes: () => flag.getContext('2d').getImageData(0, 0, 40, 20),
      bitmap: () => createImageBitmap(flag),
      frame: () => new VideoFrame(flag, { timestamp: 0 }),
      // It is set before it has loaded.
      image: () => Object.assign(new Image(), { src: flag.toDataURL() }),
    };
    for (const [at, [name, make]] of Object.entries(sources).entries()) {
      await page.evaluate(`(async () => {
        paintFlag('${at % 2 ? 'blue' : 'red'}', '#00f8');
        const photo = await (${make})();
        stage.set({ photo });
        await photo.decode?.();
        await settle();
      })()`);
      expect(await halves(), name).toEqual([at % 2 ? BLUE : RED, [119, 119, 255, 255]]);
    }

    await page.evaluate(async () => {
      window.video = Object.assign(document.createElement('video'), {
        muted: true,
        srcObject: flag.captureStream(),
      });
      stage.set({ photo: video });
      window.painting = setInterval(() => paintFlag('red', 'blue'), 30);
      await video.play();
      await settle();
      clearInterval(painting);
      window.painting = setInterval(() => paintFlag('blue', 'red'), 30);
    });
    await expect
      .poll(async () => (await halves()).map(([red]) => red > 200), { timeout: 20_000 })
      .toEqual([false, true]);
    const framesWhilePaused = await page.evaluate(async () => {
      clearInterval(painting);
      video.pause();
      await new Promise((resolve) => video.addEventListener('pause', resolve));
      await settle();
      await settle();
      const before = frames.length;
      await animationFrames(5);
      return frames.length - before;
    });
    expect(framesWhilePaused).toBe(0);
    expect(await page.evaluate(() => gpu.pipelines - compiled)).toBe(0);
  });
});

test("a texture outlives a lost device, and can't be one of another device's", async () => {
  const { page, colorsAt } = await open();
  await page.evaluate(showPhoto);
  const failure = await page.evaluate(async () => {
    const photo = new ImageData(Uint8ClampedArray.of(255, 0, 0, 255), 1, 1);
    stage.set({ photo });
    photo.data.fill(0);
    await stage.drawn();
    const own = gpu.devices[0].createTexture({ size: [1, 1], format: 'rgba8unorm', usage: 4 });
    gpu.devices[0].destroy();
    await gpu.devices[0].lost;
    await stage.drawn();
    return failureOf(() => stage.set({ photo: own }));
  });
  expect(await colorsAt([60, 40])).toEqual([RED]);
  expect(failure).toMatch(/"photo" is a GPUTexture.*createRenderer/);
});
