import { numbersIn } from './numbers.ts';

/** The settings that `--axis` gives to a variable font. */
export function readAxes(settings: readonly string[] = []): Record<string, number> {
  const entries = settings.map((setting) => {
    const [tag, text = '', ...rest] = setting.split('=');
    const numbers = numbersIn(text);
    if (numbers?.length !== 1 || rest.length > 0) throw new Error(`--axis ${setting}: expected tag=number`);
    return [tag, numbers[0]];
  });
  return Object.fromEntries(entries);
}
