// Runs an operator's kernel.

#import nodes
#import centralDifference, steepestSlope

// Whether a walk ends on reaching this group.
fn isLastStop(group: Group, stopAtWide: bool) -> bool {
  return select(group.role == ROLE_LAYER, (group.flags & FLAG_WIDE) != 0u, stopAtWide);
}

fn isSwapped(group: Group) -> bool {
  return (group.flags & FLAG_SWAPPED) != 0u;
}

// A blend's value, and its derivatives by the operand that came earlier and the one that came later.
fn blend(group: Group, earlier: f32, later: f32) -> vec3f {
  let swapped = isSwapped(group);
  let left = select(earlier, later, swapped);
  let right = select(later, earlier, swapped);
  var joined = blendKernel(group.kernel, left, right, vec2f(group.resolved.x, group.resolvedSecond));
  if (NORMALIZES) {
    // A slope counts as fixed, so it has no derivatives and nothing has one by it.
    switch (group.role) {
      case ROLE_DIFFERENCE: { joined = vec3f(centralDifference(left, right, group.resolved.x), 0.0, 0.0); }
      case ROLE_STEEPEST: { joined = vec3f(steepestSlope(left, right), 0.0, 0.0); }
      case ROLE_NORMALIZE: { joined.z = 0.0; }
      default: {}
    }
  }
  return select(joined, joined.xzy, swapped);
}

// A modifier's value and derivative.
fn modify(group: Group, value: f32) -> vec2f {
  return modifierKernel(group.kernel, value, vec2f(group.resolved.x, 0.0)).xy;
}
