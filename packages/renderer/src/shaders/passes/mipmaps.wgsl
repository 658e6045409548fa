// Puts a texture into the atlas: `copy` its first level, and `halve` each next one from the one before.

#import atlas, mipmapShares

@group(0) @binding(0) var<uniform> mipmap: Mipmap;
@group(0) @binding(1) var source: texture_2d<f32>;
@group(0) @binding(2) var atlas: texture_storage_2d_array<rgba8unorm, write>;
@group(0) @binding(3) var halved: texture_storage_2d<rgba8unorm, write>;

// In sRGB, with straight alpha.
fn sourceColor(texel: vec2u) -> vec4f {
  let stored = textureLoad(source, min(texel, textureDimensions(source) - 1u), 0);
  let divides = mipmap.isPremultiplied != 0u && stored.a > 0.0;
  let color = saturate(stored.rgb / select(1.0, stored.a, divides));
  let encoded = select(1.055 * pow(color, vec3f(1.0 / 2.4)) - 0.055, 12.92 * color, color <= vec3f(0.0031308));
  return vec4f(select(color, encoded, mipmap.isLinear != 0u), saturate(stored.a));
}

fn store(texel: vec2u, color: vec4f) {
  let place = atlasPlace(mipmap.start + texel.y * mipmap.size.x + texel.x);
  textureStore(atlas, place.xy, place.z, color);
}

@compute @workgroup_size(MIPMAP_WORKGROUP, MIPMAP_WORKGROUP)
fn copy(@builtin(global_invocation_id) id: vec3u) {
  if (all(id.xy < mipmap.size)) {
    store(id.xy, sourceColor(id.xy));
  }
}

@compute @workgroup_size(MIPMAP_WORKGROUP, MIPMAP_WORKGROUP)
fn halve(@builtin(global_invocation_id) id: vec3u) {
  if (any(id.xy >= mipmap.size)) {
    return;
  }
  let texels = textureDimensions(source);
  let across = mipmapShares(f32(id.x), f32(texels.x));
  let down = mipmapShares(f32(id.y), f32(texels.y));
  let taps = 2u + (texels & vec2u(1u));
  var sum = vec4f();
  for (var row = 0u; row < taps.y; row++) {
    for (var column = 0u; column < taps.x; column++) {
      let color = sourceColor(2u * id.xy + vec2u(column, row));
      sum += across[column] * down[row] * color.a * vec4f(color.rgb, 1.0);
    }
  }
  let mean = vec4f(sum.rgb / max(sum.a, 1e-9), sum.a);
  store(id.xy, mean);
  textureStore(halved, id.xy, mean);
}
