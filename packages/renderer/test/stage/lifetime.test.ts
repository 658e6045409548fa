import { describe, expect, test } from 'vitest';
import { BLUE, RED, useTestPage, WHITE } from './browser.ts';

describe('with WebGPU', () => {
  const open = useTestPage();

  test('stages share a device, and after its loss show the same pixels on a new one', async () => {
    const { page, screenshot, colorsAt } = await open();
    const deviceCount = await page.evaluate(async () => {
      window.stages = await Promise.all([show(dot()), show(dot('green'))]);
      stages[0].set({ at: [13.3, 4] });
      stages[1].setView({ zoom: 1.7 });
      await stages[1].setScene(dot('blue'));
      await Promise.all(stages.map((stage) => stage.drawn()));
      return gpu.devices.length;
    });
    expect(deviceCount).toBe(1);
    expect(await colorsAt([90, 44], [90, 120])).toEqual([RED, BLUE]);
    const before = await screenshot();

    await page.evaluate(async () => {
      gpu.devices[0].destroy();
      await gpu.devices[0].lost;
      await Promise.all(stages.map((stage) => stage.drawn()));
    });
    expect(await page.evaluate(() => gpu.devices.length)).toBe(2);
    expect(Buffer.compare((await screenshot()).data, before.data)).toBe(0);

    // A change made as the device goes is not lost with it.
    await page.evaluate(async () => {
      gpu.devices[1].destroy();
      stages[0].setScene(dot('blue'));
      await gpu.devices[1].lost;
      await stages[0].drawn();
    });
    expect(await colorsAt([90, 44])).toEqual([BLUE]);
  });

  test('a stage gives up on a device that keeps being lost', async () => {
    const { page } = await open();
    const { reported, rejected, devices } = await page.evaluate(async () => {
      // Losses count only if they are close in time, and a software GPU is slow to reopen.
      performance.now = () => 0;
      const reported = [];
      await show(dot(), { onError: (error) => reported.push(error.message) }, 'display: none');
      let rejected;
      while (!rejected && gpu.devices.length < 10) {
        gpu.devices.at(-1).destroy();
        await gpu.devices.at(-1).lost;
        rejected = await failureOf(() => stage.drawn());
      }
      return { reported, rejected, devices: gpu.devices.length };
    });
    expect(reported).toEqual([expect.stringContaining('lost 4 times')]);
    expect(rejected).toContain(reported[0]);
    expect(devices).toBe(4);
  });

  test('a frame that the device refuses goes to onError and not to onFrame, and the next one recovers', async () => {
    const { page, colorsAt } = await open();
    const { reported, rejected, drawn } = await page.evaluate(async () => {
      const { createBuffer } = GPUDevice.prototype;
      GPUDevice.prototype.createBuffer = function (given) {
        return createBuffer.call(this, { ...given, size: 2 ** 40 });
      };
      const reported = [];
      const rejected = await failureOf(() =>
        show(dot(), { onError: (error) => reported.push(error.message) }),
      );
      await animationFrames(3);
      await failureOf(() => stage.drawn());
      const drawn = frames.length;
      GPUDevice.prototype.createBuffer = createBuffer;
      stage.set({ radius: 30 });
      await stage.drawn();
      return { reported, rejected, drawn };
    });
    expect(reported[0]).toContain('The GPU could not make a buffer');
    expect(rejected).toBe(`OperationError: ${reported[0]}`);
    expect(drawn).toBe(0);
    expect(await colorsAt([85, 40])).toEqual([RED]);
  });

  test('destroy leaves the canvas as it was found, and the last stage takes the device with it', async () => {
    const { page, colorsAt } = await open();
    const { html, original } = await page.evaluate(async () => {
      window.first = await show(dot(), { panZoom: true });
      const firstCanvas = canvas;
      const controller = new AbortController();
      window.abort = () => controller.abort();
      await show(dot(), { signal: controller.signal });
      first.set({ radius: 30 });
      const pending = first.drawn();
      first.destroy();
      first.destroy();
      await pending;
      await first.setScene(dot('green'));
      stage.set({ radius: 30 });
      await stage.drawn();
      return { html: firstCanvas.outerHTML, original: addCanvas().outerHTML };
    });
    expect(html).toBe(original);
    expect(await colorsAt([60, 40], [85, 120])).toEqual([WHITE, RED]);

    await page.mouse.move(10, 10);
    await page.mouse.wheel(0, -100);
    const end = await page.evaluate(async () => {
      await animationFrames(3);
      abort();
      return { zoom: first.view.zoom, destroyed: stage.destroyed, lost: (await gpu.devices[0].lost).reason };
    });
    expect(end).toEqual({ zoom: 1, destroyed: true, lost: 'destroyed' });
  });

  test("React's double mount leaves the second stage drawing, whichever way the first is cleaned up", async () => {
    const { page, colorsAt } = await open({ deviceScaleFactor: 2, viewport: { width: 60, height: 150 } });
    const outcome = await page.evaluate(async () => {
      const [aborted, destroyedLate, destroyedFirst] = [0, 1, 2].map(() =>
        Object.assign(addCanvas(''), { width: 60, height: 50 }),
      );

      const controller = new AbortController();
      const rejection = failureOf(() => mount(aborted, dot(), { signal: controller.signal }));
      controller.abort();
      const seconds = [mount(aborted, dot('blue'))];

      const overtaken = mount(destroyedLate, dot());
      seconds.push(mount(destroyedLate, dot('blue')));

      const finished = await mount(destroyedFirst, dot());
      await finished.drawn();
      finished.destroy();
      seconds.push(mount(destroyedFirst, dot('blue')));

      for (const second of seconds) await (await second).drawn();
      const alreadyDestroyed = (await overtaken).destroyed;
      (await overtaken).destroy();
      await animationFrames(2);
      return { rejection: await rejection, alreadyDestroyed, height: document.body.offsetHeight };
    });
    expect(outcome).toEqual({
      rejection: expect.stringContaining('AbortError'),
      alreadyDestroyed: true,
      height: 150,
    });
    expect(await colorsAt([60, 50], [60, 150], [60, 250])).toEqual([BLUE, BLUE, BLUE]);
  });
});

describe('without WebGPU', () => {
  const open = useTestPage({ webgpu: false });

  test('mount on the GPU says why it cannot draw, and leaves the canvas free for something else', async () => {
    const { page } = await open();
    const outcome = await page.evaluate(async () => {
      const canvas = addCanvas();
      return { failure: await failureOf(() => mount(canvas, dot())), free: canvas.getContext('2d') !== null };
    });
    expect(outcome).toEqual({
      failure: expect.stringMatching(/^NotSupportedError: .*WebGPU is not available/),
      free: true,
    });
  });
});
