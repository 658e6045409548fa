// Evaluates formulas at a point. Each input, and the result, is a value with its change per pixel, right and down.

#import formulaDuals, leaves, nodes, stack, warps

// Which point of a pixel is being evaluated: its centre, or probe 1 or 2. Each has taps of its own.
const CENTER = 0u;

var<private> sampleTaps: array<vec3f, TAPS>;
var<private> probeTaps: array<vec2f, TAPS>;

fn tapField(tap: f32, point: u32) -> vec3f {
  if (point == CENTER) {
    return sampleTaps[u32(tap)];
  }
  return vec3f(probeTaps[u32(tap)][point - 1u], 0.0, 0.0);
}

// The x and the y of a point that has been through a leaf's warps, in the leaf's own coordinates.
fn placeInputs(leaf: u32, warped: Warped) -> mat2x3f {
  let own = place(leaf, warped.p);
  let step = leafFloats(leaf, 0u);
  return mat2x3f(vec3f(own.x, warped.gradients * step.xz), vec3f(own.y, warped.gradients * step.yw));
}

// A slope that is not finite, as that of a square root at 0, counts as none.
fn finiteSlope(field: vec3f) -> vec3f {
  return vec3f(field.x, select(vec2f(), field.yz, abs(field.yz) < vec2f(FAR)));
}

fn formulaField(leaf: u32, warped: Warped, point: u32) -> vec3f {
  let own = placeInputs(leaf, warped);
  return leafFloats(leaf, 1u).z * finiteSlope(formulaDual(leafKernel(leaf), leaf, own[0], own[1], point));
}

fn throughFormula(warp: u32, warped: Warped, point: u32) -> Warped {
  let own = placeInputs(warp, warped);
  let x = finiteSlope(warpDualX(leafKernel(warp), warp, own[0], own[1], point));
  let y = finiteSlope(warpDualY(leafKernel(warp), warp, own[0], own[1], point));
  return Warped(vec2f(x.x, y.x), mat2x2f(x.yz, y.yz), 0.0);
}

// Premultiplied.
fn tintColor(leaf: u32, warped: Warped) -> vec4f {
  let own = placeInputs(leaf, warped);
  let color = saturate(tintKernel(leafKernel(leaf), leaf, own[0], own[1], CENTER));
  return vec4f(color.rgb, 1.0) * color.a;
}
