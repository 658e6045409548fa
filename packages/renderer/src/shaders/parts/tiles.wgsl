// Each level of tiles is a grid in `tiles`. A tile's list is a start and an end in `entries`.

// The root's list is every leaf. It has no record, and is the parent of the first level.
fn parentList(parent: vec2u) -> vec2u {
  if (level.parentTiles == NONE) {
    return vec2u(0u, view.leafCount);
  }
  return tiles[level.parentTiles + parent.y * level.parentColumns + parent.x];
}

fn tileIndex(tile: vec2u) -> u32 {
  return level.tiles + tile.y * level.grid.x + tile.x;
}

// In pixels from the view's centre.
fn tileCenter(tile: vec2u) -> vec2f {
  return (vec2f(tile) + 0.5) * f32(level.tileSize) - 0.5 * vec2f(view.size);
}

// Reaches the tile's corners, and so every pixel's probes.
fn tileRadius() -> f32 {
  return 0.7072 * f32(level.tileSize);
}

// Dawn replaces `firstTrailingBit` with twenty instructions, and this takes three.
fn lowestBit(bits: u32) -> u32 {
  return countOneBits(~bits & (bits - 1u));
}
