// The signed distance to the outline whose table starts at `table`. It descends once to a piece that is probably
// near, and then runs through the tree in order, past each box that is too far and not on the ray.
fn outline(x: f32, y: f32, position: f32) -> RESULT {
  let p = vec2f(x, y);
  let table = u32(position);
  let nodeCount = u32(TABLE[table + NODE_NEXT]);
  if (nodeCount == 0u) {
    return NOTHING;
  }
  let pieces = table + nodeCount * NODE_WORDS;
  var at = table;
  while (TABLE[at + NODE_ITEM] < 0.0) {
    let left = at + NODE_WORDS;
    let right = table + u32(TABLE[left + NODE_NEXT]) * NODE_WORDS;
    at = select(right, left, outlineBoxDistance(left, p) <= outlineBoxDistance(right, p));
  }
  var nearest = pieces + u32(TABLE[at + NODE_ITEM]) * PIECE_WORDS;
  var best = DISTANCE(x, y, PIECE(nearest));
  var crossings = 0.0;
  at = table;
  while (at < pieces) {
    let isNear = outlineBoxDistance(at, p) < best;
    let isOnRay = y >= TABLE[at + 1u] && y < TABLE[at + 3u] && x < TABLE[at + 2u];
    let item = TABLE[at + NODE_ITEM];
    if (item >= 0.0) {
      let piece = pieces + u32(item) * PIECE_WORDS;
      if (isOnRay) {
        crossings += TABLE[piece + PIECE_IS_CLOSED] * CROSSING(x, y, PIECE(piece));
      }
      if (isNear) {
        let found = DISTANCE(x, y, PIECE(piece));
        nearest = select(nearest, piece, found < best);
        best = min(best, found);
      }
    }
    at = select(table + u32(TABLE[at + NODE_NEXT]) * NODE_WORDS, at + NODE_WORDS, isNear || isOnRay);
  }
  return select(1.0, -1.0, fract(crossings / 2.0) > 0.0) * FINISH(x, y, PIECE(nearest));
}

fn outlineBoxDistance(at: u32, p: vec2f) -> f32 {
  let low = vec2f(TABLE[at], TABLE[at + 1u]);
  let high = vec2f(TABLE[at + 2u], TABLE[at + 3u]);
  return length(max(max(low - p, p - high), vec2f()));
}
