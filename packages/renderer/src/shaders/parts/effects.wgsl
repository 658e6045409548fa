// Paints layers of any kind, from the bottom up. A layer's passes gather in its ink, which is blended into the
// picture when the next layer starts. A pass that the tile has dropped leaves its mask at 0.

struct Ink {
  // Where the layer's `EFFECTS` are, and its `Effect` bits. A plain layer has neither.
  effects: u32,
  used: u32,
  opacity: f32,
  color: vec4f,
  // Where no inner shadow falls, and where the clip lets the layer show.
  lit: f32,
  unclipped: f32,
}

// Whether a layer has an effect. For one that no scene has had, the compiler knows that it hasn't.
fn has(ink: Ink, effect: u32) -> bool {
  return (KNOWN_EFFECTS & effect) != 0u && (ink.used & effect) != 0u;
}

fn beginLayer(group: Group) -> Ink {
  var ink = Ink(NONE, 0u, values[group.input + PAINT_OPACITY], vec4f(), 0.0, 1.0);
  if ((group.flags & FLAG_EFFECTS) != 0u) {
    ink.effects = group.secondInput;
    ink.used = u32(values[ink.effects + EFFECTS_USED]);
    ink.unclipped = f32(!has(ink, EFFECT_CLIP));
  }
  return ink;
}

fn endLayer(picture: vec4f, ink: Ink) -> vec4f {
  var mode = 0.0;
  if (ink.effects != NONE) {
    mode = values[ink.effects + EFFECTS_BLEND_MODE];
  }
  return paintBlend(picture, ink.color, ink.unclipped * ink.opacity, mode);
}

fn bevelled(fill: vec4f, effects: u32, value: f32, slope: vec2f) -> vec4f {
  let width = values[effects + EFFECTS_BEVEL_WIDTH];
  let profile = values[effects + EFFECTS_BEVEL_PROFILE];
  let output = u32(values[effects + EFFECTS_BEVEL_OUTPUT]);
  if (output == OUTPUT_HEIGHT) {
    return vec4f(vec3f(bevelHeight(value, width, profile)), 1.0);
  }
  let steepness = values[effects + EFFECTS_BEVEL_STEEPNESS];
  let normal = bevelNormal(value, slope / frames[0].step.xw, length(slope), width, profile, steepness);
  if (output == OUTPUT_NORMAL) {
    return paintNormal(normal);
  }
  let light = quadAt(effects + EFFECTS_BEVEL_LIGHT).xyz;
  let highlight = quadAt(effects + EFFECTS_BEVEL_HIGHLIGHT);
  return paintLight(fill, normal, light, highlight, quadAt(effects + EFFECTS_BEVEL_SHADE));
}

fn paintBody(ink: Ink, sample: Sample, p: vec2f, levels: vec2f, bands: vec3f) -> vec4f {
  let effects = ink.effects;
  var around = ink.color;
  if (has(ink, EFFECT_GLOW) && bands.z < 1.0) {
    let radius = values[effects + EFFECTS_GLOW_RADIUS];
    let mask = maskGlow(sample.field.x, sample.field.yz, levels.y, radius, values[effects + EFFECTS_GLOW_FALLOFF]);
    around = paintOver(around, quadAt(effects + EFFECTS_GLOW_COLOR), mask);
  }
  var fill = vec4f();
  if (bands.y > 0.0) {
    fill = sourceColor(effects + EFFECTS_WORDS, sample, p);
    if (has(ink, EFFECT_BEVEL)) {
      fill = bevelled(fill, effects, sample.field.x - levels.x, sample.field.yz);
    }
    if (has(ink, EFFECT_INNER_SHADOW)) {
      fill = paintOver(fill, quadAt(effects + EFFECTS_INNER_SHADOW_COLOR), 1.0 - ink.lit);
    }
  }
  var stroke = vec4f();
  if (has(ink, EFFECT_STROKE) && bands.z > bands.x) {
    stroke = sourceColor(effects + u32(values[effects + EFFECTS_STROKE]), sample, p);
  }
  return paintStroke(bands, fill, stroke, around);
}

// Takes a pass, whose leaves are the entries from `start` to `end`, into its layer's ink.
fn paintPass(ink: ptr<function, Ink>, group: Group, sample: Sample, p: vec2f, start: u32, end: u32) {
  let paint = group.input;
  let value = sample.field.x;
  let slope = sample.field.yz;
  let isDistance = (group.flags & FLAG_DISTANCE) != 0u;
  let levels = strokeLevels(slope, pairAt(paint + PAINT_LENGTHS), pairAt(paint + PAINT_PIXELS));
  let softness = values[paint + PAINT_SOFTNESS];
  let probes = probe(!isDistance & strokeNeedsProbes(value, slope, levels, softness), sample.field, p, start, end);
  let bands = strokeCoverage(value, slope, probes.x, probes.y, levels, softness);
  let purpose = u32(values[paint + PAINT_PURPOSE]);
  if (isDistance) {
    (*ink).color = distanceColor(group.secondInput, value);
  } else if (purpose == PASS_CLIP) {
    (*ink).unclipped = bands.y;
  } else if (purpose == PASS_INNER_SHADOW) {
    (*ink).lit = bands.y;
  } else if (purpose == PASS_SHADOW || (*ink).effects == NONE) {
    (*ink).color = bands.y * select(sample.color, flatColor(paint), (group.flags & FLAG_FLAT) != 0u);
  } else {
    (*ink).color = paintBody(*ink, sample, p, levels, bands);
  }
}

fn paintLayers(list: vec2u, p: vec2f) -> vec4f {
  var picture = view.background;
  var ink = Ink(NONE, 0u, 0.0, vec4f(), 0.0, 0.0);
  for (var cursor = list.x; cursor < list.y;) {
    let start = cursor;
    var walked = SampleOperand(entries[start] - SOLID, Sample(vec3f(-FAR, 0.0, 0.0), vec4f()));
    if (entries[start] >= SOLID) {
      cursor = nextEntry(start);
    } else {
      walked = walkSamples(&cursor, list.y, p, false);
    }
    let group = groups[walked.owner];
    if (group.secondInput != ink.effects || (group.flags & FLAG_EFFECTS) == 0u) {
      picture = endLayer(picture, ink);
      ink = beginLayer(group);
    }
    paintPass(&ink, group, walked.sample, p, start, cursor);
  }
  return endLayer(picture, ink);
}
