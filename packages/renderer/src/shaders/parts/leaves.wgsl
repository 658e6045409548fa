// Reads the leaves that `resolve` wrote. Each is `view.leafStride` quads:
//   0   how one pixel right (xy) and down (zw) moves the shape's own coordinates
//   1   those coordinates at the view's centre, the value's scale, and its greatest change across a pixel
//   2   kernel, parent group, and premultiplied colour in 16 bits a channel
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

fn leafSlope(leaf: u32) -> f32 {
  return leafFloats(leaf, 1u).w;
}

fn leafColor(leaf: u32) -> vec4f {
  let words = leafWords(leaf);
  return vec4f(unpack2x16unorm(words.z), unpack2x16unorm(words.w));
}

// The value in world units, and its change per pixel. `p` is in pixels from the view's centre.
fn leafField(leaf: u32, p: vec2f) -> vec3f {
  let step = leafFloats(leaf, 0u);
  let placed = leafFloats(leaf, 1u);
  let field = shapeKernel(leafWords(leaf).x, leaf, placed.xy + step.xy * p.x + step.zw * p.y);
  return placed.z * vec3f(field.x, dot(field.yz, step.xy), dot(field.yz, step.zw));
}
