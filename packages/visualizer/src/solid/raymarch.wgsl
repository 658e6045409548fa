// Space has x right, y up and z toward the viewer, in halves of the sampled box's longer side.

// No step is shorter than a texel, so this many cross the whole solid.
const MOST_STEPS = 2400;
const SLAB = 0.04;
const CLAY = vec3f(0.66, 0.7, 0.76);
// The camera's distance, in radii of the solid.
const STANDOFF = 4.0;

@group(0) @binding(0) var<uniform> solid: Solid;
@group(0) @binding(1) var fieldMap: texture_2d<f32>;
@group(0) @binding(2) var colorMap: texture_2d<f32>;
@group(0) @binding(3) var smoothly: sampler;

fn texel() -> f32 {
  let size = textureDimensions(fieldMap);
  return 2.0 / f32(max(size.x, size.y));
}

// The value and the clearance. Filtering 32-bit textures is an optional feature, so this does its own.
fn lookUp(p: vec2f) -> vec2f {
  let size = vec2f(textureDimensions(fieldMap));
  let at = clamp((0.5 + 0.5 * p / solid.halfSize) * size - 0.5, vec2f(0.0), size - 1.001);
  let corner = vec2u(at);
  let share = fract(at);
  let top = mix(textureLoad(fieldMap, corner, 0), textureLoad(fieldMap, corner + vec2u(1, 0), 0), share.x);
  let bottom = mix(textureLoad(fieldMap, corner + vec2u(0, 1), 0), textureLoad(fieldMap, corner + 1u, 0), share.x);
  return mix(top, bottom, share.y).xy;
}

// The field, cut off at the box that was sampled.
fn profile(p: vec2f) -> vec2f {
  return max(lookUp(p), vec2f(sdBox(p, solid.halfSize)));
}

// The point of the field that a point of space stands for.
fn project(p: vec3f) -> vec2f {
  if (solid.mode == EXTRUDE) { return vec2f(p.x, -p.y); }
  if (solid.mode == HEIGHT) { return p.xz; }
  // Both sides of the axis sweep through every point.
  let right = vec2f(solid.axis + length(p.xz), -p.y);
  let left = vec2f(solid.axis - length(p.xz), -p.y);
  return select(left, right, profile(right).x <= profile(left).x);
}

// A value that is negative inside the solid, and how far a ray may safely go.
fn measure(p: vec3f) -> vec2f {
  if (solid.mode == EXTRUDE) {
    let plan = profile(vec2f(p.x, -p.y));
    // Across its edge, an extrusion is the corner of a rounded box (Inigo Quilez).
    let corner = vec2f(plan.x, abs(p.z) - solid.halfDepth) + solid.rounding;
    let value = length(max(corner, vec2f(0.0))) + min(max(corner.x, corner.y), 0.0) - solid.rounding;
    return vec2f(value, max(plan.y, abs(p.z) - solid.halfDepth));
  }
  if (solid.mode == REVOLVE) {
    let radius = length(p.xz);
    return min(profile(vec2f(solid.axis + radius, -p.y)), profile(vec2f(solid.axis - radius, -p.y)));
  }
  let above = p.y - solid.halfDepth + (lookUp(p.xz).x - solid.least) * solid.relief;
  let block = max(sdBox(p.xz, solid.halfSize), max(p.y - solid.halfDepth, -p.y - solid.halfDepth - SLAB));
  let slope = solid.steepestStep * solid.relief / texel();
  return max(vec2f(above, above / sqrt(1.0 + slope * slope)), vec2f(block));
}

