// Writes the interpreter of paint steps, from the kinds that `scene` declares.
import {
  LASTING,
  LAYER_REGISTERS,
  MEASURES,
  PASS_REGISTERS,
  type Register,
  readsRidges,
  STEP_KINDS,
  type StepName,
  type ViewValue,
} from '@isofield/scene/internal/paint';
import { STEP_NAMES, stepCode, stepWords } from '@isofield/scene/internal/program';

const VIEW: Record<ViewValue, string> = {
  pixel: 'frames[(*own).frame].step',
  distanceScale: 'view.distanceScale',
};

/** The steps that are written by hand in `steps.wgsl`, and the start of a call to each. */
const OWN_STEPS: Partial<Record<StepName, string>> = {
  place: 'placePaint((*own).p, frames[(*own).frame], ',
  image: 'imageColor(',
  blurred: 'blurredColor((*own).p, ',
  backdrop: 'backdropColor((*own).p, ',
};

const REGISTERS = 'kept: ptr<function, LayerRegisters>, own: ptr<function, PassRegisters>';

const typeOf = (width: number) => (width === 1 ? 'f32' : `vec${width}f`);
const isKept = (register: Register) => register in LAYER_REGISTERS;
const spell = (register: Register) => `(*${isKept(register) ? 'kept' : 'own'}).${register}`;

function struct(name: string, widths: Readonly<Record<string, number>>, more = ''): string {
  const members = Object.entries(widths).map(([member, width]) => `  ${member}: ${typeOf(width)},\n`);
  return `struct ${name} {\n${members.join('')}${more}}`;
}

/** The function that runs a step of one kind, which stands in `values` from `at` on. */
function stepFunction(name: StepName): string {
  const { kernel = '', reads = [], numbers = {}, view = [], writes, samples } = STEP_KINDS[name];
  let word = 0;
  const own = Object.values(numbers).map(
    (width) =>
      `${typeOf(width)}(${Array.from({ length: width }, () => `paintNumber(at + ${++word}u)`).join(', ')})`,
  );
  const operands = [...reads.map(spell), ...own, ...view.map((value) => VIEW[value])];
  const result = `${OWN_STEPS[name] ?? `${kernel}(`}${operands.join(', ')})`;
  const imports =
    name === 'blurred' || name === 'backdrop' ? `#import ${name}\n` : kernel && `#import ${kernel}\n`;
  return `${samples ? '#import textures\n' : ''}${imports}fn ${name}Step(${REGISTERS}, at: u32) {\n  ${spell(writes)} = ${result};\n}`;
}

/** So many kinds are tried under one test of their range of codes, which most lists skip. */
const KINDS_IN_A_RANGE = 6;

/** Tries each kind in order on the step at `at`, and moves past those that match. */
function tryInOrder(kinds: readonly StepName[]): string {
  const clause = (kind: StepName) =>
    `${STEP_KINDS[kind].repeats ? 'while' : 'if'} (code == ${stepCode(kind)}.0) { ${kind}Step(kept, own, at); at += ${stepWords(kind)}u; code = values[at]; }`;
  if (kinds.length <= KINDS_IN_A_RANGE) return kinds.map(clause).join('\n');
  const [range, rest] = [kinds.slice(0, KINDS_IN_A_RANGE), kinds.slice(KINDS_IN_A_RANGE)];
  return `if (code >= ${stepCode(range[0])}.0 && code < ${stepCode(rest[0])}.0) {\n${tryInOrder(range)}\n}\n${tryInOrder(rest)}`;
}

/**
 * The functions that run the list of steps at `start`. Most of a pass's lists take one turn of its loop, and a pop needs
 * none. A `switch` would take a turn for each step, and a software GPU runs all of its clauses in each.
 */
function interpreters(inPass: readonly StepName[], inPop: readonly StepName[]): string {
  return `fn runPassSteps(${REGISTERS}, start: u32) {
  var at = start;
  var before = NONE;
  for (var code = values[at]; code != 0.0 && at != before;) {
    before = at;
${tryInOrder(inPass)}
  }
}
fn runPopSteps(${REGISTERS}, start: u32) {
  var at = start;
  var code = values[at];
${tryInOrder(inPop)}
}`;
}

/** The registers, a function for each of these kinds of step and for the distance view, and their interpreters. */
export function interpreterModule(used: ReadonlySet<StepName>): string {
  const kinds = STEP_NAMES.filter((name) => used.has(name) || name === 'distance');
  return [
    '#import numbers',
    `const HAS_RIDGES = ${readsRidges(kinds.map((kind) => ({ kind })))};`,
    struct('LayerRegisters', LAYER_REGISTERS),
    struct('PassRegisters', { ...PASS_REGISTERS, ...MEASURES, p: 2 }, '  frame: u32,\n'),
    `fn cleared(kept: LayerRegisters) -> LayerRegisters {\n  var next: LayerRegisters;\n${LASTING.map((name) => `  next.${name} = kept.${name};\n`).join('')}  return next;\n}`,
    ...kinds.map(stepFunction),
    interpreters(
      kinds.filter((name) => !STEP_KINDS[name].pops),
      kinds.filter((name) => STEP_KINDS[name].pops),
    ),
  ].join('\n');
}
