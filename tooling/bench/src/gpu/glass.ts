import { box } from '@isofield/field';
import { layer, type Scene, scene, texture } from '@isofield/scene';
import { type Animation, animateBlobs, scatterBlobs } from '../scenes.ts';

/** Waves of colour, crossed by fine lines, which show a wrong bend or blur. */
function wallpaper(width: number, height: number) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const line = x % 48 < 3 || y % 48 < 3 ? 60 : 0;
      const waves = [x / 70, y / 50, (x + y) / 110].map((angle) => 100 + 90 * Math.sin(angle) + line);
      data.set([...waves, 255], at);
    }
  }
  return { data, width, height };
}

/** The moving blobs of blobs(`count`) as one layer of glass, over an image of half the frame's size. */
export function glass(count: number, width: number, height: number): Animation & { scene: Scene } {
  const blobs = scatterBlobs(count, Math.ceil(count / 2), width, height);
  const { field, params } = animateBlobs(blobs);
  const frame = { center: [width / 2, height / 2], size: [width, height] } as const;
  const image = texture('wallpaper', wallpaper(width / 2, height / 2));
  // The rim is as wide as the smoothing, which is three quarters of a typical radius.
  const backdrop = { blur: blobs.k / 6, refraction: blobs.k, dispersion: 0.15, width: blobs.k };
  return {
    scene: scene([
      layer(box(frame), { fill: { type: 'image', image, ...frame } }),
      layer(field, { backdrop }),
    ]),
    field,
    params,
  };
}
