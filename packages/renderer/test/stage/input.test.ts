import { expect, test } from 'vitest';
import { coverageAlong, RED, useTestPage, WHITE } from './browser.ts';

const open = useTestPage();

const viewOf = (page) => page.evaluate(() => settle().then(() => stage.view));
const near = (numbers: number[]) => numbers.map((number) => expect.closeTo(number, 6));

async function drag({ mouse }, from: number[], to: number[]) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 3 });
  await mouse.up();
}

test('by default the page keeps its scrolling and the view stays put', async () => {
  const { page } = await open({ backend: 'cpu' });
  await page.evaluate(() =>
    show(dot(), {}, 'width: 120px; height: 80px; margin-bottom: 2000px').then(settle),
  );
  await drag(page, [60, 40], [90, 50]);
  await page.mouse.wheel(0, 30);
  await page.waitForFunction(() => scrollY === 30);
  expect(await viewOf(page)).toEqual({ center: [0, 0], zoom: 1 });
  expect(await page.evaluate(() => getComputedStyle(canvas).touchAction)).toBe('auto');
});

test('a drag pans unless the app claims it, and the wheel zooms about the pointer', async () => {
  const { page, colorsAt } = await open();
  await page.evaluate(async () => {
    await show(dot(), { panZoom: true }, 'width: 120px; height: 80px; margin-bottom: 2000px');
    // Added later and further up the tree than the stage's own, as a framework's handlers are.
    document.addEventListener('pointerdown', (event) => stage.pick(event) && event.preventDefault());
  });
  await drag(page, [60, 40], [90, 50]);
  expect(await viewOf(page)).toEqual({ center: [0, 0], zoom: 1 });

  // This one ends below the canvas.
  await drag(page, [10, 75], [40, 85]);
  await page.mouse.move(100, 20);
  expect(await viewOf(page)).toEqual({ center: [-30, -10], zoom: 1 });
  expect(await colorsAt([90, 50], [60, 40])).toEqual([RED, WHITE]);

  await page.mouse.wheel(0, -500);
  await page.waitForFunction(() => stage.view.zoom > 2);
  expect(await page.evaluate(() => [...stage.toWorld(100, 20), scrollY])).toEqual(near([10, -30, 0]));

  await page.evaluate(() => stage.resetView());
  expect(await viewOf(page)).toEqual({ center: [0, 0], zoom: 1 });
  expect(await colorsAt([90, 50], [60, 40])).toEqual([WHITE, RED]);
});

test('a pinch keeps the world under both fingers, and one finger carries on from it', async () => {
  const { page } = await open({ backend: 'cpu', hasTouch: true });
  await page.evaluate(() => show(dot(), { panZoom: true }).then(settle));
  const devtools = await page.context().newCDPSession(page);
  const touch = (type: string, fingers: Record<number, number[]>) =>
    devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: Object.entries(fingers).map(([id, [x, y]]) => ({ id: Number(id), x, y })),
    });

  await touch('touchStart', { 0: [50, 40], 1: [70, 40] });
  await touch('touchMove', { 0: [20, 50], 1: [100, 50] });
  expect((await viewOf(page)).zoom).toBeCloseTo(4, 6);
  expect(await page.evaluate(() => [...stage.toWorld(20, 50), ...stage.toWorld(100, 50)])).toEqual(
    near([-10, 0, 10, 0]),
  );

  await touch('touchEnd', { 1: [100, 50] });
  await touch('touchMove', { 0: [60, 20] });
  expect(await viewOf(page)).toEqual({ center: near([-10, 5]), zoom: expect.closeTo(4, 6) });
});

test('edges stay sharp and in place at deep zoom, and the wheel cannot zoom past what numbers hold', async () => {
  const { page, screenshot } = await open();
  await page.evaluate(() =>
    show(circle({ center: [1000, 0], radius: param('radius', 1), color: 'red' }), { panZoom: true }).then(
      settle,
    ),
  );

  for (const [zoom, radius] of [
    [1e4, 1],
    [1e8, 1e-4],
  ]) {
    await page.evaluate(
      ([zoom, radius]) => {
        stage.set({ radius });
        stage.setView({ center: [1000 + radius - 0.25 / zoom, 0], zoom });
        return stage.drawn();
      },
      [zoom, radius],
    );
    const ramp = coverageAlong(await screenshot(), 40, 58, 63);
    expect(ramp, `zoom ${zoom}`).toEqual([1, 1, 0.25, 0, 0].map((coverage) => expect.closeTo(coverage, 1)));
  }

  for (const deltaY of [-1e9, 1e9]) {
    const [minX, , maxX] = await page.evaluate(async (deltaY) => {
      canvas.dispatchEvent(new WheelEvent('wheel', { deltaY, clientX: 10, clientY: 10 }));
      await stage.drawn();
      return stage.bounds;
    }, deltaY);
    expect(maxX - minX).toBeGreaterThan(0);
    expect(maxX - minX).toBeLessThan(Infinity);
  }
});

test('pick and toWorld allow for layers, parameters, borders and CSS scaling', async () => {
  const { page } = await open({ backend: 'cpu' });
  const found = await page.evaluate(async () => {
    const picture = scene([
      layer(box({ size: [100, 20] }), { id: 'bar' }),
      layer(dot()),
      layer(circle({ center: [30, 0], radius: param('glare', 5) })),
    ]);
    const style =
      'width: 120px; height: 80px; margin: 10px; border: 3px solid; padding: 7px; scale: 2; transform-origin: 0 0';
    await show(picture, {}, style);
    stage.set({ at: [30, 0], glare: 8 });
    // The picture's centre is at 10 + 2 × (3 + 7 + 60) across, and 10 + 2 × (3 + 7 + 40) down.
    const event = { clientX: 150 + 60, clientY: 110 - 10 };
    return {
      world: stage.toWorld(event),
      back: stage.toCanvas(30, -5),
      picks: [stage.pick(event), stage.pick(60, 40), stage.pick(60, 5)],
    };
  });
  expect(found).toEqual({
    world: [30, -5],
    back: [90, 35],
    picks: [{ shape: 'dot', path: [] }, { layer: 'bar', path: [] }, undefined],
  });
});
