// Not a distance: it is steep near the centre, without limit.
export function flower(x: number, y: number, radius: number, depth: number, petals: number): number {
  return Math.hypot(x, y) - radius - depth * Math.cos(petals * Math.atan2(y, x));
}
