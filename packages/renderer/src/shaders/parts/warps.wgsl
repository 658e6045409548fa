// Takes a point through the warps above a leaf, from the outermost in. The importer defines `throughFormula`, since a
// formula is evaluated in one way at a pixel's `point` and in another over a tile.

#import leaves, nodes

struct Warped {
  p: vec2f,
  // The change per pixel of p.x, and of p.y.
  gradients: mat2x2f,
  // Points within the given radius end up within this of p.
  radius: f32,
}

// The number of a leaf's or a warp's kernel, which shares its word with the warp above.
fn leafKernel(leaf: u32) -> u32 {
  return select(leafWords(leaf).x, extractBits(leafWords(leaf).x, 0u, KERNEL_BITS), HAS_WARPS);
}

// Of the warps above a leaf, the one just inside `outer`, which is 0 at first. After the last comes the leaf.
fn warpInside(leaf: u32, outer: u32) -> u32 {
  var inner = leaf;
  while (leafWords(inner).x >> KERNEL_BITS != outer) {
    inner = leafWords(inner).x >> KERNEL_BITS;
  }
  return inner;
}

fn throughWarps(leaf: u32, p: vec2f, radius: f32, point: u32) -> Warped {
  var warped = Warped(p, mat2x2f(1.0, 0.0, 0.0, 1.0), radius);
  if (HAS_WARPS) {
    for (var warp = warpInside(leaf, 0u); warp != leaf; warp = warpInside(leaf, warp)) {
      let kernel = leafKernel(warp);
      if (isFormulaWarp(kernel)) {
        warped = throughFormula(warp, warped, point);
        continue;
      }
      let local = place(warp, warped.p);
      let x = warpKernelX(kernel, warp, local);
      let y = warpKernelY(kernel, warp, local);
      let placed = leafFloats(warp, 1u);
      warped.p = vec2f(x.x, y.x);
      warped.gradients *= mat2x2f(perStep(warp, x.yz), perStep(warp, y.yz));
      warped.radius = spreadKernel(kernel, warp, local, min(warped.radius * (placed.w / placed.z), 1e15));
    }
  }
  return warped;
}