// How far along a ray the solid is, or a negative number if the ray misses it.
fn march(origin: vec3f, direction: vec3f) -> f32 {
  let middle = -dot(origin, direction);
  let halfChordSquared = solid.radius * solid.radius - dot(origin, origin) + middle * middle;
  if (halfChordSquared < 0.0) { return -1.0; }
  let end = middle + sqrt(halfChordSquared);
  let shortest = max(texel(), 2.0 * solid.radius / MOST_STEPS);
  var far = middle - sqrt(halfChordSquared);
  var near = far;
  loop {
    let here = measure(origin + far * direction);
    if (here.x <= 0.0) { break; }
    near = far;
    far += max(here.y, shortest);
    if (!(far < end)) { return -1.0; }
  }
  for (var halving = 0; halving < 7; halving++) {
    let between = (near + far) / 2.0;
    if (measure(origin + between * direction).x <= 0.0) { far = between; } else { near = between; }
  }
  return far;
}

fn normalAt(p: vec3f) -> vec3f {
  var rise = vec3f(0.0);
  for (var axis = 0; axis < 3; axis++) {
    var along = vec3f(0.0);
    along[axis] = texel();
    rise[axis] = measure(p + along).x - measure(p - along).x;
  }
  return rise / max(length(rise), 1e-20);
}

fn albedoAt(p: vec3f) -> vec3f {
  var at = project(p);
  if (solid.mode == HEIGHT) {
    if (sdBox(at, solid.halfSize) > -0.5 * texel() || p.y < -solid.halfDepth - 0.5 * SLAB) { return CLAY; }
  } else if (lookUp(at).x > -2.0 * texel()) {
    // A wall takes its colour from just inside, clear of the edge's antialiasing.
    let across = vec2f(texel(), 0.0);
    let rise = vec2f(lookUp(at + across).x - lookUp(at - across).x, lookUp(at + across.yx).x - lookUp(at - across.yx).x);
    at -= 1.5 * texel() * rise / max(length(rise), 1e-20);
  }
  let paint = textureSampleLevel(colorMap, smoothly, 0.5 + 0.5 * at / solid.halfSize, 0.0);
  // Shapes with no colour are black, which would show no form.
  let isPainted = smoothstep(0.0, 0.04, max(paint.r, max(paint.g, paint.b)));
  return mix(CLAY, paint.rgb, paint.a * isPainted);
}

// A key light over the viewer's left shoulder, the sky, and a little from the camera. All of it in linear light.
fn shade(albedo: vec3f, normal: vec3f, camera: mat3x3f, toEye: vec3f) -> vec3f {
  let toKey = camera * normalize(vec3f(-0.45, 0.7, 0.55));
  let light = 0.68 * max(dot(normal, toKey), 0.0) + 0.17 + 0.1 * normal.y + 0.16 * max(dot(normal, toEye), 0.0);
  let gloss = select(0.22, 0.04, solid.mode == HEIGHT) * pow(max(dot(normal, normalize(toKey + toEye)), 1e-6), 48.0);
  return pow(pow(albedo, vec3f(2.2)) * light + gloss, vec3f(1.0 / 2.2));
}

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) screen: vec2f,
}

@vertex
fn cover(@builtin(vertex_index) index: u32) -> Corner {
  let screen = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
  return Corner(vec4f(screen, 0.0, 1.0), screen);
}

@fragment
fn trace(corner: Corner) -> @location(0) vec4f {
  let back = vec3f(sin(solid.yaw) * cos(solid.pitch), sin(solid.pitch), cos(solid.yaw) * cos(solid.pitch));
  let right = vec3f(cos(solid.yaw), 0.0, -sin(solid.yaw));
  let camera = mat3x3f(right, cross(back, right), back);
  // Zooming narrows the lens, so the camera never enters the solid.
  let lens = corner.screen * vec2f(solid.aspect, 1.0) / (min(solid.aspect, 1.0) * solid.zoom);
  let origin = back * STANDOFF * solid.radius;
  let direction = normalize(camera * vec3f(lens, -STANDOFF));
  let distance = march(origin, direction);
  if (distance < 0.0) { return vec4f(0.0); }
  let hit = origin + distance * direction;
  return vec4f(min(shade(albedoAt(hit), normalAt(hit), camera, -direction), vec3f(1.0)), 1.0);
}
