import { pixelAt } from '@isofield/harness';
import { expect, test } from 'vitest';
import { coverageAlong, RED, useTestPage, WHITE } from './browser.ts';

const open = useTestPage();

const sizes = () => [canvas.clientWidth, canvas.clientHeight, canvas.width, canvas.height];

test.each([
  [1, 'cpu'],
  [2, 'gpu'],
  [3, 'cpu'],
])('an edge is one device pixel wide at pixel ratio %i, on the %s', async (ratio, backend) => {
  const { page, screenshot } = await open({
    backend,
    deviceScaleFactor: ratio,
    viewport: { width: 120, height: 80 },
  });
  // The right edge passes through the middle of a device pixel.
  await page.evaluate((radius) => show(circle({ radius, color: 'red' })).then(settle), 30 + 0.5 / ratio);
  expect(await page.evaluate(sizes)).toEqual([120, 80, 120 * ratio, 80 * ratio]);
  const ramp = coverageAlong(await screenshot(), 40 * ratio, 90 * ratio - 2, 90 * ratio + 3);
  expect(ramp).toEqual([1, 1, 0.5, 0, 0].map((coverage) => expect.closeTo(coverage, 1)));
});

test('the picture follows the size and the pixel ratio, and keeps its bounds fitted', async () => {
  const { page, colorsAt } = await open();
  await page.evaluate(() =>
    show(dot(), { bounds: [-20, -20, 20, 20] }, 'width: 50vw; height: 80px').then(settle),
  );
  expect(await page.evaluate(() => stage.bounds)).toEqual([-40, -20, 40, 20]);

  await page.setViewportSize({ width: 80, height: 100 });
  await page.evaluate(() => settle());
  expect(await page.evaluate(() => stage.bounds)).toEqual([-20, -40, 20, 40]);
  expect(await colorsAt([20, 58], [20, 62])).toEqual([RED, WHITE]);

  const devtools = await page.context().newCDPSession(page);
  for (const ratio of [2, 1.5]) {
    const metrics = { width: 80, height: 100 + ratio * 2, deviceScaleFactor: ratio, mobile: false };
    await devtools.send('Emulation.setDeviceMetricsOverride', metrics);
    await page.evaluate(() => settle());
    expect(await page.evaluate(sizes)).toEqual([40, 80, 40 * ratio, 80 * ratio]);
  }
});

test('a canvas keeps the layout that it had, however little CSS says of it', async () => {
  const { page } = await open({ backend: 'cpu', deviceScaleFactor: 2 });
  const styles = [
    '',
    'width: 50%',
    'height: 33px',
    'width: 40px; aspect-ratio: 1',
    'max-width: 100px',
    'width: 60px; height: 40px; padding: 5px; border: 2px solid; box-sizing: border-box',
  ];
  for (const style of styles) {
    const { before, during, after, resolution, frameCount } = await page.evaluate(async (style) => {
      const canvas = addCanvas(style);
      const layout = () => [canvas.offsetWidth, canvas.offsetHeight];
      const before = layout();
      let frameCount = 0;
      window.stage = await mount(canvas, dot(), { onFrame: () => frameCount++ });
      await stage.drawn();
      await settle();
      const [during, resolution] = [layout(), canvas.width];
      stage.destroy();
      const after = layout();
      canvas.remove();
      return { before, during, after, resolution, frameCount };
    }, style);
    expect({ during, after, frameCount }, style).toEqual({ during: before, after: before, frameCount: 1 });
    expect(resolution, style).toBe(2 * (style.includes('padding') ? 46 : before[0]));
  }
});

test('a canvas with no area waits, and one past the limit is stretched', async () => {
  const { page, screenshot } = await open();
  const hidden = await page.evaluate(async () => {
    await show(dot(), { bounds: [-20, -20, 20, 20] }, 'width: 120px; height: 80px; display: none');
    canvas.style.cssText += 'display: block; height: 0';
    await settle();
    return { frames: frames.length, finite: stage.bounds.every(Number.isFinite) };
  });
  expect(hidden).toEqual({ frames: 0, finite: true });

  await page.evaluate(() => {
    canvas.style.cssText += 'position: fixed; left: -8092px; width: 16384px; height: 40px';
    return settle();
  });
  expect(await page.evaluate(sizes)).toEqual([16384, 40, 8192, 20]);
  const image = await screenshot();
  expect([76, 85, 115, 124].map((x) => pixelAt(image, x, 20))).toEqual([WHITE, RED, RED, WHITE]);
});

test('a canvas mounted before it joins the document takes its shape from the style sheet', async () => {
  const { page } = await open({ backend: 'cpu' });
  await page.addStyleTag({ content: 'canvas { width: 50px; aspect-ratio: 1 }' });
  await page.evaluate(async () => {
    window.canvas = document.createElement('canvas');
    window.stage = await mount(canvas, dot());
    await stage.drawn();
    document.body.append(canvas);
    await settle();
  });
  expect(await page.evaluate(sizes)).toEqual([50, 50, 50, 50]);
});
