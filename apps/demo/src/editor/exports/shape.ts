// What of a drawing is cut, raised or baked.
import { redistance } from '@isofield/contour';
import { type Bounds, bounds as boundsOf } from '@isofield/field';
import { inkOf } from '@isofield/path';
import { footprint, type Layer, layer, parseScene, type Scene, scene } from '@isofield/scene';
import { toText } from '../files/write.ts';
import { timeFor } from '../graph/build.ts';
import { type Graph, isWire, lookUp, SCENE, type Value, withNode } from '../graph/graph.ts';
import type { Job } from './job.ts';

/** The drawing's own layers as they are, and those that came from SVG files as their ink. */
export function shapeOf({ graph, picture, bounds, params }: Job): Scene {
  const wires = lookUp(graph.nodes, SCENE).values.layers as readonly Value[];
  const isArtwork = (wire: Value) => isWire(wire) && lookUp(graph.nodes, wire.wire).isArtwork === true;
  if (!wires.some(isArtwork)) return picture;
  const [own, artwork] = [false, true].map((wanted) =>
    layersOf(
      graph,
      wires.filter((wire) => isArtwork(wire) === wanted),
    ),
  );

  // They may have been edited since. Paint that has come to follow a parameter counts as ink.
  const tolerance = (bounds[2] - bounds[0]) / 40_000;
  const settled = artwork.map((one) => {
    const field = footprint(one);
    const { fill, opacity, blendMode } = one.params.size > field.params.size ? ({} as Partial<Layer>) : one;
    return layer(redistance(field, { tolerance, params: timeFor(field, Number(params.time)) }), {
      fill,
      opacity,
      blendMode,
    });
  });
  return scene([inkOf({ scene: scene(settled), viewBox: bounds }).field, ...own]);
}

function layersOf(graph: Graph, wires: readonly Value[]): readonly Layer[] {
  return parseScene(toText(withNode(graph, SCENE, { values: { layers: wires } }))).layers;
}

/** The bounds to cut a shape off at, if it has no end. */
export function cutOff(shape: Scene, { bounds, params }: Job): { bounds?: Bounds } {
  const field = footprint(shape);
  return boundsOf(field, { params: timeFor(field, Number(params.time)) }).every(Number.isFinite)
    ? {}
    : { bounds };
}
