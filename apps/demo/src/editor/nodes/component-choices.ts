// Components as the palette lists them: the drawing's own at once, and the library's and the kit's once they have loaded.

import type { Place } from '../graph/adding.ts';
import { build } from '../graph/build.ts';
import type { Kind } from '../graph/catalogue.ts';
import { adopt } from '../graph/components/adopting.ts';
import { type Graph, lookUp, SCENE } from '../graph/graph.ts';
import { USE } from '../graph/interface.ts';
import { kindOf } from '../graph/kinds.ts';
import { extractComponents } from '../graph/merge.ts';
import type { Outputs } from '../graph/outputs.ts';
import { wholeOf } from '../graph/sheets.ts';
import { edit, useEditor } from '../state/editor.ts';
import { complain } from '../state/notices.ts';
import { loadKit, loadLibrary, removeFromLibrary, type Stock } from '../state/stock.ts';
import { type Choice, pick } from '../state/workspace.ts';

export const COMPONENT_GROUPS = { own: 'Components', library: 'My library', kit: 'Kit' };

const built = new WeakMap<Graph, Outputs>();

function outputsOf(graph: Graph): Outputs {
  const outputs = built.get(graph) ?? build(graph);
  built.set(graph, outputs);
  return outputs;
}

function toChoice(kind: Kind, group: string, outputs: () => Outputs, run: () => unknown): Choice {
  const preview = () => lookUp(outputs().components, kind.name).outputs.get(SCENE);
  const { id, label, help, name } = kind;
  const common = {
    id: `${group}/${id}`,
    label,
    help,
    group,
    keywords: `${name} component`,
    look: 'component',
    run,
  };
  return kind.group === 'value' ? common : { ...common, preview };
}

export function ownComponents(suits: (kind: Kind) => boolean, place: Place): Choice[] {
  const { graph, outputs } = useEditor.getState();
  return Array.from(graph.components.keys(), (name) => kindOf(wholeOf(graph), { kind: USE + name }))
    .filter(suits)
    .map((kind) =>
      toChoice(
        kind,
        COMPONENT_GROUPS.own,
        () => outputs,
        () => edit((now) => place(now, { kind: kind.id })),
      ),
    );
}

function ofStock(
  stock: readonly Stock[],
  group: string,
  suits: (kind: Kind) => boolean,
  place: Place,
): Choice[] {
  return stock.flatMap(({ name, graph }) => {
    const kind = kindOf(graph, { kind: USE + name });
    const run = () =>
      edit((now) => {
        const adoption = adopt(now, extractComponents(graph, [name]));
        return place(adoption.graph, adoption.translate({ kind: kind.id, values: {} }));
      });
    return suits(kind) ? toChoice(kind, group, () => outputsOf(graph), run) : [];
  });
}

function removal(library: readonly Stock[]): Choice {
  const group = COMPONENT_GROUPS.library;
  const choices = library.map(({ name }) => ({
    id: name,
    label: name,
    group,
    look: 'component',
    run: () => removeFromLibrary(name),
  }));
  const label = 'Remove from my library';
  return { id: 'unshelve', label: `${label}…`, group, look: 'reset', run: () => pick(label, choices) };
}

export async function stockComponents(suits: (kind: Kind) => boolean, place: Place): Promise<Choice[]> {
  const orNone = (title: string) => (error: unknown) => {
    complain(title, error);
    return [];
  };
  const [library, kit] = await Promise.all([
    loadLibrary().catch(orNone('Your library did not load')),
    loadKit().catch(orNone('The kit did not load')),
  ]);
  const shelved = ofStock(library, COMPONENT_GROUPS.library, suits, place);
  return [
    ...shelved,
    ...(shelved.length > 0 ? [removal(library)] : []),
    ...ofStock(kit, COMPONENT_GROUPS.kit, suits, place),
  ];
}
