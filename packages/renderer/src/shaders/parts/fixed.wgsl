// Reads paint's numbers where none varies across the picture. `numbers` stands for this part, or for `slots`.

fn paintNumber(at: u32) -> f32 {
  return values[at];
}

fn fillSlots(paint: u32, p: vec2f, frame: u32) {}
