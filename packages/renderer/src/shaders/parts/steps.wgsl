// Paints layers of any kind from the bottom up, by running their steps. A tile may have dropped any of a layer's
// passes, so a layer is popped, and the next one pushed, when a pass names other steps to pop it than the last did.

#import interpreter, probes, samples, sift, values
#import imageTexels, paintOver, strokeCoverage, strokeLevels, strokeNeedsProbes

// The pixel in world units from a pattern's origin. Under deep zoom the first difference is exact.
fn placePaint(p: vec2f, origin: vec2f) -> vec2f {
  let world = frames[0];
  return (world.center - origin) + (world.centerLow + p * world.step.xw);
}

fn texelColor(table: f32, width: f32, column: f32, row: f32) -> vec4f {
  let at = u32(table) + 2u * u32(row * width + column);
  let color = unpack4x8unorm(u32(columns[at]) | (u32(columns[at + 1u]) << 16u));
  return vec4f(color.rgb, 1.0) * color.a;
}

fn imageColor(position: vec2f, size: vec2f, texels: vec2f, isNearest: f32, repeats: f32, table: f32) -> vec4f {
  let pixel = frames[0].step.xw;
  let across = imageTexels(position.x, size.x, texels.x, pixel.x, isNearest != 0.0, repeats != 0.0);
  let down = imageTexels(position.y, size.y, texels.y, pixel.y, isNearest != 0.0, repeats != 0.0);
  let upper = mix(texelColor(table, texels.x, across.x, down.x), texelColor(table, texels.x, across.y, down.x), across.z);
  let lower = mix(texelColor(table, texels.x, across.x, down.y), texelColor(table, texels.x, across.y, down.y), across.z);
  return mix(upper, lower, down.z);
}

// Measures a pass, whose leaves are the entries from `start` to `end`, and runs its steps.
fn paintPass(kept: ptr<function, LayerRegisters>, op: Operator, sample: Sample, p: vec2f, start: u32, end: u32) {
  let paint = op.input;
  let value = sample.field.x;
  let slope = sample.field.yz;
  let isEndless = (op.flags & FLAG_DISTANCE) != 0u;
  let levels = strokeLevels(slope, pairAt(paint + PAINT_LENGTHS), pairAt(paint + PAINT_PIXELS));
  let softness = values[paint + PAINT_SOFTNESS];
  let probes = probe(!isEndless & strokeNeedsProbes(value, slope, levels, softness), sample.field, p, start, end);

  // These start anew for each pass, so that none has to be held while a field is walked.
  var own: PassRegisters;
  own.p = p;
  own.value = value;
  own.slope = slope;
  own.inner = levels.x;
  own.outer = levels.y;
  own.bands = select(strokeCoverage(value, slope, probes.x, probes.y, levels, softness), vec3f(1.0), isEndless);
  own.coverage = own.bands.y;
  own.color = select(sample.color, flatColor(paint), (op.flags & FLAG_FLAT) != 0u);
  runPassSteps(kept, &own, paint + PAINT_WORDS);
  if (op.secondInput == 0u) {
    (*kept).picture = paintOver((*kept).picture, own.color, own.coverage * values[paint + PAINT_OPACITY]);
  }
}

// Runs the steps at `start`, and leaves clear registers for the next layer.
fn popLayer(kept: ptr<function, LayerRegisters>, start: u32) {
  var own: PassRegisters;
  runPopSteps(kept, &own, start);
  let picture = (*kept).picture;
  *kept = LayerRegisters();
  (*kept).picture = picture;
}

fn paintLayers(list: vec2u, p: vec2f) -> vec4f {
  var kept: LayerRegisters;
  kept.picture = view.background;
  var pop = 0u;
  for (var cursor = list.x; cursor < list.y;) {
    let start = cursor;
    var walked = SampleOperand(entries[start] - SOLID, Sample(vec3f(-FAR, 0.0, 0.0), vec4f()));
    if (entries[start] >= SOLID) {
      cursor = nextEntry(start);
    } else {
      walked = walkSamples(&cursor, list.y, p, false);
    }
    let op = operators[walked.owner];
    if (pop != 0u && pop != op.secondInput) {
      popLayer(&kept, pop);
    }
    pop = op.secondInput;
    paintPass(&kept, op, walked.sample, p, start, cursor);
  }
  if (pop != 0u) {
    popLayer(&kept, pop);
  }
  return kept.picture;
}
