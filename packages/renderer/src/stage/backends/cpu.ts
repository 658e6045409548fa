import type { Scene } from '@isofield/scene';
import { toScene } from '@isofield/scene/internal/drawings';
import { Program } from '@isofield/scene/internal/program';
import type { OpenBackend } from './backend.ts';

/** The same as WebGPU's default limit. */
const MAX_SIZE = 8192;

/** Draws on the CPU into a 2D canvas. Only a page that comes here downloads the code for that. */
export const openCpuBackend: OpenBackend = async (canvas, first) => {
  const { rasterize } = await import('@isofield/raster');
  let scene = checked(first);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('mount: this canvas already has a context that is not 2D. Use a fresh one.');
  const lifetime = new AbortController();
  let image: ImageData | undefined;

  return {
    name: 'cpu',
    maxSize: MAX_SIZE,
    // A browser may drop a 2D canvas's pixels too, and hands it back blank.
    lost: new Promise((resolve) =>
      canvas.addEventListener('contextrestored', resolve, { signal: lifetime.signal }),
    ),
    async setScene(next) {
      scene = checked(next);
    },
    async draw(viewport) {
      const { width, height } = viewport;
      if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
      rasterize(scene, viewport, { into: image.data });
      context.putImageData(image, 0, 0);
    },
    destroy() {
      lifetime.abort();
      if (image) context.clearRect(0, 0, image.width, image.height);
      image = undefined;
    },
  };
};

/** Throws now for a scene that no frame could draw, such as one with a misspelt colour. */
function checked(scene: Scene): Scene {
  return new Program(toScene(scene)).scene;
}
