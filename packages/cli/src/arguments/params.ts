import type { ColorValue, Param, Params, ParamValue } from '@isofield/field';
import { time } from '@isofield/field/animate';
import { show } from '@isofield/field/internal/checks';
import { isColorValue, isTextureSource } from '@isofield/field/internal/graph';
import type { Scene } from '@isofield/scene';
import { parseColor, suggest } from '@isofield/scene/internal/drawings';
import { Option } from 'commander';
import { say } from '../io/messages.ts';
import { numbersIn } from './numbers.ts';

/** An option that may be given many times. Its value is the list of their texts. */
export function repeatable(flags: string, description: string): Option {
  return new Option(flags, description).argParser((text, earlier: string[] = []) => [...earlier, text]);
}

export function setOption(): Option {
  return repeatable('--set <name=value>', 'set a parameter to a number, x,y or a colour; repeatable');
}

/** The values that `--set` gives to a scene's parameters. */
export function readSettings(scene: Scene, settings: readonly string[] = [], flag = '--set'): Params {
  const entries = settings.map((setting) => {
    const [param, text] = splitSetting(flag, scene, setting);
    if (text === undefined) throw new Error(`${flag} ${setting}: expected name=value`);
    return [param.name, toValue(param, readNumbers(`${flag} ${setting}`, param, text))];
  });
  return Object.fromEntries(entries);
}

/** The parameter that `name=text` or a bare name stands for, and the text. A name may itself hold an `=`. */
export function splitSetting(flag: string, { params }: Scene, setting: string): [Param, string | undefined] {
  const at = params.has(setting) ? -1 : setting.lastIndexOf('=');
  const name = at < 0 ? setting : setting.slice(0, at);
  const param = name === time.name ? time : params.get(name);
  if (param) return [param, at < 0 ? undefined : setting.slice(at + 1)];
  const known = [...params.keys()];
  const advice = suggest(name, known) || `. It has ${known.slice(0, 20).join(', ') || 'none'}`;
  throw new Error(`${flag}: the scene has no parameter ${show(name)}${advice}`);
}

/** As many numbers as a parameter holds. It warns of any that the parameter's range will clamp. */
export function readNumbers(context: string, { name, value, min, max }: Param, text: string): number[] {
  if (isTextureSource(value))
    throw new Error(`${context}: ${name} is a texture, which only render's --texture supplies`);
  const numbers = numbersIn(text);
  if (isColorValue(value)) return [...parseColor(`${context}: ${name}`, (numbers ?? text) as ColorValue)];
  const [form, length] =
    typeof value === 'number'
      ? ['one number', 1]
      : Array.isArray(value)
        ? ['x,y', 2]
        : ['numbers between commas'];
  if (!numbers || numbers.length !== (length ?? numbers.length))
    throw new Error(`${context}: ${name} takes ${form}`);
  if (numbers.some((number) => number < min || number > max)) {
    say(`warning: ${context}: ${name} is clamped to its range, ${min} to ${max}`);
  }
  return numbers;
}

/** Numbers in the form that a parameter holds them. */
export function toValue({ value }: Param, numbers: readonly number[]): ParamValue {
  if (typeof value === 'number') return numbers[0];
  if (isColorValue(value)) return [numbers[0], numbers[1], numbers[2], numbers[3]];
  return Array.isArray(value) ? [numbers[0], numbers[1]] : Float32Array.from(numbers);
}
