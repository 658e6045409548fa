// Reads a backdrop's picture through its lens.

#import blurred
#import lensColor, lensTap, lensTaps

fn backdropColor(p: vec2f, picture: vec4f, nearBend: vec3f, farBend: vec3f, farShare: f32, dispersion: f32, blur: f32) -> vec4f {
  if (blurs[u32(blur) * BLUR_WORDS + BLUR_SIZE] == 0u) {
    return picture;
  }
  var sum = vec4f();
  var weights = vec3f();
  // Each side of a ridge is read by itself.
  for (var side = 0u; side <= u32(farShare > 0.0); side++) {
    let bend = select(nearBend, farBend, side == 1u);
    let share = select(1.0 - farShare, farShare, side == 1u);
    let taps = lensTaps(bend, dispersion);
    for (var index = -taps; index <= taps; index += 1.0) {
      let tap = lensTap(bend, dispersion, index);
      sum += share * tap.rgbg * blurredColor(p + tap.w * bend.xy, blur);
      weights += share * tap.rgb;
    }
  }
  return lensColor(sum, weights);
}
