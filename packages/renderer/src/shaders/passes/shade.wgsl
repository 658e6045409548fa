// Evaluates each pixel's list. Another part defines `paintLayers`, for plain layers or for any.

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
  let joined = blend(group, earlier.field.x, later.field.x);
  var share = colorShare(earlier.field.x, later.field.x, joined.z, group.colorRule);
  if (isSwapped(group)) {
    share = 1.0 - colorShare(later.field.x, earlier.field.x, joined.y, group.colorRule);
  }
  let gradient = joined.y * earlier.field.yz + joined.z * later.field.yz;
  return Sample(vec3f(joined.x, gradient), mix(earlier.color, later.color, share));
}

fn modifySample(group: Group, sample: Sample) -> Sample {
  let modified = modify(group, sample.field.x);
  return Sample(vec3f(modified.x, modified.y * sample.field.yz), sample.color);
}

fn pairAt(at: u32) -> vec2f {
  return vec2f(values[at], values[at + 1u]);
}

fn quadAt(at: u32) -> vec4f {
  return vec4f(pairAt(at), pairAt(at + 2u));
}

fn flatColor(paint: u32) -> vec4f {
  let color = quadAt(paint + PAINT_COLOR);
  return vec4f(color.rgb, 1.0) * color.a;
}

// The values down the slope and up it, level with the pixel's corners. One flat loop takes none, those, or the search as
// well: each call of the walk would get its own copy of every kernel, and a deeper nest of branches is slower on NVIDIA.
fn probe(isNeeded: bool, field: vec3f, p: vec2f, start: u32, end: u32) -> vec2f {
  var probes = vec2f(field.x);
  var turns = u32(isNeeded);
  for (var turn = 0u; turn < turns; turn++) {
    var offsets = probeOffset(field.yz, 1.0, 0.0).xyxy * vec4f(-1.0, -1.0, 1.0, 1.0);
    if (turn > 0u) {
      offsets = vec4f(searchOffset(field.x, field.yz, probes.x, -1.0), searchOffset(field.x, field.yz, probes.x, 1.0));
    }
    var cursor = start;
    let found = walkProbes(&cursor, end, p.xyxy + offsets, false).sample;
    if (turn > 0u) {
      probes.x = searchedInward(field.x, field.yz, probes.x, found.x, found.y);
    } else {
      probes = found;
      turns += u32(needsSearch(field.x, field.yz, probes.x, probes.y));
    }
  }
  return probes;
}

fn shadePixel(pixel: vec2u) -> vec4f {
  let p = vec2f(pixel) + 0.5 - 0.5 * vec2f(view.size);
  var list = parentList(pixel >> vec2u(lowestBit(level.fan.x)));
  list.x = sift(list, p);
  if (WRITES_VALUES) {
    var cursor = list.x;
    return vec4f(walkSamples(&cursor, list.y, p, false).sample.field.x);
  }
  let color = paintLayers(list, p);
  if (view.straightAlpha == 0u) {
    return color;
  }
  // Colour under an alpha that rounds to zero would only be noise.
  return select(vec4f(), vec4f(color.rgb / color.a, color.a), color.a >= 0.5 / 255.0);
}

@compute @workgroup_size(SHADE_WIDTH, SHADE_HEIGHT)
fn main(@builtin(global_invocation_id) id: vec3u) {
  if (all(id.xy < view.size)) {
    textureStore(picture, id.xy, shadePixel(id.xy));
  }
}
