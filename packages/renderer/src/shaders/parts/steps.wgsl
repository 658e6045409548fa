// Paints layers of any kind from the bottom up, by running their steps. A tile may have dropped any pass, so a layer is
// popped when a pass names other steps to pop it than the last did, and a group when a pass lies past its leaves.

#import groups, interpreter, numbers, probes, samples, sift, values
#import findRidge, mayHaveRidge, paintOver, strokeCoverage, strokeLevels, strokeNeedsProbes

fn paintPair(at: u32) -> vec2f {
  return vec2f(paintNumber(at), paintNumber(at + 1u));
}

// Measures a pass, whose leaves are the entries from `start` to `end`, and runs its steps.
fn paintPass(kept: ptr<function, LayerRegisters>, op: Operator, frame: u32, sample: Sample, p: vec2f, start: u32, end: u32) {
  let paint = op.input;
  let scale = scaleOf(frame);
  let value = clamp(sample.field.x / scale, -FAR, FAR);
  let slope = sample.field.yz / scale;
  let isEndless = (op.flags & FLAG_DISTANCE) != 0u;
  fillSlots(paint, p, frame);
  let levels = strokeLevels(slope, paintPair(paint + PAINT_LENGTHS), paintPair(paint + PAINT_PIXELS));
  let softness = paintNumber(paint + PAINT_SOFTNESS);
  let findsRidge = HAS_RIDGES && (op.flags & FLAG_RIDGED) != 0u && mayHaveRidge(value, slope, values[paint + PAINT_INSIDE]);
  let probes = probe(!isEndless & strokeNeedsProbes(value, slope, levels, softness), findsRidge, op.flags, sample.field, p, start, end) / scale;

  // These start anew for each pass, so that none has to be held while a field is walked.
  var own: PassRegisters;
  own.p = p;
  own.frame = frame;
  own.value = value;
  own.slope = slope;
  own.inner = levels.x;
  own.outer = levels.y;
  own.bands = select(strokeCoverage(value, slope, probes.x, probes.y, levels, softness), vec3f(1.0), isEndless);
  own.coverage = own.bands.y;
  if (findsRidge) {
    let ridge = findRidge(value, slope, ridgeProbes.xy / scale, ridgeProbes.zw / scale);
    own.farSlope = ridge.xy;
    own.farShare = ridge.z;
  }
  own.color = select(sample.color, flatColor(paint), (op.flags & FLAG_FLAT) != 0u);
  runPassSteps(kept, &own, paint + PAINT_WORDS);
  if (op.secondInput == 0u) {
    (*kept).picture = paintOver((*kept).picture, own.color, own.coverage * values[paint + PAINT_OPACITY]);
  }
}

// What has been pushed and is yet to be popped: the steps that pop a layer, or 0, and the innermost group.
struct Open {
  pop: u32,
  group: u32,
}

// The picture below each open group.
var<private> below: array<vec4f, max(PICTURES, 1u)>;

// Pops all that a pass is not in. `leaf` is its first leaf, and `pop` its layer's.
fn popUntil(kept: ptr<function, LayerRegisters>, open: ptr<function, Open>, leaf: u32, pop: u32) {
  loop {
    if ((*open).pop != 0u && (*open).pop != pop) {
      var own: PassRegisters;
      runPopSteps(kept, &own, (*open).pop);
      *kept = cleared(*kept);
    }
    if (!HAS_GROUPS || (*open).group == NONE || leaf < operators[(*open).group].end) {
      break;
    }
    // The group goes on as a layer, whose ink is what its children painted.
    let group = operators[(*open).group];
    let picture = below[group.depth - 1u];
    let isIsolated = (group.isolated >> (group.depth - 1u)) != 0u;
    (*kept).ink = (*kept).picture - select(picture, vec4f(), isIsolated);
    (*kept).picture = picture;
    *open = Open(group.secondInput, group.group);
  }
  (*open).pop = pop;
}

// Pushes each group from the innermost open one down to `group`.
fn pushUntil(kept: ptr<function, LayerRegisters>, open: ptr<function, Open>, group: u32) {
  if (!HAS_GROUPS || group == (*open).group) {
    return;
  }
  var depth = 0u;
  if ((*open).group != NONE) {
    depth = operators[(*open).group].depth;
  }
  for (; depth < operators[group].depth; depth++) {
    below[depth] = (*kept).picture;
    (*kept).picture = select((*kept).picture, vec4f(), ((operators[group].isolated >> depth) & 1u) != 0u);
  }
  (*open).group = group;
}

fn paintLayers(list: vec2u, p: vec2f) -> vec4f {
  var kept: LayerRegisters;
  kept.picture = view.background;
  var open = Open(0u, NONE);
  for (var cursor = list.x; cursor < list.y;) {
    let start = cursor;
    var walked = SampleOperand(entries[start] - SOLID, Sample(vec3f(-FAR, 0.0, 0.0), vec4f()));
    if (entries[start] >= SOLID) {
      cursor = nextEntry(start);
    } else {
      walked = walkSamples(&cursor, list.y, p, false);
    }
    let op = operators[walked.owner];
    let frame = frameOf(walked.owner);
    if (hasArea(frame)) {
      popUntil(&kept, &open, op.first, op.secondInput);
      pushUntil(&kept, &open, op.group);
      paintPass(&kept, op, frame, walked.sample, p, start, cursor);
    }
  }
  popUntil(&kept, &open, NONE, 0u);
  return kept.picture;
}
