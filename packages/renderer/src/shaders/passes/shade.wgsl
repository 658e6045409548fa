// Evaluates each pixel's list. `paint` stands for the part `plain` or the part `steps`.

#import output, paint, samples, sift, tiles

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
