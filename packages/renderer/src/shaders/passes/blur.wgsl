// Blurs a picture as a `BlurPlan` says, in three passes with a thread for each cell. Colours are premultiplied.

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

// A Gaussian along a line that goes `right` columns and `down` rows with each tap. Between columns it mixes two.
fn smoothed(cell: vec2u, deviation: f32, taps: i32, right: f32, down: i32) -> vec4f {
  var sum = vec4f();
  var total = 0.0;
  for (var tap = -taps; tap <= taps; tap++) {
    let shift = f32(tap) * right;
    let at = vec2i(cell) + vec2i(i32(floor(shift)), tap * down);
    var color = colorAt(at, blur.size);
    if (fract(shift) > 0.0) {
      color = mix(color, colorAt(at + vec2i(1, 0), blur.size), fract(shift));
    }
    let weight = exp(-0.5 * (f32(tap) / deviation) * (f32(tap) / deviation));
    sum += weight * color;
    total += weight;
  }
  return sum / total;
}

@compute @workgroup_size(BLUR_WORKGROUP, BLUR_WORKGROUP)
fn across(@builtin(global_invocation_id) id: vec3u) {
  if (all(id.xy < blur.size)) {
    textureStore(cells, id.xy, smoothed(id.xy, blur.deviation.x, i32(blur.taps.x), 1.0, 0));
  }
}

@compute @workgroup_size(BLUR_WORKGROUP, BLUR_WORKGROUP)
fn down(@builtin(global_invocation_id) id: vec3u) {
  if (all(id.xy < blur.size)) {
    let color = smoothed(id.xy, blur.deviation.y, i32(blur.taps.y), blur.slant, 1);
    blurs[blur.start + id.y * blur.size.x + id.x] = pack4x8unorm(color);
  }
}
