// The value of the grid whose table starts at `position`.
fn grid(x: f32, y: f32, position: f32) -> RESULT {
  let table = u32(position);
  let size = vec2f(TABLE[table + AT_WIDTH], TABLE[table + AT_HEIGHT]);
  let texel = vec2f(TABLE[table + AT_TEXEL_WIDTH], TABLE[table + AT_TEXEL_HEIGHT]);
  let cell = vec2f(CELL(x, size.x, texel.x), CELL(y, size.y, texel.y));
  let width = u32(size.x);
  let top = table + AT_TEXELS + u32(cell.y) * width + u32(cell.x);
  let red = gridChannel(x, y, cell, top, size, texel);
  if (TABLE[table + AT_CHANNELS] == 1.0) {
    return red;
  }
  let plane = width * u32(size.y);
  let green = gridChannel(x, y, cell, top + plane, size, texel);
  let blue = gridChannel(x, y, cell, top + 2u * plane, size, texel);
  // A result is a value, or a value and its gradient.
  let values = vec3f(vec3f(red).x, vec3f(green).x, vec3f(blue).x);
  let median = MEDIAN(values.r, values.g, values.b);
  return select(select(blue, green, values.g == median), red, values.r == median);
}

fn gridChannel(x: f32, y: f32, cell: vec2f, top: u32, size: vec2f, texel: vec2f) -> RESULT {
  let bottom = top + u32(size.x);
  let corners = vec4f(TABLE[top], TABLE[top + 1u], TABLE[bottom], TABLE[bottom + 1u]);
  return VALUE(x, y, cell.x, cell.y, corners.x, corners.y, corners.z, corners.w, size.x, size.y, texel.x, texel.y);
}
