/** Adds a name to `taken`, numbering it if it is there already. */
export function claimName(wanted: string, taken: Set<string>): string {
  let name = wanted;
  for (let copy = 2; taken.has(name); copy++) name = `${wanted}${copy}`;
  taken.add(name);
  return name;
}
