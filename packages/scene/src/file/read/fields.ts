import type { Field } from '@isofield/field';
import { show } from '@isofield/field/internal/checks';
import {
  buildInstances,
  buildNode,
  gridShapeDefinition,
  MAX_NODES,
  operandsTaken,
  optionNames,
} from '@isofield/field/internal/options';
import { type Definition, isCustom, Node } from '@isofield/field/internal/tree';
import { parseColor } from '../../color.ts';
import type { Component } from '../../components/types.ts';
import { FIRST_KINDS } from '../first-version.ts';
import { givenNames, type Item, isPacked } from '../format.ts';
import { readTexels } from '../texels.ts';
import { construct } from './construct.ts';
import type { Place } from './place.ts';
import { needVersion2, type Scope } from './scope.ts';
import { suggest } from './suggest.ts';
import { fieldInputsAt, isInputUse, misplaced, readInput, readUse } from './uses.ts';
import { readOptions } from './values.ts';

/** Reads one node. It yields the place of each operand, and is resumed with what stands there. */
type Reading = Generator<Place, Item, Item>;

const sizeOf = (item: Item) => (item instanceof Node ? item.size : 1);

/** Reads a scope's fields, each named one once. */
export class FieldReader {
  readonly #named = new Map<string, Item | 'being read'>();
  readonly #goodColors = new Set<string>();
  /** Counted as they are met, so that the work stops at the limit and not at the end of a long list. */
  #nodes = 0;

  constructor(
    private readonly scope: Scope,
    /** The scope's `fields`. */
    private readonly library: Place,
  ) {
    if (library.value !== undefined) library.object('an object of fields by name');
  }

  field(place: Place): Field {
    return asField(place, this.#run(this.#read(place)));
  }

  /** Checks the named fields that no layer uses. */
  checkUnused(): void {
    for (const name of this.#names()) {
      if (!this.#named.has(name)) this.#run(this.#readNamed(name, this.library.at(name)));
    }
  }

  #names(): string[] {
    return Object.keys(this.library.value ?? {});
  }

  /** Keeps its own stack, because names can chain far deeper than calls can. */
  #run(first: Reading): Item {
    const stack = [first];
    let step = first.next();
    for (;;) {
      if (!step.done) {
        const reading = this.#read(step.value);
        stack.push(reading);
        step = reading.next();
        continue;
      }
      stack.pop();
      if (stack.length === 0) return step.value;
      step = stack[stack.length - 1].next(step.value);
    }
  }

