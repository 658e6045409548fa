// Reads a backdrop's picture through its lens.

#import blurred
#import lensColor, lensTap, lensTaps

fn backdropColor(p: vec2f, picture: vec4f, bend: vec3f, dispersion: f32, blur: f32) -> vec4f {
  if (blurs[u32(blur) * BLUR_WORDS + BLUR_SIZE] == 0u) {
    return picture;
  }
  var sum = vec4f();
  var weights = vec3f();
  let taps = lensTaps(bend, dispersion);
  for (var index = -taps; index <= taps; index += 1.0) {
    let tap = lensTap(bend, dispersion, index);
    sum += tap.rgbg * blurredColor(p + tap.w * bend.xy, blur);
    weights += tap.rgb;
  }
  return lensColor(sum, weights);
}
