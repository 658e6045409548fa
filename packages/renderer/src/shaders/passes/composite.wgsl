// Draws the finished picture over the pass's viewport.

override IS_LINEAR: bool;

@group(0) @binding(0) var picture: texture_2d<f32>;

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) uv: vec2f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Corner {
  let uv = vec2f(f32(index & 1u), f32(index >> 1u)) * 2.0;
  return Corner(vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0), uv);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
  let size = textureDimensions(picture);
  let color = textureLoad(picture, min(vec2u(corner.uv * vec2f(size)), size - 1u), 0);
  if (color.a == 0.0) {
    discard;
  }
  if (!IS_LINEAR) {
    return color;
  }
  let encoded = color.rgb / color.a;
  let linear = select(pow((encoded + 0.055) / 1.055, vec3f(2.4)), encoded / 12.92, encoded <= vec3f(0.04045));
  return vec4f(linear * color.a, color.a);
}
