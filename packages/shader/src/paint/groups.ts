// Writes layers and groups from the bottom up. Each is a function that takes the picture below it, so the pictures that
// wait for a group are plain variables.
import { operate } from '@isofield/field/internal/graph';
import type { Body } from '@isofield/field/internal/tree';
import { boundUseOf } from '@isofield/scene/internal/components';
import { GroupNode, type Member } from '@isofield/scene/internal/drawings';
import { groupPaintOf, transformsOf } from '@isofield/scene/internal/paint';
import type { Block } from '../code/shader.ts';
import { PAINT } from '../code/uses.ts';
import { fixedValue, minus, op, type Scalars, zeros } from '../code/values.ts';
import { enterTransform, matrixOf, unmap } from '../fields/placement.ts';
import { capitalize, toLabel, toStem } from '../names.ts';
import type { StandaloneShader } from '../standalone/binding.ts';
import type { Site } from './coverage.ts';
import { clearRegisters, layerFunction, writePaint } from './layers.ts';
import { foldRun, gatherRuns, isRun, type Run } from './uses.ts';

/** Paints some layers over a picture. Their numbers start with `prefix`. */
export function writeMembers(
  block: Block,
  members: readonly Member[],
  picture: Scalars,
  { point, pixel }: Site,
  prefix = '',
): Scalars {
  const shader = block.shader as StandaloneShader;
  let count = 0;
  return gatherRuns(shader, members).reduce((below, step) => {
    const number = `${prefix}${count + 1}`;
    count += isRun(step) ? step.length : 1;
    if (isRun(step)) return writeRun(block, step, below, { point, pixel });
    const name = shader.once(step, 'paint', () =>
      step instanceof GroupNode ? groupFunction(shader, step, number) : layerFunction(shader, step, number),
    );
    return block.call('picture', name, below, point, pixel);
  }, picture);
}

function writeRun(block: Block, run: Run, picture: Scalars, site: Site): Scalars {
  return foldRun(block, run, ['picture', picture], (inner, { stem, call, enter, turn }, below) => {
    const write = (body: Member, own: Block, ...[under, point, pixel]: Scalars[]) =>
      body instanceof GroupNode && !boundUseOf(body)
        ? writePlacedGroup(own, body, under, { point, pixel }, `${stem}_`)
        : writeMembers(own, [body], under, { point, pixel }, `${stem}_`);
    const steps = [site.pixel.slice(0, 2), site.pixel.slice(2)].flatMap(turn);
    return inner.define('picture', call(inner, PAINT, write, below, enter(site.point), steps));
  });
}

function groupFunction(shader: StandaloneShader, group: GroupNode, number: string): string {
  const { id } = group;
  const doc = `Paints group ${number}${id ? `, "${toLabel(id)}",` : ''} over what is below it.`;
  const name = id ? capitalize(toStem(id, 'group')) : number;
  return shader.define(`group${name}`, doc, { below: 4, p: 2, pixel: 4 }, (block, below, point, pixel) =>
    writePlacedGroup(block, group, below, { point, pixel }, `${number}_`),
  );
}

/** Paints a group at a site in its parent's coordinates. It may return early, so it must be a whole function. */
function writePlacedGroup(
  block: Block,
  group: GroupNode,
  below: Scalars,
  site: Site,
  prefix: string,
): Scalars {
  const own = transformsOf(group).reduce((outer, node) => enter(block, node, outer, below), site);
  return writeGroup(block, group, below, own, prefix);
}

/** Paints a group at a site in its own coordinates. */
function writeGroup(block: Block, group: GroupNode, below: Scalars, site: Site, prefix: string): Scalars {
  const { children, options } = group;
  const paint = groupPaintOf(group);
  if (paint.blur && fixedValue(block.read(paint.blur.numbers[0])) !== 0) {
    const name = group.id === undefined ? prefix.slice(0, -1) : JSON.stringify(group.id);
    throw new TypeError(
      `exportShader: group ${name} has a blur, as an SVG file's filters do. That reads many pixels, which one shader can't. Leave it out, or use a layer's feather or shadow option in its place`,
    );
  }
  const painted = writeMembers(block, children, paint.isIsolated ? zeros(4) : below, site, prefix);
  if (paint.pop.length === 0) return painted;
  const registers = clearRegisters(below);
  if (options.mask) {
    registers.ink = writeMembers(block, [options.mask], zeros(4), site, `${prefix}mask`);
    writePaint(block, { passes: [], pop: paint.maskPop }, registers, site);
  }
  registers.ink = paint.isIsolated ? painted : minus(painted, below);
  // Any other pass is only for the tiled renderers to fill their slots in.
  const passes = paint.passes.filter(({ purpose }) => purpose === 'clip');
  writePaint(block, { ...paint, passes }, registers, site);
  return registers.picture;
}

/** A site as seen from inside a transform. One that squashes the plane flat leaves the picture `below` as it is. */
function enter(block: Block, node: Body, { point, pixel }: Site, below: Scalars): Site {
  const [a, b, c, d] = matrixOf(block.shader, node);
  if (!(node.definition.type === 'transform' && node.definition.isRigid)) {
    const area = block.read(operate('subtract', operate('multiply', a, d), operate('multiply', b, c)));
    if (!fixedValue(area)) block.when(op('equal', area, 0), (flat) => flat.leave(below));
  }
  const steps = [pixel.slice(0, 2), pixel.slice(2)].flatMap((step) => unmap(block, node, step).point);
  return { point: enterTransform(block, node, point).point, pixel: steps };
}
