/** A function of two numbers. */
export type Surface = (a: number, b: number) => number;

/** The gradient by central differences, unless there is a kink within `step`. */
export function smoothGradient(surface: Surface, a: number, b: number, step: number): number[] | undefined {
  const centre = surface(a, b);
  // Some kinks are flat along both axes, so look along a diagonal too.
  const slopes = (by: number) =>
    [surface(a + by, b), surface(a, b + by), surface(a + by, b + by)].map((value) => (value - centre) / by);
  const [ahead, behind] = [slopes(step), slopes(-step)];
  const steepest = Math.max(Math.abs(ahead[0]), Math.abs(ahead[1]));
  const isSmooth = ahead.every((slope, axis) => Math.abs(slope - behind[axis]) < 1e-4 * (1 + steepest));
  return isSmooth ? [0, 1].map((axis) => (ahead[axis] + behind[axis]) / 2) : undefined;
}

/** How far a gradient is from the nearest of those found on a small circle around a point. */
export function distanceToNearbyGradient(
  surface: Surface,
  a: number,
  b: number,
  radius: number,
  gradient: number[],
) {
  let nearest = Infinity;
  for (let sample = 0; sample < 128; sample++) {
    const angle = ((sample + 0.37) / 64) * Math.PI;
    const nearby = smoothGradient(
      surface,
      a + radius * Math.cos(angle),
      b + radius * Math.sin(angle),
      radius * 5e-5,
    );
    if (nearby) nearest = Math.min(nearest, Math.hypot(nearby[0] - gradient[0], nearby[1] - gradient[1]));
  }
  return nearest;
}
