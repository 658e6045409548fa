// Paints layers that are all plain, from the bottom up.

#import groups, interpreter, probes, samples, sift, values
#import edgeReach, paintOver, probedCoverage

fn paintLayer(cursor: ptr<function, u32>, end: u32, p: vec2f) -> vec4f {
  let start = *cursor;
  var layer = SampleOperand(entries[start] - SOLID, Sample(vec3f(-1.0, 0.0, 0.0), vec4f()));
  if (entries[start] >= SOLID) {
    *cursor = nextEntry(start);
  } else {
    layer = walkSamples(cursor, end, p, false);
  }
  let flags = operators[layer.owner].flags;
  let paint = operators[layer.owner].input;
  let frame = frameOf(layer.owner);
  var field = layer.sample.field;
  var color = layer.sample.color;
  if ((flags & FLAG_DISTANCE) != 0u) {
    var kept: LayerRegisters;
    var own: PassRegisters;
    own.value = clamp(field.x / scaleOf(frame), -FAR, FAR);
    distanceStep(&kept, &own, paint + PAINT_WORDS);
    color = own.color;
    // It covers every pixel.
    field = vec3f(-1.0, 0.0, 0.0);
  } else if ((flags & FLAG_FLAT) != 0u) {
    color = flatColor(paint);
  }
  color *= values[paint + PAINT_OPACITY];
  let probes = probe(abs(field.x) < edgeReach(field.yz), false, flags, field, p, start, *cursor);
  return select(color * probedCoverage(field.x, field.yz, probes.x, probes.y), vec4f(), !hasArea(frame));
}

fn paintLayers(list: vec2u, p: vec2f) -> vec4f {
  var color = view.background;
  for (var cursor = list.x; cursor < list.y;) {
    color = paintOver(color, paintLayer(&cursor, list.y, p), 1.0);
  }
  return color;
}
