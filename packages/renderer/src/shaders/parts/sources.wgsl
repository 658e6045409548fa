// The colour of a fill or a stroke, from its `SOURCE`.

fn sourceColor(source: u32, sample: Sample, p: vec2f) -> vec4f {
  let kind = u32(values[source + SOURCE_KIND]);
  let data = source + SOURCE_WORDS;
  if ((KNOWN_EFFECTS & (EFFECT_GRADIENT | EFFECT_IMAGE)) == 0u || kind <= FROM_COLOR) {
    return select(quadAt(data), sample.color, kind == FROM_SHAPES);
  }
  let world = frames[0];
  let local = (world.center - pairAt(source + SOURCE_ORIGIN)) + (world.centerLow + p * world.step.xw);
  let shape = pairAt(source + SOURCE_SHAPE);
  if ((KNOWN_EFFECTS & EFFECT_IMAGE) != 0u && kind == FROM_IMAGE) {
    return imageColor(data, local, shape);
  }
  let end = data + u32(values[source + SOURCE_COUNT]) * STOP_WORDS;
  var position: vec2f;
  if (kind == FROM_LINEAR) {
    position = gradientLinear(local, shape, world.steepest);
  } else if (kind == FROM_RADIAL) {
    position = gradientRadial(local, shape, pairAt(end + RADIAL_AXIS), pairAt(end + RADIAL_FOCUS), world.steepest);
  } else if (kind == FROM_CONIC) {
    position = gradientConic(local, shape.x, world.steepest);
  } else {
    position = gradientRamp(sample.field.x, sample.field.yz, shape.x, shape.y);
  }
  var color = quadAt(data + STOP_COLOR);
  for (var stop = data + STOP_WORDS; stop < end; stop += STOP_WORDS) {
    let previous = values[stop - STOP_WORDS + STOP_POSITION];
    color = gradientStop(color, position, previous, values[stop + STOP_POSITION], quadAt(stop + STOP_COLOR));
  }
  return color;
}

fn texelColor(image: u32, column: f32, row: f32) -> vec4f {
  let at = u32(values[image + IMAGE_TEXELS]) + 2u * u32(row * values[image + IMAGE_SIZE] + column);
  let color = unpack4x8unorm(u32(columns[at]) | (u32(columns[at + 1u]) << 16u));
  return vec4f(color.rgb, 1.0) * color.a;
}

fn imageColor(image: u32, local: vec2f, size: vec2f) -> vec4f {
  let texels = pairAt(image + IMAGE_SIZE);
  let pixel = frames[0].step.xw;
  let isNearest = values[image + IMAGE_IS_NEAREST] != 0.0;
  let repeats = values[image + IMAGE_REPEATS] != 0.0;
  let across = imageTexels(local.x, size.x, texels.x, pixel.x, isNearest, repeats);
  let down = imageTexels(local.y, size.y, texels.y, pixel.y, isNearest, repeats);
  let upper = mixColors(texelColor(image, across.x, down.x), texelColor(image, across.y, down.x), across.z);
  let lower = mixColors(texelColor(image, across.x, down.y), texelColor(image, across.y, down.y), across.z);
  return mixColors(upper, lower, down.z);
}
