/** The least of 1, 2 and 5 times a power of ten that is at least `value`. */
export function roundUp(value: number): number {
  const exponent = Math.floor(Math.log10(value));
  // Parsing gives the double that is nearest to the decimal, which multiplying may not.
  const candidates = [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`));
  return candidates.find((candidate) => candidate >= value * (1 - 1e-9)) ?? value;
}

/** A number in few characters, with a true minus sign. */
export function formatNumber(value: number, digits = 6): string {
  const rounded = Number(value.toPrecision(digits));
  const size = Math.abs(rounded);
  const text = size >= 1e7 || (size > 0 && size < 1e-4) ? rounded.toExponential() : String(rounded);
  return text.replace('+', '').replaceAll('-', '−');
}

/** The least and the greatest of some numbers. */
export function extremesOf(numbers: ArrayLike<number>): [least: number, greatest: number] {
  let [least, greatest] = [Infinity, -Infinity];
  for (let at = 0; at < numbers.length; at++) {
    if (numbers[at] < least) least = numbers[at];
    if (numbers[at] > greatest) greatest = numbers[at];
  }
  return [least, greatest];
}
