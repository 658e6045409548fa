import { expect, test } from 'vitest';
import { BLUE, RED, useTestPage, WHITE } from './browser.ts';

const open = useTestPage();

test('units are CSS pixels from the centre, y runs down, and the page shows through', async () => {
  const { page, colorsAt } = await open();
  const backend = await page.evaluate(async () => {
    document.body.style.background = 'blue';
    const glass = layer(box({ center: [-40, -20], size: [20, 20] }), { fill: 'red', opacity: 0.5 });
    return (await show(scene([glass, layer(circle({ center: [20, 10], radius: 20, color: 'red' }))])))
      .backend;
  });
  expect(backend).toBe('gpu');
  const [glass, ...solid] = await colorsAt([20, 20], [98, 50], [101, 50], [80, 68], [80, 71]);
  expect(solid).toEqual([RED, BLUE, RED, BLUE]);
  [127.5, 0, 127.5, 255].forEach((channel, index) => {
    expect(Math.abs(glass[index] - channel)).toBeLessThan(1);
  });
});

test('a moving slider makes no pipeline and never gets ahead of the GPU; an idle stage draws nothing', async () => {
  const { page, colorsAt } = await open();
  const counts = await page.evaluate(async () => {
    await show(dot());
    const { pipelines } = gpu;
    for (let radius = 1; radius <= 30; radius++) {
      stage.set({ radius });
      await animationFrames(1);
    }
    await stage.drawn();
    const beforeBurst = frames.length;
    for (let x = 1; x <= 25; x++) stage.set({ at: [x, 0] });
    await stage.drawn();
    const { submits } = gpu;
    await animationFrames(10);
    return {
      hadPipelines: pipelines > 0,
      newPipelines: gpu.pipelines - pipelines,
      mostUnfinished: gpu.mostUnfinished,
      burstFrames: frames.length - beforeBurst,
      idleSubmits: gpu.submits - submits,
    };
  });
  expect(counts).toEqual({
    hadPipelines: true,
    newPipelines: 0,
    mostUnfinished: 1,
    burstFrames: 1,
    idleSubmits: 0,
  });
  expect(await colorsAt([113, 40], [116, 40])).toEqual([RED, WHITE]);
});

test('values outlive a scene change, and the last scene wins', async () => {
  const { page, colorsAt } = await open();
  await page.evaluate(async () => {
    await show(dot());
    stage.set({ at: [-30, 0], radius: 5 });
    stage.setScene(dot('green'));
    stage.setScene(box({ center: param('at', [0, 0]), size: param('size', [4, 4]), color: 'blue' }));
    stage.set({ size: [40, 40] });
    await stage.drawn();
  });
  expect(await colorsAt([12, 22], [48, 58], [52, 40])).toEqual([BLUE, BLUE, WHITE]);

  // `radius` went away in between, and `size` comes back as another kind of value.
  await page.evaluate(async () => {
    await stage.setScene(round(dot(), param('size', 4)));
    await stage.drawn();
  });
  expect(await colorsAt([52, 40], [55, 40])).toEqual([RED, WHITE]);
});

test('bad input fails at once and leaves the picture alone; a failed frame is reported', async () => {
  const { page, colorsAt } = await open();
  const failures = await page.evaluate(async () => {
    await show(dot());
    return Promise.all(
      [
        () => stage.set({ radius: 1, raduis: 2 }),
        () => stage.set({ at: [40, 0], radius: Number.NaN }),
        () => stage.setView({ zoom: 0 }),
        () => stage.setView({ bounds: [0, 0, 0, 1] }),
        () => stage.setScene('a circle'),
        () => mount(null, dot()),
        () => mount(canvas, dot(), { panzoom: true }),
        () => mount(canvas, dot(), { backend: 'webgl' }),
        () => mount(addCanvas().getContext('2d').canvas, dot()),
      ].map(failureOf),
    );
  });
  const subjects = [
    'raduis',
    'radius',
    'zoom',
    'bounds',
    'a circle',
    '<canvas>',
    'panzoom',
    'webgl',
    'context',
  ];
  expect(failures).toEqual(subjects.map((subject) => expect.stringContaining(subject)));
  await page.evaluate(() => {
    stage.set({});
    return stage.drawn();
  });
  expect(await colorsAt([78, 40], [82, 40])).toEqual([RED, WHITE]);

  const { refused, reported, rejected } = await page.evaluate(async () => {
    document.body.replaceChildren();
    const reported = [];
    const center = param('center', new Float32Array(2));
    const discs = union([instances(circle, { center, radius: new Float32Array([10]), color: 'blue' })]);
    const pair = union([instances(circle, { center: param('center', new Float32Array(4)), radius: 1 })]);
    await show(pair, { onError: (error) => reported.push(error.message) });
    // Two centres are kept for a scene that has one radius.
    stage.set({ center: new Float32Array(4) });
    await stage.setScene(discs);
    const rejected = await failureOf(() => stage.drawn());
    stage.set({ center: new Float32Array([40, 0]) });
    await stage.drawn();
    const refused = await failureOf(() => stage.set({ center: new Float32Array(6) }));
    stage.resetView();
    await stage.drawn();
    return { refused, reported, rejected };
  });
  expect(refused).toMatch(/center holds 3 instances, but radius holds 1\. .* in one call/);
  expect(reported).toEqual([expect.stringContaining('instances')]);
  expect(rejected).toContain(reported[0]);
  expect(await colorsAt([100, 40], [60, 40])).toEqual([BLUE, WHITE]);
});

test('createRenderer draws on an OffscreenCanvas in a worker', async () => {
  const { page, colorsAt } = await open();
  const reply = await page.evaluate(() => {
    const offscreen = addCanvas('').transferControlToOffscreen();
    const worker = startWorker();
    worker.postMessage(offscreen, [offscreen]);
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => resolve(message);
    });
  });
  expect(reply).toBe('drawn');
  await expect.poll(() => colorsAt([48, 30], [52, 30]), { timeout: 60_000 }).toEqual([BLUE, WHITE]);
});
