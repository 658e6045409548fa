// Evaluates a rising list of leaves. From a leaf it climbs through the operators that end with it, and stops in the
// first that also holds the next leaf. So an operator with no leaves in the list costs nothing.
//
// This is a template, imported as in `walk(Range)`. The importer defines that type, its `…Point`, and its `leaf…`,
// `join…s` and `modify…`. It also says which entries are skipped, with `nextEntry`.

#import operators, leaves, stack

// A sample, and the operator that it is an operand of.
struct $TypeOperand {
  owner: u32,
  sample: $Type,
}

// Evaluates from `entries[*cursor]` until one operand of a layer is complete, or of any long operator.
fn walk$Types(cursor: ptr<function, u32>, end: u32, p: $TypePoint, stopAtLong: bool) -> $TypeOperand {
  // Folds that wait for a deeper operand.
  var stack: array<$TypeOperand, STACK>;
  var depth = 0u;
  var waiting = NONE;
  var leaf = entries[*cursor];
  var owner = leafParent(leaf);
  var sample: $Type;
  // Whether `sample` holds the fold so far of the leaf's own parent.
  var isOpen = false;
  loop {
    var op = operators[owner];
    var isDone = isLastStop(op, stopAtLong);

    // Leaves that share a parent fold in registers, and a long list spends all its time here.
    var nextOwner: u32;
    loop {
      let next = leaf$Type(leaf, p);
      if (isOpen) {
        sample = join$Types(op, sample, next);
      } else {
        sample = next;
      }
      isOpen = true;
      *cursor = nextEntry(*cursor);
      if (*cursor == end) {
        leaf = NONE;
        break;
      }
      leaf = entries[*cursor];
      nextOwner = leafParent(leaf);
      if (isDone || leaf >= op.end || nextOwner != owner) {
        break;
      }
    }

    while (!isDone && leaf >= op.end) {
      if (op.role == ROLE_MODIFIER || isTap(op)) {
        sample = modify$Type(op, sample);
      }
      owner = op.parent;
      op = operators[owner];
      isDone = isLastStop(op, stopAtLong);
      if (waiting == owner) {
        depth -= 1u;
        sample = join$Types(op, stack[depth].sample, sample);
        waiting = select(stack[max(depth, 1u) - 1u].owner, NONE, depth == 0u);
      }
    }
    if (isDone) {
      break;
    }
    isOpen = nextOwner == owner;
    if (!isOpen) {
      stack[depth] = $TypeOperand(owner, sample);
      depth += 1u;
      waiting = owner;
      owner = nextOwner;
    }
  }
  return $TypeOperand(owner, sample);
}
