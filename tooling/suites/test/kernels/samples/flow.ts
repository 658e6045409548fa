// Loops, vectors and hashing. Every kernel here takes two numbers.
type U32 = number;
type Vec2 = [number, number];
type Vec3 = [number, number, number];

const STEPS = 6;
const SEED = 0x9e3779b9;
const folded: Vec2 = [0, 0];
const turned: Vec2 = [0, 0];
const inner: Vec2 = [0, 0];

/** @kernel */
export function loops(a: number, b: number): number {
  let sum = 0;
  let late = 1;
  let early = 1;
  for (let i = 1; i <= STEPS; i++) {
    if (i === 2) continue;
    sum += late / i;
    late = early;
    early = a * i - b;
    if (sum > 9.1) break;
    for (let j = 4; j > 0; j -= 3) {
      if (early * j < -40.1) return sum * b;
    }
  }
  return sum;
}

/** @vector p x y */
function fold(x: number, y: number, out: Vec2): void {
  if (x < y) {
    out[1] = x;
    out[0] = y;
    return;
  }
  out[0] = x * y;
  out[1] = out[0] + y;
}

function turn(x: number, y: number, out: Vec2): void {
  fold(0.6 * x - 0.8 * y, 0.8 * x + 0.61 * y, inner);
  fold(inner[1], inner[0] + 0.3, out);
}

/** @kernel */
export function scratch(a: number, b: number): number {
  fold(1, 2, folded);
  const fixed = folded[0];
  for (let i = 0; i < 2; i++) fold(folded[1] + a, folded[0] - b, folded);
  if (a > 0) turn(folded[0], b, turned);
  else {
    turned[0] = b * b;
    turned[1] = 1;
  }
  turned[1] *= turned[0];
  return fixed + turned[0] - turned[1] + folded[1];
}

/** @kernel */
export function partlyWritten(a: number, b: number, out: Vec3): void {
  out[2] = b;
  out[0] = 1;
  if (a > b) out[0] = a;
  out[1] = out[0] - out[2];
}

function scramble(bits: U32): U32 {
  bits = Math.imul(bits ^ (bits >>> 16), 0x7feb352d);
  bits ^= bits << 37;
  bits += SEED;
  return (bits | 1) - (bits & 0xff00);
}

/** @kernel */
export function hash(a: number, b: number, out: Vec3): void {
  const cell: U32 = Math.floor(a);
  const bits = scramble(scramble(cell) ^ (b * 2 ** 31) ^ -1 ^ (0xffff << 24));
  const whole = bits >>> 0;
  out[0] = (bits >>> 16) + (whole > 0x80000000 ? 0.5 : 0);
  out[1] = bits & 0xffff;
  out[2] = (bits >>> cell) & 0xfff;
}

/** @kernel */
export function curves(a: number, b: number): number {
  const unit = a / Math.hypot(a, b, 1);
  const waves = Math.sin(a * 0.3) * Math.cos(b * 0.3) + Math.tan(unit) + Math.atan(a - b);
  return (
    waves +
    Math.asin(unit) * Math.acos(unit * 0.5) +
    Math.exp(unit) +
    Math.log2(1 + b * b) +
    Math.cbrt(a + 0.1)
  );
}

function isWithin(value: number, limit: number, inclusive: boolean): boolean {
  return inclusive ? Math.abs(value) <= limit : Math.abs(value) < limit;
}

/** @kernel */
export function choices(a: number, b: number): number {
  let moving = a * b;
  const snapshot = moving;
  moving *= moving;
  return isWithin(a, 2, b > 0) ? loops(b, a) : snapshot - moving + (b < 1 ? curves(a, 2) : 0);
}
