import { holdSharedGpu } from '@isofield/renderer/internal';
import { type Maps, sampleMaps } from '../../solid/maps.ts';
import { FORMAT, Raymarcher } from '../../solid/raymarcher.ts';
import { completeSolid, type SolidMode } from '../../solid/shapes.ts';
import { keepLast, type OpenDisplay, resize, type Shot } from './display.ts';
import { withDrafts } from './drafts.ts';

/** The browser shrinks the picture to fit, which smooths its edges. */
const LEAST_PIXEL_RATIO = 2;
const MOST_PIXELS_ALONG = 4096;
/** A field that hangs the GPU would otherwise reset it for ever. */
const MOST_LOSSES = 3;

function explain(cause: unknown): never {
  if (!(cause instanceof DOMException && cause.name === 'NotSupportedError')) throw cause;
  const message =
    'The 3D views need WebGPU, which this browser does not offer here. The 2D views work without it.';
  throw new DOMException(message, cause.name);
}

/** The 3D views, on the device that the page's stages share. */
export const openSolid: OpenDisplay = (host) => {
  const { canvas, signal } = host;
  const sampled = keepLast<Promise<Maps>>();
  let gpu: ReturnType<typeof connect> | undefined;
  let losses = 0;

  async function connect() {
    if (losses > MOST_LOSSES)
      throw new Error(`The GPU device was lost ${losses} times, so the view has stopped.`);
    const { device, lost, release } = await holdSharedGpu().catch(explain);
    const raymarcher = await Raymarcher.open(device).catch((error) => {
      release();
      throw error;
    });
    const connection = new AbortController();
    connection.signal.addEventListener('abort', () => {
      raymarcher.destroy();
      release();
    });
    if (signal.aborted) connection.abort();
    signal.throwIfAborted();
    signal.addEventListener('abort', () => connection.abort());
    lost.then(() => {
      connection.abort();
      gpu = undefined;
      losses++;
      display.redraw();
    });
    const context = canvas.getContext('webgpu') as GPUCanvasContext;
    context.configure({ device, format: FORMAT, alphaMode: 'premultiplied' });
    return { raymarcher, context };
  }

  async function draw(shot: Shot, detail: number): Promise<void> {
    const { scene, params, settings, size, domain, pose } = shot;
    gpu ??= connect();
    const { raymarcher, context } = await gpu;
    const mode = settings.mode as SolidMode;
    const style = mode === 'height' ? settings.style : undefined;
    const maps = await sampled([scene, params, ...domain, !style, style?.spacing, style?.range], () =>
      sampleMaps(scene, domain, params, style),
    );
    if (signal.aborted) return;
    const full = Math.max(LEAST_PIXEL_RATIO, size.deviceWidth / size.cssWidth);
    const ratio = detail * Math.min(full, MOST_PIXELS_ALONG / Math.max(size.cssWidth, size.cssHeight));
    resize(canvas, Math.ceil(size.cssWidth * ratio), Math.ceil(size.cssHeight * ratio));
    const solid = { mode, maps, domain, pose, ...completeSolid(mode, settings.solid, domain) };
    await raymarcher.draw(() => context.getCurrentTexture(), solid);
    host.onFrame({ legend: maps.legend });
  }

  const display = withDrafts(host, draw);
  return display;
};
