// Runs an operator's kernel.

#import nodes
#import centralDifference, steepestSlope

// Whether a walk ends on reaching this operator.
fn isLastStop(op: Operator, stopAtLong: bool) -> bool {
  return select(op.role == ROLE_LAYER, (op.flags & FLAG_LONG) != 0u, stopAtLong);
}

fn isSwapped(op: Operator) -> bool {
  return (op.flags & FLAG_SWAPPED) != 0u;
}

fn isTap(op: Operator) -> bool {
  return HAS_FEEDS && op.role == ROLE_TAP;
}

fn isFeed(op: Operator) -> bool {
  return HAS_FEEDS && op.role == ROLE_FEED;
}

fn tapNumber(op: Operator) -> u32 {
  return u32(op.resolvedSecond);
}

// A blend's value, and its derivatives by the operand that came earlier and the one that came later.
fn blend(op: Operator, earlier: f32, later: f32) -> vec3f {
  let swapped = isSwapped(op);
  let left = select(earlier, later, swapped);
  let right = select(later, earlier, swapped);
  var joined = blendKernel(op.kernel, left, right, vec2f(op.resolved.x, op.resolvedSecond));
  if (NORMALIZES) {
    // The gradient takes the slope as fixed, so all derivatives of it and by it are 0.
    switch (op.role) {
      case ROLE_DIFFERENCE: { joined = vec3f(centralDifference(left, right, op.resolved.x), 0.0, 0.0); }
      case ROLE_STEEPEST: { joined = vec3f(steepestSlope(left, right), 0.0, 0.0); }
      case ROLE_NORMALIZE: { joined.z = 0.0; }
      default: {}
    }
  }
  return select(joined, joined.xzy, swapped);
}

// A modifier's value and derivative.
fn modify(op: Operator, value: f32) -> vec2f {
  return modifierKernel(op.kernel, value, vec2f(op.resolved.x, 0.0)).xy;
}
