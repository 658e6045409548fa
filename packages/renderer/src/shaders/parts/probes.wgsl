// The values at two points, for a walk that needs no gradient or colour.

alias Probe = vec2f;
alias ProbePoint = vec4f;

fn leafProbe(leaf: u32, points: vec4f) -> vec2f {
  return vec2f(leafField(leaf, points.xy).x, leafField(leaf, points.zw).x);
}

fn joinProbes(group: Group, earlier: vec2f, later: vec2f) -> vec2f {
  return vec2f(blend(group, earlier.x, later.x).x, blend(group, earlier.y, later.y).x);
}

fn modifyProbe(group: Group, values: vec2f) -> vec2f {
  return vec2f(modify(group, values.x).x, modify(group, values.y).x);
}
