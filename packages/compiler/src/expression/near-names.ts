/** What shading languages call some things. */
const ALIASES = new Map([
  ['lerp', 'mix'],
  ['fmod', 'mod'],
  ['saturate', 'clamp'],
  ['fbm', 'fractalNoise'],
  ['voronoi', 'cellularNoise'],
  ['t', 'time'],
  ['uv', 'position'],
]);

/** Nobody misspells a name longer than this. */
const LONGEST_NAME = 64;

const withOneLeftOut = (name: string) => [
  name,
  ...Array.from(name, (_, at) => name.slice(0, at) + name.slice(at + 1)),
];

/** A sentence that offers a known name: one that is a slip of one letter from the wrong one, or else holds it. */
export function offerName(wrong: string, known: readonly string[]): string {
  if (wrong.length > LONGEST_NAME) return '';
  const lower = wrong.toLowerCase();
  const slips = new Set(withOneLeftOut(lower).filter((rest) => rest.length > 1));
  const tests = [
    (name: string) => name === lower || name === ALIASES.get(wrong)?.toLowerCase(),
    (name: string) => slips.has(name),
    (name: string) => withOneLeftOut(name).some((rest) => slips.has(rest)),
    (name: string) => lower.length > 3 && name.includes(lower),
  ];
  for (const isNear of tests) {
    const near = known.find((name) => name.length <= LONGEST_NAME && isNear(name.toLowerCase()));
    if (near) return ` Did you mean \`${near}\`?`;
  }
  return '';
}
