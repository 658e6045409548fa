// The column, the row and the layer of a texel, given how many come before it in the atlas.
fn atlasPlace(address: u32) -> vec3u {
  let row = address / ATLAS_SIDE;
  return vec3u(address % ATLAS_SIDE, row % ATLAS_SIDE, row / ATLAS_SIDE);
}
