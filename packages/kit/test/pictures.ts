/** How many pixels differ by more than 2 in 255 in a premultiplied channel. */
export function changedPixels(one, other): number {
  const channel = ({ data }, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
  let changed = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    if ([0, 1, 2, 3].some((part) => Math.abs(channel(one, at + part) - channel(other, at + part)) > 2))
      changed++;
  }
  return changed;
}

/** The width and height of what is more than half opaque, in pixels. */
export function inkBox({ data, width }): number[] | undefined {
  const inked = Array.from({ length: data.length / 4 }, (_, pixel) => pixel).filter(
    (pixel) => data[4 * pixel + 3] > 127,
  );
  if (inked.length === 0) return undefined;
  const span = (numbers) => Math.max(...numbers) - Math.min(...numbers) + 1;
  return [span(inked.map((pixel) => pixel % width)), span(inked.map((pixel) => Math.floor(pixel / width)))];
}
