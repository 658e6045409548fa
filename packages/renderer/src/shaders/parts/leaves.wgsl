// Reads the leaves and warps that `resolve` wrote. Each is `view.leafStride` quads:
//   0   how one pixel right (xy) and down (zw) moves the shape's own coordinates
//   1   those coordinates at the view's centre, the value's scale, and its greatest change across a pixel
//   2   kernel and the warp above, parent group, and premultiplied colour in 16 bits a channel
//   3…  the kernel's arguments

fn leafFloats(leaf: u32, quad: u32) -> vec4f {
  return bitcast<vec4f>(leaves[leaf * view.leafStride + quad]);
}

fn leafWords(leaf: u32) -> vec4u {
  return leaves[leaf * view.leafStride + 2u];
}

fn leafParent(leaf: u32) -> u32 {
  return leafWords(leaf).y;
}

fn leafKernel(leaf: u32) -> u32 {
  return select(leafWords(leaf).x, extractBits(leafWords(leaf).x, 0u, KERNEL_BITS), HAS_WARPS);
}

// A point of the view or of a warp's plane, in a leaf's own coordinates.
fn place(leaf: u32, p: vec2f) -> vec2f {
  let step = leafFloats(leaf, 0u);
  return leafFloats(leaf, 1u).xy + step.xy * p.x + step.zw * p.y;
}

// Turns a gradient in a leaf's own coordinates into one per step.
fn perStep(leaf: u32, gradient: vec2f) -> vec2f {
  let step = leafFloats(leaf, 0u);
  return vec2f(dot(gradient, step.xy), dot(gradient, step.zw));
}

fn leafColor(leaf: u32) -> vec4f {
  let words = leafWords(leaf);
  return vec4f(unpack2x16unorm(words.z), unpack2x16unorm(words.w));
}

// The value, in a leaf's own units, above which pruning could drop it from all points within `radius` steps.
fn leafReach(leaf: u32, radius: f32) -> f32 {
  let parent = leafParent(leaf);
  let scales = leafFloats(leaf, 1u).zw;
  let isNeeded = groups[parent].role == ROLE_SUBTRACT || (groups[parent].flags & FLAG_DISTANCE) != 0u;
  let reach = groups[parent].resolved.z + scales.y * radius;
  return select(reach / scales.x, 1e18, isNeeded || reach >= 1e18 * scales.x);
}

// The value in world units, and its change per pixel. `p` is in pixels from the view's centre.
fn leafField(leaf: u32, p: vec2f) -> vec3f {
  let warped = throughWarps(leaf, p, 0.0);
  let field = placedField(leaf, warped.p, 0.0);
  return vec3f(field.x, select(field.yz, warped.gradients * field.yz, HAS_WARPS));
}

// The same at a point that has been through the leaf's warps, and per step there. It stands for all points
// within `radius` steps.
fn placedField(leaf: u32, p: vec2f, radius: f32) -> vec3f {
  let field = shapeKernel(leafKernel(leaf), leaf, place(leaf, p), radius);
  return leafFloats(leaf, 1u).z * vec3f(field.x, perStep(leaf, field.yz));
}
