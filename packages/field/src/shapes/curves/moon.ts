import { hypot, type Vec2 } from '../../scalar.ts';
import { shape } from '../shape.ts';

const horn: Vec2 = [0, 0];

/** Where the two circles cross, by Heron's formula. If they don't, it is the disc's point on +x. */
function moonHorn(radius: number, biteRadius: number, biteOffset: number, out: Vec2): void {
  const gap = radius - biteRadius;
  const sum = radius + biteRadius;
  out[0] = radius;
  out[1] = 0;
  if (biteOffset > Math.abs(gap) && biteOffset < sum) {
    const share = gap / biteOffset;
    out[0] = (biteOffset + share * sum) / 2;
    out[1] = Math.sqrt((sum - biteOffset) * (sum + biteOffset) * Math.max(0, (1 - share) * (1 + share))) / 2;
  }
}

/**
 * A disc with a round bite taken from its +x side. A point that is short of the horn as seen from both centres is
 * nearest to the horn, and any other to one of the circles. A bite that swallows the disc leaves its last point.
 * After Inigo Quilez.
 * @kernel
 * @vector p x y
 */
export function sdMoon(x: number, y: number, radius: number, biteRadius: number, biteOffset: number): number {
  if (biteRadius - radius >= biteOffset) return hypot(x + radius, y);
  moonHorn(radius, biteRadius, biteOffset, horn);
  const fromHornX = x - horn[0];
  const fromHornY = Math.abs(y) - horn[1];
  const pastRim = fromHornX * horn[1] - fromHornY * horn[0];
  const pastBite = fromHornX * horn[1] - fromHornY * (horn[0] - biteOffset);
  if (pastRim > 0 && pastBite > 0) return hypot(fromHornX, fromHornY);
  return Math.max(hypot(x, y) - radius, biteRadius - hypot(x - biteOffset, y));
}

/** A crescent that opens to the right: a disc with a round bite taken out. Exact. */
export const moon = /* @__PURE__ */ shape({
  name: 'moon',
  help: 'A crescent that opens to the right: a disc with a round bite taken out.',
  options: {
    radius: { default: 50, min: 0, unit: 'length', help: "From the disc's centre to its edge." },
    biteRadius: {
      default: 42,
      min: 0,
      unit: 'length',
      help: "From the bite's centre to its edge. A bite that swallows the disc leaves a point.",
    },
    biteOffset: { default: 24, min: 0, unit: 'length', help: "From the disc's centre to the bite's." },
  },
  kernel: sdMoon,
  extent(dx, dy, radius, biteRadius, biteOffset) {
    if (biteRadius - radius >= biteOffset) return -dx * radius;
    moonHorn(radius, biteRadius, biteOffset, horn);
    return dx * radius <= horn[0] ? radius : dx * horn[0] + Math.abs(dy) * horn[1];
  },
  exact: true,
});
