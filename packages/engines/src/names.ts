/** Spells stems as a target's own names, which differ by more than case. One that is not free gets `Param` added. */
export function namer(
  spell: (stem: string) => string,
  isFree: (name: string) => boolean,
  own: readonly string[] = [],
) {
  const taken = new Set(own.map((name) => name.toLowerCase()));
  return (stem: string): string => {
    let name = spell(stem);
    for (let copy = 1; taken.has(name.toLowerCase()) || !isFree(name); copy++)
      name = spell(`${stem}Param${copy > 1 ? copy : ''}`);
    taken.add(name.toLowerCase());
    return name;
  };
}
