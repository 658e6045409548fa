// The walk that a pixel is painted from.

#import fields, operators, leaves, sift, walk(Sample)
#import colorShare

// A value with its change per pixel, and a premultiplied colour.
struct Sample {
  field: vec3f,
  color: vec4f,
}

alias SamplePoint = vec2f;

fn leafSample(leaf: u32, p: vec2f) -> Sample {
  return Sample(leafField(leaf, p), leafColor(leaf));
}

fn joinSamples(op: Operator, earlier: Sample, later: Sample) -> Sample {
  let joined = blend(op, earlier.field.x, later.field.x);
  var share = colorShare(earlier.field.x, later.field.x, joined.z, op.colorRule);
  if (isSwapped(op)) {
    share = 1.0 - colorShare(later.field.x, earlier.field.x, joined.y, op.colorRule);
  }
  let gradient = joined.y * earlier.field.yz + joined.z * later.field.yz;
  return Sample(vec3f(joined.x, gradient), mix(earlier.color, later.color, share));
}

fn modifySample(op: Operator, sample: Sample) -> Sample {
  let modified = modify(op, sample.field.x);
  return Sample(vec3f(modified.x, modified.y * sample.field.yz), sample.color);
}
