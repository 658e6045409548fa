// The kit is a large download, so only this file names it, and the palette loads it when it first opens.
import * as kit from '@isofield/kit';
import { type Component, stringifyComponents } from '@isofield/scene';

export function kitFile(): { names: string[]; text: string } {
  const components = Object.values(kit) as Component[];
  return { names: components.map(({ name }) => name), text: stringifyComponents(components) };
}
