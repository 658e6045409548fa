// Evaluates a rising list of leaves. From each leaf it climbs through the groups that end with it, and stops in
// the first that also holds the next leaf. So a group with no leaves in the list costs nothing.
// Each pass says what a `Sample` is, with `leafSample`, `joinSamples` and `modifySample`.

// A sample, and the group that it is an operand of.
struct Operand {
  owner: u32,
  sample: Sample,
}

// Unfinished folds, except the innermost, which stays in registers.
var<private> stack: array<Operand, STACK>;

// Evaluates from `entries[*cursor]` until one operand of a layer is complete, or of any wide group.
fn walk(cursor: ptr<function, u32>, end: u32, p: vec2f, stopAtWide: bool) -> Operand {
  var depth = 0u;
  var innermost = Operand(NONE, Sample());
  var leaf = entries[*cursor];
  var sample: Sample;
  var owner = NONE;
  var needsLeaf = true;
  loop {
    if (needsLeaf) {
      sample = leafSample(leaf, p);
      owner = leafParent(leaf);
      *cursor += 1u;
      leaf = select(NONE, entries[*cursor], *cursor < end);
    }
    let group = groups[owner];
    if (select(group.role == ROLE_LAYER, (group.flags & FLAG_WIDE) != 0u, stopAtWide)) {
      break;
    }
    let isOpen = innermost.owner == owner;
    if (isOpen) {
      sample = joinSamples(group, innermost.sample, sample);
    }
    needsLeaf = leaf < group.end;
    if (needsLeaf) {
      if (!isOpen && innermost.owner != NONE) {
        stack[depth] = innermost;
        depth += 1u;
      }
      innermost = Operand(owner, sample);
    } else {
      if (isOpen) {
        innermost.owner = NONE;
        if (depth > 0u) {
          depth -= 1u;
          innermost = stack[depth];
        }
      }
      if (group.role == ROLE_MODIFIER) {
        sample = modifySample(group, sample);
      }
      owner = group.parent;
    }
  }
  return Operand(owner, sample);
}

fn isSwapped(group: Group) -> bool {
  return (group.flags & FLAG_SWAPPED) != 0u;
}

// A blend's value, and its derivatives by the operand that came earlier and the one that came later.
fn blend(group: Group, earlier: f32, later: f32) -> vec3f {
  let swapped = isSwapped(group);
  let joined = groupKernel(group.kernel, select(earlier, later, swapped), select(later, earlier, swapped), group.resolved.x);
  return select(joined, joined.xzy, swapped);
}

// A modifier's value and derivative.
fn modify(group: Group, value: f32) -> vec2f {
  return groupKernel(group.kernel, value, 0.0, group.resolved.x).xy;
}
