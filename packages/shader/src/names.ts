// A user's text reaches a shader in only two forms: a stem of ASCII letters and digits, and a label.

const LONGEST_STEM = 32;
const LONGEST_LABEL = 60;

export const capitalize = (word: string): string => word[0].toUpperCase() + word.slice(1);

/** Any text in camel case, as `glowRadius` for "Glow radius". `filler` goes first if no letter would. */
export function toStem(text: string, filler: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss');
  const words = (plain.match(/[a-z]+|\d+/gi) ?? []).map((word) =>
    /[a-z]/.test(word) ? word : word.toLowerCase(),
  );
  if (!/^[a-z]/i.test(words[0] ?? '')) words.unshift(filler);
  const stem = words.map(capitalize).join('').slice(0, LONGEST_STEM);
  return stem[0].toLowerCase() + stem.slice(1);
}

/** Text that means nothing in a line comment, a string or a table's cell, in any target. */
export function toLabel(text: string, longest = LONGEST_LABEL): string {
  return [...text]
    .slice(0, longest)
    .join('')
    .replace(/[^\p{L}\p{M}\p{N} *+\-./:;,_%=!']|(?<=\/)[/*]/gu, '_')
    .replace(/END(CG|[HG]LSL)|(CG|[HG]LSL)(PROGRAM|INCLUDE)/g, (word) => word.toLowerCase());
}
