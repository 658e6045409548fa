// The values that a field can take within one tile.

#import fields, groups, leaves, nodes, tiles, warps
#import normalizedRange

// No value in the tile is further than `slack` from `value`.
struct Range {
  value: f32,
  slack: f32,
}

fn leafRange(leaf: u32, center: vec2f) -> Range {
  let warped = throughWarps(leaf, center, tileRadius());
  return Range(placedField(leaf, warped.p, warped.radius).x, leafFloats(leaf, 1u).w * warped.radius);
}

fn joinRanges(group: Group, earlier: Range, later: Range) -> Range {
  if (NORMALIZES && group.role == ROLE_NORMALIZE) {
    let own = select(vec2f(earlier.value, earlier.slack), vec2f(later.value, later.slack), isSwapped(group));
    let normalized = normalizedRange(own.x, own.y);
    return Range(normalized.x, normalized.y);
  }
  return Range(blend(group, earlier.value, later.value).x, max(earlier.slack, later.slack));
}

fn modifyRange(group: Group, range: Range) -> Range {
  return Range(modify(group, range.value).x, range.slack);
}

// A tile is tested with its whole list.
fn nextEntry(cursor: u32) -> u32 {
  return cursor + 1u;
}
