// Filters the images in the atlas. A step's `texture` is the position in `values` of its first row there, its width and
// its height. Colours come out premultiplied.

#import atlas, imageAxis, imageFootprint, imageTap, imageTexels

fn textureSize(texture: f32) -> vec2f {
  return vec2f(values[u32(texture) + 1u], values[u32(texture) + 2u]);
}

fn texelColor(address: u32) -> vec4f {
  let place = atlasPlace(address);
  let color = textureLoad(atlas, place.xy, place.z, 0);
  return vec4f(color.rgb, 1.0) * color.a;
}

// Mixes the two levels about `level`. `blend` is that of `imageTexels`.
fn filteredColor(texture: f32, uv: vec2f, level: f32, repeats: bool, blend: vec2f) -> vec4f {
  var size = vec2u(textureSize(texture));
  var start = u32(values[u32(texture)]) * ATLAS_SIDE;
  let held = clamp(level, 0.0, f32(firstLeadingBit(max(size.x, size.y))));
  var sum = vec4f();
  for (var near = 0.0; near < held + 1.0; near += 1.0) {
    if (near > held - 1.0) {
      let across = imageTexels(uv.x, f32(size.x), blend.x, repeats);
      let down = imageTexels(uv.y, f32(size.y), blend.y, repeats);
      // An f32 can't count the texels of a very long image.
      let columns = min(vec2u(across.xy), vec2u(size.x - 1u));
      let rows = start + min(vec2u(down.xy), vec2u(size.y - 1u)) * size.x;
      let upper = mix(texelColor(rows.x + columns.x), texelColor(rows.x + columns.y), across.z);
      let lower = mix(texelColor(rows.y + columns.x), texelColor(rows.y + columns.y), across.z);
      sum += (1.0 - abs(held - near)) * mix(upper, lower, down.z);
    }
    start += size.x * size.y;
    size = max(size / 2u, vec2u(1u));
  }
  return sum;
}

fn textureColor(texture: f32, uv: vec2f, level: f32, repeats: bool) -> vec4f {
  return filteredColor(texture, uv, level, repeats, vec2f(1.0));
}

fn imageColor(position: vec2f, texture: f32, given: vec2f, hasSize: f32, isNearest: f32, repeats: f32, step: vec4f) -> vec4f {
  let texels = textureSize(texture);
  let size = select(texels, given, hasSize != 0.0);
  let u = imageAxis(position.x, size.x, step.x, step.z);
  let v = imageAxis(position.y, size.y, step.y, step.w);
  let footprint = imageFootprint(u.y, v.y, texels.x, texels.y);
  let blend = select(vec2f(1.0), vec2f(u.y, v.y), isNearest != 0.0);
  var sum = vec4f();
  for (var index = 0.0; index < footprint.y; index += 1.0) {
    let tap = imageTap(index, footprint.y);
    sum += tap.y * filteredColor(texture, vec2f(u.x, v.x) + tap.x * footprint.zw, footprint.x, repeats != 0.0, blend);
  }
  return sum;
}
