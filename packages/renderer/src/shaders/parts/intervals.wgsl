// Bounds what has no known slope over a whole tile, by interval arithmetic: formulas, and users' shapes that declare none.

#import formulaIntervals, leaves, nodes, stack, warps
#import rangeAbout

// Beyond this, a point's coordinates could overflow in a shape's kernel.
const FARTHEST_POINT = 1e12;

// The low and the high end of each tap.
var<private> rangeTaps: array<vec2f, TAPS>;

fn tapInterval(tap: f32) -> vec2f {
  return rangeTaps[u32(tap)];
}

// The intervals of x and of y, in a leaf's own coordinates, around a disc that has been through its warps.
fn placeIntervals(leaf: u32, warped: Warped) -> mat2x2f {
  let own = place(leaf, warped.p);
  let step = leafFloats(leaf, 0u);
  let half = warped.radius * vec2f(length(step.xz), length(step.yw)) + 1e-6 * abs(own);
  let low = clamp(own - half, vec2f(-FAR), vec2f(FAR));
  let high = clamp(own + half, vec2f(-FAR), vec2f(FAR));
  return mat2x2f(low.x, high.x, low.y, high.y);
}

// The middle and the margin of a leaf's values, in world units.
fn intervalRange(leaf: u32, warped: Warped) -> vec2f {
  let own = placeIntervals(leaf, warped);
  let ends = leafFloats(leaf, 1u).z * leafInterval(leafKernel(leaf), leaf, own[0], own[1]);
  return rangeAbout(ends.x, ends.y);
}

fn throughFormula(warp: u32, warped: Warped, point: u32) -> Warped {
  let own = placeIntervals(warp, warped);
  let ends = warpIntervals(leafKernel(warp), warp, own[0], own[1]);
  let x = rangeAbout(ends.x, ends.y);
  let y = rangeAbout(ends.z, ends.w);
  let middle = clamp(vec2f(x.x, y.x), vec2f(-FARTHEST_POINT), vec2f(FARTHEST_POINT));
  return Warped(middle, warped.gradients, length(vec2f(x.y, y.y) + abs(vec2f(x.x, y.x) - middle)));
}
