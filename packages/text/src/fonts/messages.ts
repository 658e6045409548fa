import type { Face } from './face.ts';
import type { Font } from './types.ts';

/** A font, or a list with its fallbacks, as the singular subject of a message. */
export function nameFonts([first, ...others]: readonly Font[]): string {
  return (
    first.family + (others.length > 0 ? `, with ${others.map(({ family }) => family).join(' and ')},` : '')
  );
}

/** Lists a few characters for a message, with their numbers, since they may be invisible. */
export function nameCharacters(characters: readonly string[]): string {
  const names = characters.slice(0, 8).map((character) => {
    const number = (character.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
    return `${JSON.stringify(character)} (U+${number})`;
  });
  return (
    names.join(', ') +
    (characters.length > names.length ? ` and ${characters.length - names.length} more` : '')
  );
}

/** Says which characters some fonts lack, and why if one of them seems to have a character. */
export function explainMissing(faces: readonly Face[], characters: readonly string[]): string {
  const lack = `${nameFonts(faces.map(({ font }) => font))} has no glyph for ${nameCharacters(characters)}`;
  const inColor = faces.find((face) => characters.some((character) => face.hasOnlyPicture(character)));
  return inColor
    ? `${lack}. ${inColor.font.family} holds colour pictures, which cannot be fields. Use a font of outlines, such as Noto Emoji`
    : lack;
}
