import type { Bounds } from '@isofield/field';
import type { Caller } from '../graph/caller.ts';
import { construct, declareInput } from '../graph/calls.ts';
import { type Kind, OWN } from '../graph/catalogue.ts';
import { freeName, type Graph, lookUp, SCENE, type Sheet } from '../graph/graph.ts';
import { inputNodes, USE } from '../graph/interface.ts';
import { kindOf } from '../graph/kinds.ts';
import { componentsIn, wholeOf } from '../graph/sheets.ts';
import { inputsOf, upstream, wiresIn } from '../graph/wires.ts';
import { Arrow, Call, isIdentifier, Name, print, RESERVED } from './syntax.ts';

/** Calls nested deeper than this are easier to read as constants. */
const DEEPEST = 4;
const MOST_COUNTED = 500;

/** "My star 2" as `myStar2`. */
function toIdentifier(text: string): string {
  const [first = '', ...others] =
    text
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[A-Za-z0-9]+/g) ?? [];
  const joined =
    first.replace(/^./, (letter) => letter.toLowerCase()) +
    others.map((word) => word[0].toUpperCase() + word.slice(1)).join('');
  return isIdentifier(joined) ? joined : `part${joined}`;
}

type Constants = [Name, unknown][];

function constant(constants: Constants, wanted: string, value: unknown): Name {
  const name = new Name(toIdentifier(wanted));
  constants.push([name, value]);
  return name;
}

const reachedIn = (sheet: Sheet) => [...upstream(sheet, SCENE)];

/** Writes calls down, with a constant for each node that has a name or is used twice. */
class Transcript implements Caller {
  readonly imports = new Map<string, Map<string, Name>>();
  readonly constants: Constants = [];
  /** Those of components' inputs and constants. */
  readonly localNames: Name[][] = [];
  /** The names of own shapes, components and parameters, which all sheets share. */
  readonly #shared = new Map<string, Name>();
  /** Of the sheet that is being written. */
  #outputs = new Map<string, unknown>();
  #locals = this.constants;

  constructor(private readonly graph: Graph) {
    for (const name of componentsIn(
      graph.components,
      reachedIn(graph).map((id) => lookUp(graph.nodes, id)),
    ))
      this.#define(name, lookUp(graph.components, name));
    this.#outputs = new Map();
    this.#transcribe(graph, reachedIn(graph), this.constants);
  }

