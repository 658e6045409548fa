// The values that a field can take within one tile: its value at the centre, give or take a *margin*. A leaf's margin
// is its slope times the tile's radius, or else comes from intervals. A blend strays no more than its operands do, so it
// takes the larger of theirs.

#import fields, intervals, operators, leaves, nodes, tiles, warps
#import narrowOperand, normalizedRange

// No value in the tile is further than `margin` from `value`.
struct Range {
  value: f32,
  margin: f32,
}

fn leafRange(leaf: u32, center: vec2f) -> Range {
  let warped = throughWarps(leaf, center, tileRadius(), 0u);
  if (hasInterval(leafKernel(leaf))) {
    let range = intervalRange(leaf, warped);
    return Range(range.x, range.y);
  }
  return Range(placedField(leaf, warped.p, warped.radius).x, leafFloats(leaf, 1u).w * warped.radius);
}

fn joinRanges(op: Operator, earlier: Range, later: Range) -> Range {
  if (isFeed(op)) {
    return later;
  }
  if (NORMALIZES && op.role == ROLE_NORMALIZE) {
    let own = select(vec2f(earlier.value, earlier.margin), vec2f(later.value, later.margin), isSwapped(op));
    let normalized = normalizedRange(own.x, own.y);
    return Range(normalized.x, normalized.y);
  }
  let first = narrowed(op, earlier, later, !isSwapped(op));
  let second = narrowed(op, later, earlier, isSwapped(op));
  return Range(blend(op, first.value, second.value).x, max(first.margin, second.margin));
}

// Intervals differ widely, and a blend should not take its margin from values that it ignores.
fn narrowed(op: Operator, operand: Range, other: Range, isLeft: bool) -> Range {
  if (!HAS_INTERVALS || !mayIgnore(op, isLeft)) {
    return operand;
  }
  let range = narrowOperand(operand.value, operand.margin, other.value, other.margin, op.operandSign, op.resultSign, op.resolved.y);
  return Range(range.x, range.y);
}

// Whether a blend equals its other operand wherever this one is far enough behind.
fn mayIgnore(op: Operator, isLeft: bool) -> bool {
  return (op.flags & FLAG_NEEDS_BOTH) == 0u && !(isLeft && op.role == ROLE_SUBTRACT);
}

fn modifyRange(op: Operator, range: Range) -> Range {
  if (isTap(op)) {
    let ends = (range.value + vec2f(-1.0, 1.0) * range.margin) / op.resolved.x;
    rangeTaps[tapNumber(op)] = clamp(ends, vec2f(-FAR), vec2f(FAR));
    return Range(FAR, 0.0);
  }
  return Range(modify(op, range.value).x, range.margin);
}

// A tile is tested with its whole list.
fn nextEntry(cursor: u32) -> u32 {
  return cursor + 1u;
}
