// Paints layers that have no effects, from the bottom up.

// Coverage from the field's own slope. On the edge, two more evaluations look for a second edge in the pixel.
fn coverage(field: vec3f, p: vec2f, start: u32, end: u32) -> f32 {
  if (abs(field.x) >= edgeReach(field.yz)) {
    return f32(field.x < 0.0);
  }
  let probes = probe(field, p, start, end);
  return thinCoverage(field.x, field.yz, probes.x, probes.y);
}

fn paintLayer(cursor: ptr<function, u32>, end: u32, p: vec2f) -> vec4f {
  let start = *cursor;
  if (entries[start] >= SOLID) {
    *cursor = nextEntry(start);
    let paint = groups[entries[start] - SOLID].input;
    return flatColor(paint) * values[paint + PAINT_OPACITY];
  }
  let layer = walkSamples(cursor, end, p, false);
  let flags = groups[layer.owner].flags;
  let paint = groups[layer.owner].input;
  var color = layer.sample.color;
  if ((flags & FLAG_DISTANCE) != 0u) {
    color = distanceColor(groups[layer.owner].secondInput, layer.sample.field.x);
  } else {
    if ((flags & FLAG_FLAT) != 0u) {
      color = flatColor(paint);
    }
    color *= coverage(layer.sample.field, p, start, *cursor);
  }
  return color * values[paint + PAINT_OPACITY];
}

fn paintLayers(list: vec2u, p: vec2f) -> vec4f {
  var color = view.background;
  for (var cursor = list.x; cursor < list.y;) {
    color = paintOver(color, paintLayer(&cursor, list.y, p), 1.0);
  }
  return color;
}
