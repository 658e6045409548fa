import type { Params, ParamValue } from '@isofield/field';
import { copyParamValue } from '@isofield/field/internal/options';
import type { Scene } from '@isofield/scene';
import { checkParamValues, checkSceneLimits } from '@isofield/scene/internal/drawings';
import { sourceKind, withBytesCopied } from '@isofield/scene/internal/textures';

type Declared = Scene['params'];

interface Entry {
  value: Params[string];
  /** Checking a large array takes time, so it is done once for each declaration and not on every frame. */
  checkedFor: Declared;
}

/** The parameter values set on a stage, which outlive any one scene. */
export class Values {
  #values = new Map<string, Entry>();

  /** Throws, changing nothing, unless all the values suit their declarations and keep the scene within its limits. */
  set(scene: Scene, params: Params, time: number): void {
    const declared = scene.params;
    checkParamValues(declared, params);
    for (const name in params) {
      if (sourceKind(params[name]) !== 'gpu') continue;
      throw new TypeError(
        `set: texture "${name}" is a GPUTexture, but a stage has a device of its own. Draw on yours with createRenderer`,
      );
    }
    checkSceneLimits('set', scene, () => ({ ...this.for(declared), ...params, time }));
    for (const [name, given] of Object.entries(params)) {
      const value = Array.isArray(given) ? copyParamValue(given as ParamValue) : withBytesCopied(given);
      this.#values.set(name, { value, checkedFor: declared });
    }
  }

  /** The values that suit these declarations. */
  for(declared: Declared): Params {
    const suitable = [...this.#values].filter(([name, entry]) => suits(declared, name, entry));
    return Object.fromEntries(suitable.map(([name, { value }]) => [name, value]));
  }

  /** Forgets the values that none of the scenes can use. */
  keepFor(...scenes: Scene[]): void {
    for (const [name, entry] of this.#values) {
      if (!scenes.some((scene) => suits(scene.params, name, entry))) this.#values.delete(name);
    }
  }
}

function suits(declared: Declared, name: string, entry: Entry): boolean {
  if (!declared.has(name)) return false;
  if (entry.checkedFor.get(name) === declared.get(name)) return true;
  try {
    checkParamValues(declared, { [name]: entry.value });
  } catch {
    // The name now stands for another kind of value: a point where it was a number, say.
    return false;
  }
  entry.checkedFor = declared;
  return true;
}
