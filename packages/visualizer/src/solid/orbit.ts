import { clamp } from '@isofield/field/internal/geometry';
import type { Gesture } from '@isofield/renderer/internal';

const RADIANS_PER_PIXEL = 0.008;
/** Short of a pole, where "up" has no meaning. */
const MOST_PITCH = 1.55;
const HOME = { yaw: 0.5, pitch: 0.45, zoom: 1 };

/** A camera that circles a solid and looks at its middle. */
export class Orbit {
  pose = HOME;

  readonly drag: Gesture = (from, to, factor) => {
    const { yaw, pitch, zoom } = this.pose;
    this.pose = {
      yaw: yaw - (to[0] - from[0]) * RADIANS_PER_PIXEL,
      pitch: clamp(pitch + (to[1] - from[1]) * RADIANS_PER_PIXEL, -MOST_PITCH, MOST_PITCH),
      zoom: clamp(zoom * factor, 0.25, 8),
    };
  };

  reset(): void {
    this.pose = HOME;
  }
}
