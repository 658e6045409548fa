// A leaf's value lies within a radius of the distance to some centre, if it is a true distance. Testing that *disc*
// costs a fraction of the kernel, so each such leaf that a long list can do without has one. The discs stand in
// `leaves`, after the last warp.

struct Disc {
  // In pixels from the view's centre.
  center: vec2f,
  // In world units.
  radius: f32,
  // The leaf's parent, or NONE if it has no disc.
  owner: u32,
}

// How far from square a pixel may be, as a leaf sees it.
const DISTORTION = 0.002;
// Keeps the square of any length within an f32.
const LARGEST_DISC = 1e16;

fn discIndex(leaf: u32) -> u32 {
  return view.firstDisc + leaf * view.discStride;
}

fn leafDisc(leaf: u32) -> Disc {
  let words = leaves[discIndex(leaf)];
  return Disc(bitcast<vec2f>(words.xy), bitcast<f32>(words.z), words.w);
}

// The least and the greatest value that the leaf can have within `radius` pixels of p.
fn discValues(disc: Disc, p: vec2f, radius: f32) -> vec2f {
  let pixels = distance(p, disc.center);
  let stretch = view.pixel * vec2f(1.0 - 2.0 * DISTORTION, 1.0 + 2.0 * DISTORTION);
  return pixels * stretch + vec2f(-1.0, 1.0) * (disc.radius + radius * stretch.y);
}
