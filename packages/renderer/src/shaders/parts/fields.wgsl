// Runs a leaf's kernel.

#import leaves, nodes, warps

// The value, in a leaf's own units, above which pruning could drop it from all points within `radius` steps.
fn leafReach(leaf: u32, radius: f32) -> f32 {
  let parent = leafParent(leaf);
  let scales = leafFloats(leaf, 1u).zw;
  let isNeeded = operators[parent].role == ROLE_SUBTRACT || (operators[parent].flags & FLAG_DISTANCE) != 0u;
  let reach = operators[parent].resolved.z + scales.y * radius;
  return select(reach / scales.x, 1e18, isNeeded || reach >= 1e18 * scales.x);
}

// The value in world units at a point that has been through the leaf's warps, and its change per step there. It stands
// for all points within `radius` steps.
fn placedField(leaf: u32, p: vec2f, radius: f32) -> vec3f {
  let field = shapeKernel(leafKernel(leaf), leaf, place(leaf, p), radius);
  return leafFloats(leaf, 1u).z * vec3f(field.x, perStep(leaf, field.yz));
}
