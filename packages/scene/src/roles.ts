/** What a cutter does with a layer. */
export type Role = 'cut' | 'score' | 'engrave';

const WORDS: Readonly<Record<Role, RegExp>> = {
  engrave: /(?<![a-z])(engrav(e|es|ing)|etch(es|ing)?|raster)(?![a-z])/i,
  score: /(?<![a-z])(scor(e|es|ing)|creases?|folds?)(?![a-z])/i,
  cut: /(?<![a-z])cut(s|ting|outs?)?(?![a-z])/i,
};

/** The role that a layer's name gives it, if any. */
export function roleOfLayer(name: string): Role | undefined {
  return (Object.keys(WORDS) as Role[]).find((role) => WORDS[role].test(name));
}
