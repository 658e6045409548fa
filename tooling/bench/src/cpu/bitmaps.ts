import { evaluate } from '@isofield/field';
import { fromBitmap } from '@isofield/raster';
import type { RGBAImage } from '@isofield/scene';
import TinySDF from '@mapbox/tiny-sdf';
import type { Trial } from './rows.ts';

type Distance = (x: number, y: number) => number;

/** Samples along each side of a pixel that the edge crosses. */
const SAMPLES = 16;

function paint(distance: Distance, side: number): RGBAImage {
  const data = new Uint8ClampedArray(4 * side * side);
  for (let pixel = 0; pixel < side * side; pixel++) {
    const [x, y] = [pixel % side, Math.floor(pixel / side)];
    const across = Math.abs(distance(x + 0.5, y + 0.5)) < 1 ? SAMPLES : 1;
    let covered = 0;
    for (let at = 0; at < across ** 2; at++)
      covered += +(
        distance(x + ((at % across) + 0.5) / across, y + (Math.floor(at / across) + 0.5) / across) < 0
      );
    data[4 * pixel + 3] = (255 * covered) / across ** 2;
  }
  return { data, width: side, height: side };
}

/** tiny-sdf with a canvas that already holds the image, so that only its transform is timed. */
function tinySdfOf(image: RGBAImage) {
  const side = image.width;
  const box = { actualBoundingBoxLeft: 0, actualBoundingBoxDescent: 0 };
  const context = {
    measureText: () => ({ ...box, actualBoundingBoxRight: side, actualBoundingBoxAscent: side }),
    clearRect() {},
    fillText() {},
    getImageData: () => image,
  };
  class Painted extends TinySDF {
    /** Squared distances, before they are rounded to bytes. */
    declare gridOuter: Float64Array;
    declare gridInner: Float64Array;
    _createCanvas() {
      return { getContext: () => context };
    }
  }
  return new Painted({ fontSize: side, buffer: 0 });
}

/** A field from the bitmap of a disc. The baseline is @mapbox/tiny-sdf, which must also be the less accurate. */
export function transforming(side: number): Trial {
  const disc: Distance = (x, y) => Math.hypot(x - 0.5013 * side, y - 0.4981 * side) - 0.39 * side;
  const image = paint(disc, side);
  const tiny = tinySdfOf(image);

  function errorsOf(found: Distance) {
    let [sum, worst] = [0, 0];
    for (let y = 0.5; y < side; y++) {
      for (let x = 0.5; x < side; x++) {
        const error = Math.abs(found(x, y) - disc(x, y));
        sum += error;
        worst = Math.max(worst, error);
      }
    }
    return { mean: sum / side ** 2, worst };
  }

  return {
    run: () => fromBitmap(image),
    check() {
      const field = fromBitmap(image);
      tiny.draw('');
      const ours = errorsOf((x, y) => evaluate(field, x, y));
      const theirs = errorsOf((x, y) => {
        const at = Math.floor(y) * side + Math.floor(x);
        return Math.sqrt(tiny.gridOuter[at]) - Math.sqrt(tiny.gridInner[at]);
      });
      const show = ({ mean, worst }: typeof ours) => `${mean.toFixed(3)} mean, ${worst.toFixed(3)} worst`;
      console.log(
        `Error in pixels of fromBitmap: ${show(ours)}. Of its baseline, tiny-sdf: ${show(theirs)}.`,
      );
      if (!(ours.mean < theirs.mean && ours.worst < theirs.worst))
        throw new Error('fromBitmap errs more than tiny-sdf');
      return side ** 2;
    },
    baseline: { run: () => tiny.draw(''), scale: 1 },
  };
}