  #read(place: Place): Reading {
    return typeof place.value === 'string' ? this.#readNamed(place.value, place) : this.#readNode(place);
  }

  *#readNamed(name: string, use: Place): Reading {
    const known = this.#named.get(name);
    if (known === 'being read') return use.fail(`makes the field ${show(name)} a part of itself`);
    if (known) {
      this.#count(use, sizeOf(known));
      return known;
    }
    const place = this.library.at(name);
    if (place.value === undefined) {
      const { kinds, components, inputs = {} } = this.scope;
      const isType = kinds.has(name) || components.at(name).value !== undefined;
      const advice =
        (Object.hasOwn(inputs, name) && `. For the input, write { "input": ${show(name)} }`) ||
        (isType && `. For a new one, write { "type": ${show(name)}, … }`);
      use.expected('a field or a name from "fields"', advice || suggest(name, this.#names()));
    }
    this.#named.set(name, 'being read');
    const item = yield place;
    this.#named.set(name, item);
    if (!givenNames.has(item)) givenNames.set(item, name);
    return item;
  }

  *#readNode(place: Place): Reading {
    const { type } = place.object('a field, such as { "type": "circle", "radius": 50 }, or the name of one');
    if (isInputUse(place)) {
      const input = readInput(place, this.scope);
      return input instanceof Node
        ? (input as Field)
        : place.fail('must be a field, but that input holds a value');
    }
    const component = this.scope.componentAt(place);
    if (component) return yield* this.#readUse(place, component);
    if (type === undefined) place.checkSpelling(['type', 'input']);
    if (type === 'group' && !this.scope.kinds.has(type))
      place.fail('must be a field, but is a group, which is a layer. To join fields, use "union"');
    const isInstances = type === 'instances';
    const definition = isInstances ? this.#shapeAt(place.at('of')) : this.#kindAt(place.at('type'));
    if (!isCustom(definition) && !FIRST_KINDS.has(definition.name))
      needVersion2(this.scope, place.at('type'), `is ${show(definition.name)}`);
    const names = optionNames(definition);
    const isLeaf = !isInstances && operandsTaken(definition) === 'none';
    place.checkKeys(definition.name, ['type', ...names, ...(isLeaf ? [] : ['of'])]);
    const options = this.#readOptions(place, definition, names);
    if (isInstances && !Object.values(options).some(isPacked)) {
      place.fail(
        'must have an option with a value for each instance, such as "center": { "each": [0, 0, 30, 0] }',
      );
    }
    const operands = yield* readOperands(definition, place.at('of'));
    const item = construct(place, this.scope.params, () => {
      this.#checkColor(options.color);
      return isInstances && definition.type === 'shape'
        ? buildInstances(definition, options)
        : buildNode(definition, operands, options);
    });
    this.#count(place, isInstances ? sizeOf(item) : 1);
    return item;
  }

  *#readUse(place: Place, component: Component): Reading {
    if (component.gives !== 'field') misplaced(place, 'a field', component);
    const fields = new Map<string, Field>();
    for (const name of fieldInputsAt(place, component))
      fields.set(name, asField(place.at(name), yield place.at(name)));
    return readUse(place, component, this.scope, fields) as Field;
  }

  #readOptions(place: Place, definition: Definition, names: string[]): Record<string, unknown> {
    if (definition !== gridShapeDefinition) return readOptions(place, names, this.scope);
    const others = names.filter((name) => name !== 'data');
    return { ...readOptions(place, others, this.scope), data: readTexels(place.at('data')) };
  }

  #kindAt(place: Place): Definition {
    return (
      (typeof place.value === 'string' && this.scope.kinds.get(place.value)) ||
      place.expected(
        this.scope.components.value
          ? 'the name of a shape, operator or component'
          : 'the name of a shape or operator',
        suggest(place.value, [
          ...Object.keys(this.scope.components.value ?? {}),
          ...this.scope.kinds.keys(),
          'instances',
          'group',
        ]),
      )
    );
  }

  #shapeAt(place: Place): Definition {
    const definition = typeof place.value === 'string' && this.scope.kinds.get(place.value);
    if (definition && definition.type === 'shape') return definition;
    const shapes = [...this.scope.kinds].filter(([, { type }]) => type === 'shape').map(([name]) => name);
    return place.expected('the name of a shape, such as "circle"', suggest(place.value, shapes));
  }

  /** A shape only stores its colour, so a misspelt one would otherwise show up far from here, at drawing. */
  #checkColor(color: unknown): void {
    if (typeof color !== 'string' || this.#goodColors.has(color)) return;
    parseColor('shape: color', color);
    this.#goodColors.add(color);
  }

  #count(place: Place, nodes: number): void {
    this.#nodes += nodes;
    if (this.#nodes > MAX_NODES) {
      place.fail(`takes the scene past the limit of ${MAX_NODES} nodes. Each use of a named field counts`);
    }
  }
}

function* readOperands(definition: Definition, place: Place): Generator<Place, Item[], Item> {
  const taken = operandsTaken(definition);
  if (taken === 'none') return [];
  if (taken === 'one') return [asField(place, yield place)];
  const places = place.items('a list of fields');
  if (taken === 'chain' && places.length < 2)
    place.fail(`must hold at least 2 fields, but holds ${places.length}`);
  const operands: Item[] = [];
  for (const operand of places)
    operands.push(taken === 'list' ? yield operand : asField(operand, yield operand));
  return operands;
}

function asField(place: Place, item: Item): Field {
  return item.type === 'field'
    ? item
    : place.fail('must be one field, but is instances. Put them in a list: { "type": "union", "of": […] }');
}
