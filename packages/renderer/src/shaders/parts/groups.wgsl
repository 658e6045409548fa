// The frame that a pass is painted in. A shader for scenes with no groups knows that this is the world's, and reads nothing.

#import pictures

const HAS_GROUPS = PICTURES > 0u;

fn frameOf(owner: u32) -> u32 {
  return select(0u, operators[owner].frame, HAS_GROUPS);
}

// World units to one of the frame's own, in which paint is measured.
fn scaleOf(frame: u32) -> f32 {
  return select(1.0, frames[frame].scale, HAS_GROUPS);
}

fn hasArea(frame: u32) -> bool {
  return !HAS_GROUPS || frames[frame].hasArea != 0.0;
}

// The pixel in its layer's coordinates, from a pattern's origin. Under deep zoom the first difference is exact.
fn placePaint(p: vec2f, frame: Frame, origin: vec2f) -> vec2f {
  return (frame.center - origin) + (frame.centerLow + p.x * frame.step.xy + p.y * frame.step.zw);
}
