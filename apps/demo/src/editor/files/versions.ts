// A file has the lowest versions that can hold it, so that the first release opens all that it could have drawn.
import type { Kind } from '../graph/catalogue.ts';
import { appliedIn, piecesOf } from '../graph/formula/body.ts';
import { type Graph, type GraphNode, listIn } from '../graph/graph.ts';
import { kindOf } from '../graph/kinds.ts';
import { allNodes } from '../graph/sheets.ts';

/** The blend modes that version 1 has. */
const FIRST_BLEND_MODES: readonly unknown[] = [undefined, 'normal', 'add', 'multiply', 'screen'];

const LATER_KINDS = /^(group|function:log|param:texture|effect:backdrop|columns\w+|tongue|pipe)$/;

const isLater = ({ id, module }: Kind) => module === '@isofield/field/spatial' || LATER_KINDS.test(id);

function fitsVersion1(graph: Graph, node: GraphNode): boolean {
  const kind = kindOf(graph, node);
  const { slots } = kind;
  const hasList = Object.keys(slots).some((name) => slots[name].most && listIn(node.values[name]).length > 1);
  const called = node.formula ? piecesOf(node.formula).flatMap((json) => appliedIn(json)?.kind ?? []) : [];
  return ![kind, ...called].some(isLater) && !hasList && FIRST_BLEND_MODES.includes(node.values.blendMode);
}

export const versionOfScene = (graph: Graph) =>
  graph.components.size === 0 && [...graph.nodes.values()].every((node) => fitsVersion1(graph, node)) ? 1 : 2;

/** The first editor would lose a formula's text. */
export const versionOfExtras = (graph: Graph) => (allNodes(graph).some((node) => node.formula) ? 2 : 1);
