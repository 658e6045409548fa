// Evaluates each pixel's list, and paints its layers from the bottom up.

// A value with its change per pixel, and a premultiplied colour.
struct Sample {
  field: vec3f,
  color: vec4f,
}

alias SamplePoint = vec2f;

fn leafSample(leaf: u32, p: vec2f) -> Sample {
  return Sample(leafField(leaf, p), leafColor(leaf));
}

fn joinSamples(group: Group, earlier: Sample, later: Sample) -> Sample {
  var joined = blend(group, earlier.field.x, later.field.x);
  if (NORMALIZES && group.role == ROLE_NORMALIZE) {
    // The slope counts as fixed. Its own swings, at a crease, would pass for an edge.
    joined *= select(vec3f(1.0, 1.0, 0.0), vec3f(1.0, 0.0, 1.0), isSwapped(group));
  }
  // Each operand colours the result as much as it moves it.
  var share = joined.z;
  if (group.role == ROLE_SUBTRACT || group.role == ROLE_NORMALIZE) {
    share = f32(isSwapped(group));
  } else if (group.role == ROLE_EXCLUDE) {
    share = f32(later.field.x < earlier.field.x);
  }
  let gradient = joined.y * earlier.field.yz + joined.z * later.field.yz;
  return Sample(vec3f(joined.x, gradient), mix(earlier.color, later.color, share));
}

fn modifySample(group: Group, sample: Sample) -> Sample {
  let modified = modify(group, sample.field.x);
  return Sample(vec3f(modified.x, modified.y * sample.field.yz), sample.color);
}

fn fillColor(paint: u32) -> vec4f {
  let color = paint + PAINT_COLOR;
  return vec4f(values[color], values[color + 1u], values[color + 2u], 1.0) * values[color + 3u];
}

// Coverage from the field's own slope. On the edge, two more evaluations look for a second edge in the pixel.
fn coverage(field: vec3f, p: vec2f, start: u32, end: u32) -> f32 {
  let slope = field.yz;
  let reach = edgeReach(slope);
  if (abs(field.x) >= reach) {
    return f32(field.x < 0.0);
  }
  // In units of the reach, so that a tiny slope's square does not vanish.
  let unit = slope / reach;
  let outward = unit / dot(unit, unit);
  var cursor = start;
  let probes = walkProbes(&cursor, end, vec4f(p - outward, p + outward), false).sample;
  return thinCoverage(field.x, slope, probes.x, probes.y);
}

fn paintLayer(cursor: ptr<function, u32>, end: u32, p: vec2f) -> vec4f {
  let start = *cursor;
  if (entries[start] >= SOLID) {
    *cursor += 1u;
    let paint = groups[entries[start] - SOLID].input;
    return fillColor(paint) * values[paint + PAINT_OPACITY];
  }
  let layer = walkSamples(cursor, end, p, false);
  let flags = groups[layer.owner].flags;
  let paint = groups[layer.owner].input;
  var color = layer.sample.color;
  if ((flags & FLAG_DISTANCE) != 0u) {
    let scale = select(view.distanceScale, values[paint + PAINT_SCALE], values[paint + PAINT_SCALE] > 0.0);
    color = vec4f(paintDistance(layer.sample.field.x / scale), 1.0);
  } else {
    if ((flags & FLAG_FLAT) != 0u) {
      color = fillColor(paint);
    }
    color *= coverage(layer.sample.field, p, start, *cursor);
  }
  return color * values[paint + PAINT_OPACITY];
}

@compute @workgroup_size(8, 8)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (any(id.xy >= view.size)) {
    return;
  }
  let list = parentList(id.xy >> vec2u(countTrailingZeros(level.fan.x)));
  let p = vec2f(id.xy) + 0.5 - 0.5 * vec2f(view.size);
  var cursor = list.x;
  if (WRITES_VALUES) {
    textureStore(picture, id.xy, vec4f(walkSamples(&cursor, list.y, p, false).sample.field.x));
    return;
  }
  var color = view.background;
  while (cursor < list.y) {
    let layer = paintLayer(&cursor, list.y, p);
    color = layer + color * (1.0 - layer.a);
  }
  if (view.straightAlpha != 0u) {
    // Colour under an alpha that rounds to zero would only be noise.
    color = select(vec4f(), vec4f(color.rgb / color.a, color.a), color.a >= 0.5 / 255.0);
  }
  textureStore(picture, id.xy, color);
}
