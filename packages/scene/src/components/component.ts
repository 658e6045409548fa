import type { Color, Field } from '@isofield/field';
import { checkNames, reject, show } from '@isofield/field/internal/checks';
import { ParamSet } from '@isofield/field/internal/graph';
import { kindOf } from '@isofield/field/internal/options';
import { Node, toNode } from '@isofield/field/internal/tree';
import { suggest } from '../file/read/suggest.ts';
import { GroupNode } from '../group.ts';
import { type Layer, LayerNode } from '../layer.ts';
import { acceptInput, checkName, copyInput, declareInputs, isPlainObject, paramsOfInput } from './inputs.ts';
import { createPlaceholder } from './placeholder.ts';
import { checkDepth, Template, templateOf } from './template.ts';
import type {
  Component,
  ComponentBody,
  ComponentInfo,
  ComponentOptions,
  ComponentResult,
  Inputs,
  InputValues,
} from './types.ts';
import { createUse, USE_OPTIONS } from './uses.ts';

/**
 * Defines something once, to use anywhere. `body` runs once, on a placeholder for each input, and returns a field, a
 * drawing or a value. Compute with the functions of `@isofield/field/animate`, as for a parameter.
 *
 * @example
 * const dot = component('dot', { tint: 'teal', radius: 8 }, ({ tint, radius }) => layer(circle({ radius }), { fill: tint }));
 * scene([dot(), dot({ tint: 'red', center: [20, 0] })]);
 */
export function component<const Declared extends Inputs, Body extends ComponentBody>(
  name: string,
  inputs: Declared,
  body: (inputs: InputValues<Declared>) => Body,
  options?: ComponentOptions,
): Component<{ [Name in keyof InputValues<Declared>]: InputValues<Declared>[Name] }, ComponentResult<Body>>;
export function component(
  name: string,
  given: Inputs,
  build: (inputs: never) => unknown,
  options: ComponentOptions = {},
): unknown {
  checkName('component: name', name);
  const owner = `component ${show(name)}`;
  const inputs = declareInputs(owner, given);
  if (typeof build !== 'function') reject(`${owner}: the third argument`, 'a function of its inputs', build);
  checkNames(owner, options, ['help']);
  const { help = '' } = options;
  if (typeof help !== 'string') reject(`${owner}: help`, 'a string', help);

  const placeholders = Object.entries(inputs).map(
    ([input, info]) => [input, createPlaceholder({ component: name, input }, info)] as const,
  );
  const returned = withinDefinition(name, () =>
    build(Object.freeze(Object.fromEntries(placeholders)) as never),
  );
  const use = (values: unknown = {}) => makeUse(made, values);
  Object.defineProperty(use, 'name', { value: name });
  const made = Object.freeze(Object.assign(use, { help, inputs, ...toBody(owner, returned) })) as Component;
  new Template(
    made,
    placeholders.map(([, placeholder]) => placeholder),
  );
  return made;
}

/** How many components' functions are running, one within another. */
let running = 0;

function withinDefinition(name: string, run: () => unknown): unknown {
  try {
    checkDepth(name, ++running);
    return run();
  } catch (error) {
    // That is how JavaScript meets `const a = component('a', {}, () => a())`.
    if (!(error instanceof ReferenceError && /before init|uninitialized/.test(error.message))) throw error;
    throw new TypeError(
      `component ${show(name)}: its function runs at once, so it can't use itself or one that is defined later (${error.message})`,
    );
  } finally {
    running--;
  }
}

function toBody(owner: string, returned: unknown): Pick<ComponentInfo, 'gives' | 'body'> {
  const subject = `${owner}: body`;
  if (returned instanceof Node) return { gives: 'field', body: toNode(subject, returned) as Field };
  if (returned instanceof LayerNode || returned instanceof GroupNode)
    return { gives: 'drawing', body: returned };
  if (Array.isArray(returned) && !returned.some((item) => kindOf(item)))
    return { gives: 'drawing', body: new GroupNode(returned as Layer[], {}, subject) };
  if ((returned as { type?: unknown })?.type === 'scene')
    throw new TypeError(`${subject} is a scene. Return its layers`);
  const gives =
    kindOf(returned) ?? reject(subject, 'a field, a layer, a group, a list of those, or a value', returned);
  acceptInput(subject, { holds: gives, default: 0 }, returned);
  return { gives, body: copyInput(returned) as Color };
}

/** All the names that a use takes. */
export function namesTakenBy({ inputs, gives }: ComponentInfo): string[] {
  return [...Object.keys(inputs), ...(gives === 'field' || gives === 'drawing' ? USE_OPTIONS : [])];
}

function makeUse(component: Component, given: unknown): unknown {
  const { name } = component;
  if (!isPlainObject(given)) reject(`${name}: the argument`, 'an object of inputs by name', given);
  const known = namesTakenBy(component);
  const present = Object.entries(given).filter(([key, value]) => {
    if (known.includes(key)) return value !== undefined;
    const advice = suggest(key, known) || `. It takes ${known.join(', ') || 'none'}`;
    throw new TypeError(`${name}: unknown input ${show(key)}${advice}`);
  });
  const inputs = Object.freeze(Object.fromEntries(present.map(([key, value]) => [key, copyInput(value)])));
  let paramSet = ParamSet.none;
  const values = Object.entries(component.inputs).map(([key, input]) => {
    if (!Object.hasOwn(inputs, key)) return input.default;
    const value = acceptInput(`${name}: ${key}`, input, inputs[key]);
    paramSet = paramsOfInput(value, paramSet);
    return value;
  });
  return createUse({ component, inputs, values }, templateOf(component).fill(values), paramSet);
}
