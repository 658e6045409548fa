// The values that a field can take within one tile: its value at the centre, give or take a *margin*. A leaf's margin
// is its slope times the tile's radius. A blend strays no more than its operands do, so it takes the larger of theirs.

#import fields, operators, leaves, nodes, tiles, warps
#import normalizedRange

// No value in the tile is further than `margin` from `value`.
struct Range {
  value: f32,
  margin: f32,
}

fn leafRange(leaf: u32, center: vec2f) -> Range {
  let warped = throughWarps(leaf, center, tileRadius());
  return Range(placedField(leaf, warped.p, warped.radius).x, leafFloats(leaf, 1u).w * warped.radius);
}

fn joinRanges(op: Operator, earlier: Range, later: Range) -> Range {
  if (NORMALIZES && op.role == ROLE_NORMALIZE) {
    let own = select(vec2f(earlier.value, earlier.margin), vec2f(later.value, later.margin), isSwapped(op));
    let normalized = normalizedRange(own.x, own.y);
    return Range(normalized.x, normalized.y);
  }
  return Range(blend(op, earlier.value, later.value).x, max(earlier.margin, later.margin));
}

fn modifyRange(op: Operator, range: Range) -> Range {
  return Range(modify(op, range.value).x, range.margin);
}

// A tile is tested with its whole list.
fn nextEntry(cursor: u32) -> u32 {
  return cursor + 1u;
}
