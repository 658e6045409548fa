// How each kind of node calls the packages. The picture on screen and the exported code both come from this.
import { toUint8Array } from 'js-base64';
import { type Caller, nothing } from './caller.ts';
import type { Kind, Module } from './catalogue.ts';
import { callFormula, callFunction } from './formula/call.ts';
import { type GraphNode, isList, isRecord, isWire, type Value, type Values } from './graph.ts';
import { PLACERS } from './interface.ts';
import { isScaledUse } from './kinds.ts';
import { asWritten } from './slots.ts';

type Options = Record<string, unknown>;

const TEXEL_TYPES = { uint8: Uint8Array, uint16: Uint16Array, float32: Float32Array };

const decoded = new WeakMap<Values, unknown>();

/** An image, or a grid's texels under the name of their type, from the base64 that a file has them in. */
function decode(value: Values): unknown {
  if (!decoded.has(value)) {
    const [key, Texels] = Object.entries(TEXEL_TYPES).find(([type]) => type in value) ?? ['data'];
    const bytes = Uint8Array.from(toUint8Array(String(value[key])));
    decoded.set(value, Texels ? new Texels(bytes.buffer) : { ...value, data: bytes });
  }
  return decoded.get(value);
}

/** A node's values as the packages take them. */
export function toOptions({ values }: GraphNode, { slots }: Kind, caller: Caller): Options {
  const convert = (value: Value): unknown => {
    if (isWire(value)) return caller.outputOf(value.wire);
    if (isList(value)) return value.map(convert);
    return isRecord(value) && isList(value.each) ? Float32Array.from(value.each, Number) : value;
  };
  const entries = Object.entries(slots).flatMap(([name, slot]) => {
    const { holds } = slot;
    const value = asWritten(slot, values[name]);
    if (value === undefined) return [];
    return [
      [
        name,
        (holds === 'image' || holds === 'data') && isRecord(value) && !value.each && !value.wire
          ? decode(value)
          : convert(value),
      ],
    ];
  });
  return Object.fromEntries(entries);
}

const unlessEmpty = (options: Options) => (Object.keys(options).length > 0 ? [options] : []);

function callField(kind: Kind, { of, with: others, ...options }: Options, caller: Caller): unknown {
  const { takes, argument } = kind.field ?? {};
  const callee = caller.exported(kind.module ?? '@isofield/field', kind.name);
  const { [argument ?? '']: own, ...rest } = options;
  const tail = argument ? [own, ...unlessEmpty(rest)] : unlessEmpty(rest);
  if (takes === 'none') return caller.call(callee, ...tail);
  const first = of ?? nothing(caller);
  if (takes !== 'chain') return caller.call(callee, first, ...tail);
  const operands: unknown[] = Array.isArray(others) && others.length > 0 ? others : [nothing(caller)];
  return operands.reduce((sum, next) => caller.call(callee, sum, next, ...tail), first);
}

function callUse(kind: Kind, options: Options, caller: Caller): unknown {
  const use = (inputs: Options) => caller.call(caller.component(kind), ...unlessEmpty(inputs));
  if (!isScaledUse(kind, options)) return use(options);
  const isPlacing = (name: string) => PLACERS.some(({ option }) => option === name);
  const [placement, inputs] = [true, false].map((wanted) =>
    Object.fromEntries(Object.entries(options).filter(([name]) => isPlacing(name) === wanted)),
  );
  if (kind.gives === 'layer')
    return caller.call(caller.exported('@isofield/scene', 'group'), [use(inputs)], placement);
  return PLACERS.filter(({ option }) => option in placement).reduce(
    (field, placer) =>
      caller.call(caller.exported('@isofield/field', placer.kind), field, placement[placer.option]),
    use(inputs),
  );
}

/** An input as `component` takes it. */
export function declareInput(node: GraphNode, kind: Kind, caller: Caller): unknown {
  const { default: value = nothing(caller), ...more } = toOptions(node, kind, caller);
  return Object.keys(more).length > 0 ? { default: value, ...more } : value;
}

/** What a component's body returns. Several fields are united, and a drawing is one layer or a list. */
function callOutput({ name }: Kind, { layers, value }: Options, caller: Caller): unknown {
  if (!Array.isArray(layers)) return value;
  if (name === 'layer') return layers;
  return layers.length === 1 ? layers[0] : caller.call(caller.exported('@isofield/field', 'union'), layers);
}

/** What a node comes to. For an input, that is its default. */
export function construct(node: GraphNode, kind: Kind, caller: Caller): unknown {
  const options = toOptions(node, kind, caller);
  const call = (module: Module, name: string, ...args: unknown[]) =>
    caller.call(caller.exported(module, name), ...args);
  const shape = () => (kind.own ? caller.ownShape(kind) : caller.exported('@isofield/field', kind.name));
  switch (kind.family) {
    case 'field':
      return kind.group === 'shape' && !kind.field?.argument
        ? caller.call(shape(), options)
        : callField(kind, options, caller);
    case 'instances':
      return call('@isofield/field', 'instances', shape(), options);
    case 'function':
      return callFunction(kind, options, caller);
    case 'formula':
      return node.formula && callFormula(node.formula, options, caller);
    case 'param': {
      const { default: value, unit: _unit, step: _step, ...range } = options;
      if (kind.gives === 'texture')
        return call('@isofield/scene', 'texture', node.name, ...(value ? [value] : []));
      return call('@isofield/field', 'param', node.name, value, ...unlessEmpty(range));
    }
    case 'time':
      return caller.exported('@isofield/field/animate', 'time');
    case 'fill':
      return { type: kind.name, ...options };
    case 'effect':
      return options;
    case 'layer': {
      const { field, ...paint } = options;
      return call('@isofield/scene', 'layer', field ?? nothing(caller), ...unlessEmpty(paint));
    }
    case 'group': {
      const { of, ...rest } = options;
      return call('@isofield/scene', 'group', of, ...unlessEmpty(rest));
    }
    case 'use':
      return callUse(kind, options, caller);
    case 'input':
      return options.default ?? nothing(caller);
    case 'output':
      return callOutput(kind, options, caller);
    case 'scene': {
      const { layers, ...rest } = options;
      return call('@isofield/scene', 'scene', layers, ...unlessEmpty(rest));
    }
  }
}
