import type { Bounds } from '@isofield/field';
import { type Caller, construct } from '../graph/calls.ts';
import { freeName, type Graph, lookUp, SCENE } from '../graph/graph.ts';
import { type Kind, kindOf } from '../graph/kinds.ts';
import { inputsOf, upstream } from '../graph/wires.ts';
import { Call, isIdentifier, Name, print, RESERVED } from './syntax.ts';

/** Calls nested deeper than this are easier to read as constants. */
const DEEPEST = 4;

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

/** Writes calls down, with a constant for each node that has a name or is used twice. */
class Transcript implements Caller {
  readonly imports = new Map<string, Map<string, Name>>();
  readonly constants: [Name, unknown][] = [];
  readonly #outputs = new Map<string, unknown>();
  readonly #shapes = new Map<string, Name>();

  constructor(private readonly graph: Graph) {
    const order = [...upstream(graph, SCENE)];
    const uses = order.flatMap((id) => inputsOf(lookUp(graph.nodes, id)).map(({ from }) => from));
    const depths = new Map<string, number>();
    for (const id of order) {
      const node = lookUp(graph.nodes, id);
      const kind = kindOf(graph, node);
      const output = construct(node, kind, this);
      const depth = 1 + Math.max(0, ...inputsOf(node).map(({ from }) => depths.get(from) ?? 0));
      const deserves =
        node.name || node.source || depth > DEEPEST || uses.indexOf(id) !== uses.lastIndexOf(id);
      const isConstant = output instanceof Call && id !== SCENE && deserves;
      if (!isConstant) depths.set(id, depth);
      this.#outputs.set(
        id,
        isConstant ? this.#constant(node.name ?? node.source?.type ?? kind.name, output) : output,
      );
    }
  }

  #constant(wanted: string, value: unknown): Name {
    const name = new Name(toIdentifier(wanted));
    this.constants.push([name, value]);
    return name;
  }

  exported(module: string, name: string): Name {
    const names = this.imports.get(module) ?? new Map<string, Name>();
    this.imports.set(module, names.set(name, names.get(name) ?? new Name(name)));
    return lookUp(names, name);
  }

  ownShape({ name }: Kind): Name {
    if (!this.#shapes.has(name)) {
      const { kernel, ...options } = lookUp(this.graph.shapes, name).declaration;
      const call = this.call(this.exported('@isofield/field/custom', 'defineShape'), kernel, {
        name,
        ...options,
      });
      this.#shapes.set(name, this.#constant(name, call));
    }
    return lookUp(this.#shapes, name);
  }

  call(callee: unknown, ...args: unknown[]): Call {
    return new Call(callee as Name, args);
  }

  outputOf(id: string): unknown {
    return this.#outputs.get(id);
  }
}

function pictureModule(graph: Graph): string {
  const transcript = new Transcript(graph);
  const taken = new Set([...RESERVED, 'picture']);
  const claim = (name: Name) => {
    name.text = freeName(name.text, (text) => taken.has(text));
    taken.add(name.text);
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
