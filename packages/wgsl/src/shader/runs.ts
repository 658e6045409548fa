import type { BlendDefinition, Node } from '@isofield/field/internal';

/** Fewer items than this are written out, so a small field needs no storage buffer. */
const SHORTEST_RUN = 32;

/** A deeper item stays outside the loop, which keeps loops within WGSL's limit on nested blocks. */
const DEEPEST_IN_RUN = 12;

/** A blend's items in folding order, with each long stretch that one loop can cover gathered into a list. */
export function findRuns(blend: Node): (Node | Node[])[] {
  const { support, family } = blend.definition as BlendDefinition;
  const ignoresRepeats = support === 0 && (family === 'union' || family === 'intersect');
  const [first, ...rest] = ignoresRepeats ? new Set(blend.list) : blend.list;
  if (!first) return [];
  // The first item starts the fold.
  const steps: (Node | Node[])[] = [first];
  let run: Node[] = [];
  const endRun = () => {
    steps.push(...(run.length >= SHORTEST_RUN ? [run] : run));
    run = [];
  };
  for (const item of rest) {
    if (item.type === 'instances' || item.depth > DEEPEST_IN_RUN) {
      endRun();
      steps.push(item);
    } else {
      run.push(item);
    }
  }
  endRun();
  return steps;
}
