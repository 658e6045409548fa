// Blurs a picture as a `BlurPlan` says, in three passes. Colours are premultiplied.

@group(0) @binding(0) var<uniform> blur: Blur;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var cells: texture_storage_2d<rgba16float, write>;
@group(0) @binding(3) var<storage, read_write> blurs: array<u32>;

// The textures are shared by all blurs, so they hold leftovers beyond `size`.
fn colorAt(at: vec2i, size: vec2u) -> vec4f {
  return select(vec4f(), textureLoad(source, at, 0), all(vec2u(at) < size));
}

// The mean of a cell's pixels.
@compute @workgroup_size(BLUR_WORKGROUP, BLUR_WORKGROUP)
fn shrink(@builtin(global_invocation_id) id: vec3u) {
  let corner = (vec2i(id.xy) - vec2i(blur.inset)) * vec2i(blur.shrink);
  var sum = vec4f();
  for (var y = 0; y < i32(blur.shrink.y); y++) {
    for (var x = 0; x < i32(blur.shrink.x); x++) {
      sum += colorAt(corner + vec2i(x, y), blur.sourceSize);
    }
  }
  if (all(id.xy < blur.size)) {
    textureStore(cells, id.xy, sum / f32(blur.shrink.x * blur.shrink.y));
  }
}

// A Gaussian for four cells in a row, which share most of what they read. The row goes `right` columns and `down` rows with
// each step, and between columns it mixes two.
fn smoothed(first: vec2u, deviation: f32, taps: i32, right: f32, down: i32) -> mat4x4f {
  var sums = mat4x4f();
  var total = 0.0;
  // Each cell gives a tap the weight that the one before it gave the last.
  var weights = vec4f();
  for (var tap = -taps; tap < taps + i32(BLUR_RUN); tap++) {
    let shift = f32(tap) * right;
    let at = vec2i(first) + vec2i(i32(floor(shift)), tap * down);
    var color = colorAt(at, blur.size);
    if (fract(shift) > 0.0) {
      color = mix(color, colorAt(at + vec2i(1, 0), blur.size), fract(shift));
    }
    let weight = select(0.0, exp(-0.5 * (f32(tap) / deviation) * (f32(tap) / deviation)), tap <= taps);
    weights = vec4f(weight, weights.xyz);
    sums += mat4x4f(weights.x * color, weights.y * color, weights.z * color, weights.w * color);
    total += weight;
  }
  return sums * (1.0 / total);
}

@compute @workgroup_size(BLUR_WORKGROUP, BLUR_WORKGROUP)
fn across(@builtin(global_invocation_id) id: vec3u) {
  let first = id.xy * vec2u(BLUR_RUN, 1u);
  let colors = smoothed(first, blur.deviation.x, i32(blur.taps.x), 1.0, 0);
  for (var step = 0u; step < BLUR_RUN; step++) {
    let cell = first + vec2u(step, 0u);
    if (all(cell < blur.size)) {
      textureStore(cells, cell, colors[step]);
    }
  }
}

@compute @workgroup_size(BLUR_WORKGROUP, BLUR_WORKGROUP)
fn down(@builtin(global_invocation_id) id: vec3u) {
  let first = id.xy * vec2u(1u, BLUR_RUN);
  var colors: mat4x4f;
  for (var step = 0u; step < BLUR_RUN; step++) {
    let cell = first + vec2u(0u, step);
    // At a slant the cells of a column lie on different lines, and share nothing.
    if (step == 0u || blur.slant != 0.0) {
      colors = smoothed(cell, blur.deviation.y, i32(blur.taps.y), blur.slant, 1);
    }
    if (all(cell < blur.size)) {
      blurs[blur.start + cell.y * blur.size.x + cell.x] = pack4x8unorm(colors[0]);
    }
    colors = mat4x4f(colors[1], colors[2], colors[3], vec4f());
  }
}
