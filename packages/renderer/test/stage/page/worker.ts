import { circle } from '@isofield/field';
import { createRenderer } from '../../../src/index.ts';

async function draw(canvas: OffscreenCanvas) {
  const device = await (await navigator.gpu.requestAdapter()).requestDevice();
  const format = navigator.gpu.getPreferredCanvasFormat();
  const context = canvas.getContext('webgpu');
  context.configure({ device, format, alphaMode: 'premultiplied' });
  const renderer = await createRenderer({ device });
  const drawable = await renderer.prepare(circle({ center: [30, 30], radius: 20, color: 'blue' }), {
    format,
  });

  const { width, height } = canvas;
  const encoder = device.createCommandEncoder();
  drawable.drawTo(encoder, context.getCurrentTexture(), { width, height, bounds: [0, 0, width, height] });
  device.queue.submit([encoder.finish()]);
  await device.queue.onSubmittedWorkDone();
}

self.onmessage = ({ data }) =>
  draw(data).then(
    () => postMessage('drawn'),
    (error) => postMessage(String(error)),
  );
