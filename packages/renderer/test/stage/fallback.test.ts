import { describe, expect, test } from 'vitest';
import { BLUE, RED, useTestPage, WHITE } from './browser.ts';

const AUTO = { backend: 'auto' };

describe('without WebGPU', () => {
  const open = useTestPage({ webgpu: false });

  test("a stage draws on the CPU under script-src 'self', and follows values, scenes, the view and its size", async () => {
    const { page, colorsAt } = await open({ deviceScaleFactor: 2 });
    expect(await page.evaluate(async (options) => (await show(dot(), options)).backend, AUTO)).toBe('cpu');
    expect(await colorsAt([158, 80], [161, 80])).toEqual([RED, WHITE]);

    const picked = await page.evaluate(async () => {
      stage.set({ at: [10, 0], radius: 5 });
      stage.setView({ zoom: 2 });
      await stage.setScene(dot('blue'));
      canvas.style.width = '140px';
      await settle();
      return [stage.pick(90, 40).shape, stage.pick(70, 40)];
    });
    expect(picked).toEqual(['dot', undefined]);
    expect(await colorsAt([158, 80], [161, 80], [198, 80], [201, 80])).toEqual([WHITE, BLUE, BLUE, WHITE]);
  });

  test('a scene that cannot be drawn is refused, and the old one stays', async () => {
    const { page, colorsAt } = await open();
    const failures = await page.evaluate(async (options) => {
      await show(dot(), options);
      const failures = [
        await failureOf(() => stage.setScene(dot('bleu'))),
        await failureOf(() => mount(addCanvas(), dot('bleu'), options)),
      ];
      stage.set({ radius: 30 });
      await stage.drawn();
      return failures;
    }, AUTO);
    expect(failures).toEqual([expect.stringContaining('bleu'), expect.stringContaining('bleu')]);
    expect(await colorsAt([88, 40])).toEqual([RED]);
  });

  test('a double mount leaves the second stage drawing, and destroy leaves the canvas blank', async () => {
    const { page, colorsAt } = await open();
    await page.evaluate(async (options) => {
      const canvas = addCanvas();
      const first = mount(canvas, dot(), options);
      window.stage = await mount(canvas, dot('blue'), options);
      await stage.drawn();
      (await first).destroy();
    }, AUTO);
    expect(await colorsAt([60, 40])).toEqual([BLUE]);
    await page.evaluate(() => stage.destroy());
    expect(await colorsAt([60, 40])).toEqual([WHITE]);
  });
});

describe('with WebGPU', () => {
  const open = useTestPage();

  test('a software adapter is passed over, and the CPU draws the picture that it would', async () => {
    const { page, screenshot } = await open();
    const backends = await page.evaluate(async () => {
      const shapes = [
        star({ radius: 35, innerRadius: 15, color: 'gold' }),
        circle({ center: [30, 5], radius: 18, color: 'teal' }),
      ];
      const picture = layer(smoothUnion(shapes, 12), { opacity: 0.7 });
      return [
        (await show(picture, { backend: 'auto' })).backend,
        (await show(picture, { backend: 'gpu' })).backend,
      ];
    });
    expect(backends).toEqual(['cpu', 'gpu']);
    const [cpu, gpu] = [await screenshot('canvas >> nth=0'), await screenshot('canvas >> nth=1')];
    expect(new Set(cpu.data).size).toBeGreaterThan(100);
    expect(
      Math.max(...Array.from(cpu.data, (byte, at) => Math.abs(byte - gpu.data[at]))),
    ).toBeLessThanOrEqual(2);
  });

  test('a hardware adapter is used, and each back end loads only for a stage that needs it', async () => {
    const { page } = await open();
    const outcome = await page.evaluate(async (options) => {
      Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false });
      // By what the scripts hold, since a bundler may put what both back ends share in a script of its own.
      const marks = { gpu: '@workgroup_size', cpu: 'OPERATIONS_MODULE', compiler: 'function differentiate' };
      const loaded = async () => {
        const urls = new Set(performance.getEntriesByType('resource').map(({ name }) => name));
        const texts = await Promise.all([...urls].map(async (url) => (await fetch(url)).text()));
        return Object.keys(marks).filter((part) => texts.some((text) => text.includes(marks[part])));
      };
      const atFirst = await loaded();
      const fresh = (await show(dot(), options)).backend;
      const afterGpu = await loaded();
      const forced = (await show(dot(), { backend: 'cpu' })).backend;
      const onceUsedFor2d = (await mount(canvas, dot(), options)).backend;
      return { atFirst, fresh, afterGpu, forced, afterCpu: await loaded(), onceUsedFor2d };
    }, AUTO);
    expect(outcome).toEqual({
      atFirst: [],
      fresh: 'gpu',
      afterGpu: ['gpu'],
      forced: 'cpu',
      afterCpu: ['gpu', 'cpu', 'compiler'],
      onceUsedFor2d: 'cpu',
    });
  });
});
