import { pixelAt } from '@isofield/harness';
import { expect, test } from 'vitest';
import { useElementPage } from './browser.ts';

const open = useElementPage({ webgpu: true });

const SIDE = 96;
const bounds = [-50, -50, 50, 50];

/** Red shows however it is lit, and the page's grey does not. */
function redPixels(image) {
  const pixels = [];
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const [red, green] = pixelAt(image, x, y);
      if (red > green + 40 && green < 125) pixels.push([x + 0.5 - SIDE / 2, y + 0.5 - SIDE / 2]);
    }
  }
  return pixels;
}

/** Drags the camera round to look straight along z. */
async function faceOn(page) {
  await page.mouse.move(20, 70);
  await page.mouse.down();
  await page.mouse.move(20 + 0.5 / 0.008, 70 - 0.45 / 0.008);
  await page.mouse.up();
}

test('solids have the shapes that they should, for a field of any slope', async () => {
  const { page, drawn, screenshot } = await open();
  const change = async (script) => {
    await page.evaluate(script);
    await drawn();
    return redPixels(await screenshot());
  };
  const span = (pixels, axis) =>
    Math.max(...pixels.map((at) => at[axis])) - Math.min(...pixels.map((at) => at[axis])) + 1;
  await page.evaluate(
    ([bounds, side]) => show({ drawing: dot(), mode: 'revolve', bounds }, side, side),
    [bounds, SIDE],
  );

  // A revolved disc is a ball, which is round from anywhere.
  const ball = redPixels(await screenshot());
  expect(Math.abs(span(ball, 0) - span(ball, 1))).toBeLessThanOrEqual(1);
  expect(ball.length / (Math.PI * (span(ball, 0) / 2) ** 2)).toBeCloseTo(1, 1);
  await faceOn(page);

  const plate = await change(() => {
    const corner = box({ size: [40, 20], center: [20, -10], color: 'red' });
    Object.assign(view, { drawing: corner, mode: 'extrude', depth: 2, rounding: 0 });
  });
  expect(span(plate, 0) / span(plate, 1)).toBeCloseTo(2, 0);
  expect(plate.every(([x, y]) => x > -1 && y < 1)).toBe(true);

  // With the value up to a hundred times the distance, or a hundredth of it, the outline is the same.
  for (const script of [
    () =>
      Object.assign(view, {
        drawing: normalize(
          transform(box({ size: [0.4, 20], center: [0.2, -10], color: 'red' }), [100, 0, 0, 1, 0, 0]),
        ),
      }).mode,
    () =>
      Object.assign(view, {
        drawing: transform(box({ size: [0.4, 20], center: [0.2, -10], color: 'red' }), [100, 0, 0, 1, 0, 0]),
      }).mode,
  ]) {
    const same = await change(script);
    expect([span(same, 0), span(same, 1)]).toEqual([span(plate, 0), span(plate, 1)]);
  }

  const sharp = await change(
    () => Object.assign(view, { drawing: box({ size: 60, color: 'red' }), depth: 40 }).mode,
  );
  const rounded = await change(() => Object.assign(view, { rounding: 20 }).mode);
  // The rounded rim is widest further from the camera.
  expect(span(rounded, 0)).toBeLessThan(span(sharp, 0));
});

test('a height map rises where the field is inside', async () => {
  const { page, drawn, screenshot } = await open();
  await page.evaluate(
    ([bounds, side]) => {
      const drawing = halfPlane({ normal: [1, 0], offset: 0 });
      return show({ drawing, mode: 'height', bounds, depth: 60 }, side, side + 39);
    },
    [bounds, SIDE],
  );
  await faceOn(page);
  await drawn();
  const image = await screenshot();
  const skyline = (x) =>
    Array.from({ length: SIDE }, (_, y) => pixelAt(image, x, y)).findIndex(([red]) => red < 225);
  // The fall is 60 in 100, and perspective keeps the slope of the near side.
  expect((skyline(44) - skyline(24)) / 20).toBeCloseTo(0.6, 1);
});

test('elements share one device and one pipeline, edits compile nothing, and a lost device is replaced', async () => {
  const { page, screenshot } = await open();
  const counts = await page.evaluate(async (side) => {
    await show({ drawing: dot(), mode: 'extrude' }, side, side);
    const first = view;
    const pipelines = gpu.pipelines;
    await show({ drawing: box({ size: 30 }), mode: 'revolve' }, 40, 40);
    Object.assign(first, { params: { radius: 30 }, depth: 30 });
    await first.drawn();
    view.remove();
    window.view = first;
    return [pipelines, gpu.pipelines, gpu.devices.length];
  }, SIDE);
  expect(counts).toEqual([1, 1, 1]);

  const before = redPixels(await screenshot());
  await page.evaluate(async () => {
    gpu.devices[0].destroy();
    await gpu.devices[0].lost;
    await view.drawn();
  });
  expect(before.length).toBeGreaterThan(500);
  expect(redPixels(await screenshot())).toEqual(before);

  const reason = await page.evaluate(async () => {
    view.remove();
    return (await gpu.devices[1].lost).reason;
  });
  expect(reason).toBe('destroyed');
});

test('a 3D view says when the device refuses its textures, and recovers', async () => {
  const { page, drawn, screenshot } = await open();
  const showing = page.evaluate((side) => {
    window.createTexture = GPUDevice.prototype.createTexture;
    GPUDevice.prototype.createTexture = function (given) {
      return createTexture.call(this, { ...given, size: [1e6, 1e6] });
    };
    return show({ drawing: dot(), mode: 'revolve' }, side, side);
  }, SIDE);
  await expect(showing).rejects.toThrow('The GPU could not draw the 3D view');
  await page.evaluate(() => {
    GPUDevice.prototype.createTexture = createTexture;
    view.mode = 'extrude';
  });
  await drawn();
  expect(redPixels(await screenshot()).length).toBeGreaterThan(100);
});
