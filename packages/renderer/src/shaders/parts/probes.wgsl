// The values at two points, for a walk that needs no gradient or colour.

#import formulas, operators, samples, sift, walk(Probe), warps
#import needsSearch, probeOffset, probesPastPole, ridgeOffset, searchOffset, searchSign, searchedInward, signedProbes

alias Probe = vec2f;
alias ProbePoint = vec4f;

fn leafProbe(leaf: u32, points: vec4f) -> vec2f {
  let first = leafField(leaf, throughWarps(leaf, points.xy, 0.0, 1u), 1u);
  let second = leafField(leaf, throughWarps(leaf, points.zw, 0.0, 2u), 2u);
  return vec2f(first.x, second.x);
}

fn joinProbes(op: Operator, earlier: vec2f, later: vec2f) -> vec2f {
  if (isFeed(op)) {
    return later;
  }
  return vec2f(blend(op, earlier.x, later.x).x, blend(op, earlier.y, later.y).x);
}

fn modifyProbe(op: Operator, values: vec2f) -> vec2f {
  if (isTap(op)) {
    probeTaps[tapNumber(op)] = clamp(values / op.resolved.x, vec2f(-FAR), vec2f(FAR));
    return vec2f(FAR);
  }
  return vec2f(modify(op, values.x).x, modify(op, values.y).x);
}

// What `findRidge` takes.
var<private> ridgeProbes: vec4f;

// The values down the slope and up it, level with the pixel's corners. One flat loop takes none, those, or the search as
// well: each call of the walk would get its own copy of every kernel, and a deeper nest of branches is slower on NVIDIA.
// For the same reason, two turns before those take the probes for a ridge.
fn probe(isNeeded: bool, findsRidge: bool, flags: u32, field: vec3f, p: vec2f, start: u32, end: u32) -> vec2f {
  let searchesGaps = HAS_INTERVALS && (flags & FLAG_SEARCHES_GAPS) != 0u;
  var sign = 1.0;
  var probes = vec2f(field.x);
  var turns = i32(isNeeded);
  for (var turn = select(0, -2, findsRidge); turn < turns; turn++) {
    var offsets = probeOffset(field.yz, 1.0, 0.0).xyxy * vec4f(-1.0, -1.0, 1.0, 1.0);
    let isForRidge = findsRidge & (turn < 0);
    if (isForRidge) {
      offsets = vec4f(ridgeOffset(f32(2 * turn + 4)), ridgeOffset(f32(2 * turn + 5)));
    } else if (turn > 0) {
      let seen = sign * field;
      offsets = vec4f(searchOffset(seen.x, seen.yz, probes.x, -1.0), searchOffset(seen.x, seen.yz, probes.x, 1.0));
    }
    var cursor = start;
    let found = walkProbes(&cursor, end, p.xyxy + offsets, false).sample;
    if (isForRidge) {
      ridgeProbes = vec4f(ridgeProbes.zw, found);
    } else if (turn > 0) {
      probes.x = searchedInward(sign * field.x, field.yz, probes.x, sign * found.x, sign * found.y);
    } else {
      probes = found;
      if (searchesGaps) {
        probes = probesPastPole(field.x, field.yz, probes);
        sign = searchSign(field.x, field.yz, probes.y);
      }
      probes = signedProbes(sign, probes);
      turns += i32(needsSearch(sign * field.x, field.yz, probes.x, probes.y));
    }
  }
  return signedProbes(sign, probes);
}
