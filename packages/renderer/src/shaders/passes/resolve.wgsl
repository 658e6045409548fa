// Brings the program into the view, once a frame: a thread for each leaf and warp, then one for each operator.

#import discs, enclose, trigonometry
#import blendReach, paintLevels

@compute @workgroup_size(WORKGROUP)
fn main(@builtin(global_invocation_id) id: vec3u) {
  let placed = view.leafCount + view.warpCount;
  if (id.x < placed) {
    resolveLeaf(id.x);
  } else if (id.x - placed < view.operatorCount && operators[id.x - placed].role != ROLE_GROUP) {
    resolveOperator(id.x - placed);
  }
}

fn runOf(leaf: u32) -> Run {
  var low = 0u;
  var high = view.runCount;
  while (high - low > 1u) {
    let middle = (low + high) / 2u;
    if (runs[middle].first <= leaf) {
      low = middle;
    } else {
      high = middle;
    }
  }
  return runs[low];
}

fn input(run: Run, which: u32, leaf: u32) -> f32 {
  let reference = inputs[run.inputs + which];
  let stride = reference & 7u;
  if (stride == 0u) {
    return values[reference >> 3u];
  }
  return columns[(reference >> 3u) + (leaf - run.first) * stride];
}

fn input2(run: Run, which: u32, leaf: u32) -> vec2f {
  return vec2f(input(run, which, leaf), input(run, which + 1u, leaf));
}

// Hides a value from the compiler, which may otherwise reorder a sum and lose the low part of a split number.
fn opaque(value: vec2f) -> vec2f {
  return bitcast<vec2f>(bitcast<vec2u>(value) ^ vec2u(view.zero));
}

fn resolveLeaf(leaf: u32) {
  let run = runOf(leaf);
  let frame = frames[run.frame];

  var turn = input2(run, INPUT_COS, leaf);
  if ((inputs[run.inputs + INPUT_COS] & 7u) != 0u) {
    turn = vec2f(cos(turn.x), sin(turn.x));
  }
  let unturn = mat2x2f(turn.x, -turn.y, turn.y, turn.x);
  // Under deep zoom the high parts are close, so their difference is exact.
  let high = opaque(frame.center - input2(run, INPUT_X, leaf));
  let low = opaque(frame.centerLow - input2(run, INPUT_X_LOW, leaf));

  let alpha = input(run, INPUT_COLOR + 3u, leaf);
  let redGreen = input2(run, INPUT_COLOR, leaf) * alpha;
  let blueAlpha = vec2f(input(run, INPUT_COLOR + 2u, leaf) * alpha, alpha);

  let start = leaf * view.leafStride;
  leaves[start] = bitcast<vec4u>(vec4f(unturn * frame.step.xy, unturn * frame.step.zw));
  leaves[start + 1u] = bitcast<vec4u>(vec4f(unturn * (high + low), frame.scale, frame.steepest));
  leaves[start + 2u] = vec4u(run.kernel | (run.warp << KERNEL_BITS), run.parent, pack2x16unorm(redGreen), pack2x16unorm(blueAlpha));
  for (var first = 0u; first < run.argumentCount; first += 4u) {
    var quad = vec4f();
    for (var lane = 0u; lane < 4u; lane++) {
      if (first + lane < run.argumentCount) {
        quad[lane] = input(run, INPUT_ARGS + first + lane, leaf);
      }
    }
    leaves[start + 3u + first / 4u] = bitcast<vec4u>(quad);
  }
  if (leaf < view.leafCount) {
    entries[leaf] = leaf;
    let disc = encloseLeaf(leaf, run, frame);
    leaves[discIndex(leaf)] = vec4u(bitcast<vec2u>(disc.center), bitcast<u32>(disc.radius), disc.owner);
  }
}

fn scaled(index: u32, position: u32, lengthFlag: u32) -> f32 {
  return values[position] * select(1.0, frames[operators[index].frame].scale, (operators[index].flags & lengthFlag) != 0u);
}

fn argumentOf(index: u32) -> f32 {
  return scaled(index, operators[index].input, FLAG_FIRST_IS_LENGTH);
}

// How much further than its own reach an operator's operands can matter.
fn addedReach(index: u32) -> f32 {
  if (operators[index].role == ROLE_MODIFIER) {
    return argumentOf(index);
  }
  let tolerance = view.tolerance * frames[operators[index].frame].shallowest;
  return blendReach(argumentOf(index), operators[index].support, operators[index].fade, operators[index].operands, tolerance);
}

fn resolveOperator(index: u32) {
  let slot = operators[index].slot;
  var reach = 0.0;
  var addedInRegion = 0.0;
  var ancestor = index;
  for (; operators[ancestor].role != ROLE_LAYER; ancestor = operators[ancestor].parent) {
    let added = addedReach(ancestor);
    reach += added;
    addedInRegion += select(0.0, added, operators[ancestor].slot == slot);
  }
  let paint = operators[ancestor].input;
  let frame = frames[operators[ancestor].frame];
  let slope = values[paint + PAINT_STEEPNESS] * frame.steepest;
  let levels = paintLevels(
    values[paint + PAINT_OUTSIDE] * frame.scale, values[paint + PAINT_INSIDE] * frame.scale,
    values[paint + PAINT_PIXEL_REACH], values[paint + PAINT_PIXEL_REACH + 1u], slope,
  );
  reach += levels.z;
  let dropsFar = (operators[index].flags & FLAG_KEEPS_FAR) == 0u;
  let argument = argumentOf(index);
  operators[index].resolvedSecond = scaled(index, operators[index].secondInput, FLAG_SECOND_IS_LENGTH);
  let limits = select(levels.xy, vec2f(-ENDLESS), frame.hasArea == 0.0);
  let own = select(vec2f(argument, operators[index].support * argument), limits, ancestor == index);
  operators[index].resolved = vec4f(own, select(ENDLESS, reach, dropsFar), addedInRegion);
}
