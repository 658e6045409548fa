// Finds the disc around a leaf that `resolve` has just written.

#import discs, enclosing, leaves, trigonometry

const VIEWPOINTS = 12u;

// The radius about the origin that holds an exact shape. It is seen from a ring of far viewpoints, and none of it is
// nearer to one of them than the value there. `span` is any radius that holds it.
fn shapeRadius(kernel: u32, leaf: u32, span: f32) -> f32 {
  let halfStep = radians(180.0) / f32(VIEWPOINTS);
  let turn = vec2f(cos(2.0 * halfStep), sin(2.0 * halfStep));
  let ring = 8.0 * span;
  var viewpoint = vec2f(ring, 0.0);
  var nearest = ring;
  for (var index = 0u; index < VIEWPOINTS; index++) {
    nearest = min(nearest, enclosedKernel(kernel, leaf, viewpoint));
    viewpoint = mat2x2f(turn.x, turn.y, -turn.y, turn.x) * viewpoint;
  }
  // The furthest point left lies halfway between two viewpoints.
  let aside = ring * sin(halfStep);
  return ring * (cos(halfStep) + 1e-4) - sqrt(max(nearest * nearest - aside * aside, 0.0));
}

// The centre and radius in the leaf's own coordinates. The radius is negative if there is no disc.
fn ownDisc(kernel: u32, leaf: u32) -> vec3f {
  if (kernel == OUTLINE_KERNEL) {
    let table = u32(leafFloats(leaf, 3u).x);
    let low = vec2f(columns[table], columns[table + 1u]);
    let high = vec2f(columns[table + 2u], columns[table + 3u]);
    let isEmpty = columns[table + OUTLINE_NODE_COUNT] == 0.0;
    return vec3f((low + high) / 2.0, select(0.5001 * distance(low, high), -1.0, isEmpty));
  }
  let span = spanKernel(kernel, leaf);
  if (span < 0.0 || span > LARGEST_DISC) {
    return vec3f(-1.0);
  }
  return vec3f(0.0, 0.0, shapeRadius(kernel, leaf, span));
}

// The inverse of `place`. The steps are scaled first, or their determinant could vanish.
fn unplace(leaf: u32, own: vec2f) -> vec2f {
  let size = view.pixel / leafFloats(leaf, 1u).z;
  let step = leafFloats(leaf, 0u) / size;
  let offset = (own - leafFloats(leaf, 1u).xy) / size;
  return offset * mat2x2f(step.w, -step.z, -step.y, step.x) / (step.x * step.w - step.y * step.z);
}

fn encloseLeaf(leaf: u32, run: Run, frame: Frame) -> Disc {
  let parent = operators[run.parent];
  let isPinned = leaf >= parent.keepFirst && leaf < parent.keepEnd;
  let mayGo = (parent.flags & FLAG_LONG) != 0u && parent.role != ROLE_INTERSECT && !isPinned;
  let isRound = frame.shallowest >= (1.0 - DISTORTION) * view.pixel && frame.steepest <= (1.0 + DISTORTION) * view.pixel;
  if (mayGo && isRound && run.warp == 0u && view.discStride != 0u) {
    let own = ownDisc(run.kernel, leaf);
    let center = unplace(leaf, own.xy);
    let radius = own.z * frame.scale;
    if (own.z >= 0.0 && radius < LARGEST_DISC && all(abs(center) * max(view.pixel, 1.0) < vec2f(LARGEST_DISC))) {
      return Disc(center, radius, run.parent);
    }
  }
  return Disc(vec2f(), 0.0, NONE);
}