  #transcribe({ nodes }: Sheet, order: readonly string[], constants: Constants): void {
    const uses = order.flatMap((id) => inputsOf(lookUp(nodes, id)).map(({ from }) => from));
    const depths = new Map<string, number>();
    this.#locals = constants;
    for (const id of order.filter((own) => !this.#outputs.has(own))) {
      const node = lookUp(nodes, id);
      const kind = kindOf(this.graph, node);
      const output = construct(node, kind, this);
      const depth = 1 + Math.max(0, ...inputsOf(node).map(({ from }) => depths.get(from) ?? 0));
      const deserves =
        node.name || node.source || depth > DEEPEST || uses.indexOf(id) !== uses.lastIndexOf(id);
      const wanted = node.name ?? node.source?.type ?? kind.name;
      if (kind.family === 'param')
        this.#outputs.set(
          id,
          this.#share(`param:${wanted}`, wanted, () => output),
        );
      else if (output instanceof Call && id !== SCENE && deserves)
        this.#outputs.set(id, constant(constants, wanted, output));
      else {
        depths.set(id, depth);
        this.#outputs.set(id, output);
      }
    }
  }

  #define(name: string, sheet: Sheet): void {
    const inputs = inputNodes(sheet);
    this.#outputs = new Map();
    const defaults = new Set<string>();
    for (const [, { values }] of inputs)
      for (const from of wiresIn(values.default)) upstream(sheet, from, defaults);
    this.#transcribe(sheet, [...defaults], this.constants);
    const declared = inputs.map(([, node]) => [
      node.name,
      declareInput(node, kindOf(this.graph, node), this),
    ]);

    const placeholders = inputs.map(([id, node]) => {
      const placeholder = new Name(toIdentifier(node.name ?? ''));
      this.#outputs.set(id, placeholder);
      return [node.name, placeholder] as const;
    });
    const constants: Constants = [];
    this.#transcribe(sheet, reachedIn(sheet), constants);
    this.localNames.push([...placeholders.map(([, own]) => own), ...constants.map(([own]) => own)]);
    const body = new Arrow(Object.fromEntries(placeholders), constants, this.outputOf(SCENE));
    const { help } = lookUp(sheet.nodes, SCENE).values;
    const callee = this.exported('@isofield/scene', 'component');
    this.#share(USE + name, name, () =>
      this.call(callee, name, Object.fromEntries(declared), body, ...(help ? [{ help }] : [])),
    );
  }

  #share(key: string, wanted: string, make: () => unknown): Name {
    if (!this.#shared.has(key)) this.#shared.set(key, constant(this.constants, wanted, make()));
    return lookUp(this.#shared, key);
  }

  exported(module: string, name: string): Name {
    const names = this.imports.get(module) ?? new Map<string, Name>();
    this.imports.set(module, names.set(name, names.get(name) ?? new Name(name)));
    return lookUp(names, name);
  }

  ownShape({ name }: Kind): Name {
    const { kernel, ...options } = lookUp(this.graph.shapes, name).declaration;
    return this.#share(OWN + name, name, () =>
      this.call(this.exported('@isofield/field/custom', 'defineShape'), kernel, { name, ...options }),
    );
  }

  component({ id }: Kind): Name {
    return lookUp(this.#shared, id);
  }

  call(callee: unknown, ...args: unknown[]): Call {
    return new Call(callee as Name, args);
  }

  keep(name: string, result: unknown): unknown {
    return result instanceof Call ? constant(this.#locals, name, result) : result;
  }

  outputOf(id: string): unknown {
    return this.#outputs.get(id);
  }
}

function pictureModule(graph: Graph): string {
  const transcript = new Transcript(wholeOf(graph));
  const taken = new Set([...RESERVED, 'picture']);
  const claim = (name: Name, scope = taken) => {
    // Counting up from 2 for each of a long formula's parts would take their number squared.
    const wanted =
      scope.has(name.text) && scope.size > MOST_COUNTED ? `${name.text}_${scope.size}` : name.text;
    name.text = freeName(wanted, (text) => scope.has(text));
    scope.add(name.text);
    return name.text;
  };
  const imports = [...transcript.imports]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([module, names]) => {
      const parts = [...names.keys()].sort().map((name) => {
        const local = claim(lookUp(names, name));
        return local === name ? name : `${name} as ${local}`;
      });
      return `import { ${parts.join(', ')} } from '${module}';\n`;
    });
  for (const [name] of transcript.constants) claim(name);
  for (const names of transcript.localNames) {
    const scope = new Set(taken);
    for (const name of names) claim(name, scope);
  }
  const constants = transcript.constants.map(
    ([name, value]) => `${print(`const ${name.text} = `, value)};\n`,
  );
  const picture = `${print('export const picture = ', transcript.outputOf(SCENE))};\n`;
  return [imports.join(''), constants.join(''), picture].filter(Boolean).join('\n');
}

/** A module that builds the scene, and a page that draws it. */
export function toTypeScript(graph: Graph, bounds: Bounds): Record<string, string> {
  return {
    'picture.ts': pictureModule(graph),
    'main.ts': `import { mount } from '@isofield/renderer';
import { picture } from './picture';

const canvas = document.body.appendChild(document.createElement('canvas'));
canvas.style.cssText = 'position: fixed; inset: 0; width: 100%; height: 100%';
mount(canvas, picture, { bounds: [${bounds.join(', ')}] });
`,
    'index.html': `<!doctype html>
<meta charset="utf-8" />
<title>Isofield</title>
<link rel="icon" href="data:," />
<script type="module" src="./main.ts"></script>
`,
  };
}
