// The walk that a pixel is painted from.

#import fields, formulas, operators, leaves, sift, walk(Sample), warps
#import colorShare

// A value with its change per pixel, and a premultiplied colour.
struct Sample {
  field: vec3f,
  color: vec4f,
}

alias SamplePoint = vec2f;

// A leaf's value in world units, and its change per pixel.
fn leafField(leaf: u32, warped: Warped, point: u32) -> vec3f {
  if (isFormula(leafKernel(leaf))) {
    return formulaField(leaf, warped, point);
  }
  let field = placedField(leaf, warped.p, 0.0);
  return vec3f(field.x, select(field.yz, warped.gradients * field.yz, HAS_WARPS));
}

// `p` is in pixels from the view's centre.
fn leafSample(leaf: u32, p: vec2f) -> Sample {
  let warped = throughWarps(leaf, p, 0.0, CENTER);
  if (isTint(leafKernel(leaf))) {
    return Sample(vec3f(), tintColor(leaf, warped));
  }
  return Sample(leafField(leaf, warped, CENTER), leafColor(leaf));
}

fn joinSamples(op: Operator, earlier: Sample, later: Sample) -> Sample {
  if (isFeed(op)) {
    return Sample(later.field, select(later.color, earlier.color, op.colorRule == 0.0));
  }
  let joined = blend(op, earlier.field.x, later.field.x);
  var share = colorShare(earlier.field.x, later.field.x, joined.z, op.colorRule);
  if (isSwapped(op)) {
    share = 1.0 - colorShare(later.field.x, earlier.field.x, joined.y, op.colorRule);
  }
  let gradient = joined.y * earlier.field.yz + joined.z * later.field.yz;
  return Sample(vec3f(joined.x, gradient), mix(earlier.color, later.color, share));
}

fn modifySample(op: Operator, sample: Sample) -> Sample {
  if (isTap(op)) {
    sampleTaps[tapNumber(op)] = clamp(sample.field / op.resolved.x, vec3f(-FAR), vec3f(FAR));
    return Sample(vec3f(FAR, 0.0, 0.0), sample.color);
  }
  let modified = modify(op, sample.field.x);
  return Sample(vec3f(modified.x, modified.y * sample.field.yz), sample.color);
}
