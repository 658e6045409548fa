// Reads the leaves and warps that `resolve` wrote. Each is `view.leafStride` quads:
//   0   how one pixel right (xy) and down (zw) moves the shape's own coordinates
//   1   those coordinates at the view's centre, the value's scale, and its greatest change across a pixel
//   2   kernel and the warp above, parent operator, and premultiplied colour in 16 bits a channel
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
