import { copyParamValue, type Param, type Params, type ParamValue } from './param.ts';
import type { ParamSet } from './param-set.ts';
import { isTextureSource, type TextureSource } from './texture-source.ts';
import { paramValue } from './values.ts';

/** No number follows an image, so textures are left out. */
type Value = Exclude<ParamValue, TextureSource>;

/** Remembers the values of some parameters, to tell when they change, even inside the same object or array. */
export class Snapshot {
  readonly #declared: readonly Param<Value>[];
  readonly #values: Record<string, Value> = Object.create(null);
  /** What was last remembered, in a copy that only the snapshot changes. Undefined for the defaults. */
  params: Params | undefined;

  constructor(set: ParamSet) {
    this.#declared = [...set.byName.values()].filter(
      ({ value }) => !isTextureSource(value),
    ) as Param<Value>[];
  }

  /** `params` need not have been checked. */
  matches(params: Params | undefined): boolean {
    if (!params || !this.params) return params === this.params;
    for (let index = 0; index < this.#declared.length; index++) {
      const param = this.#declared[index];
      if (!isSame(this.#values[param.name], paramValue(param, params))) return false;
    }
    return true;
  }

  remember(params: Params | undefined): void {
    this.params = params && this.#values;
    for (let index = 0; params && index < this.#declared.length; index++) {
      const { name } = this.#declared[index];
      const value = paramValue(this.#declared[index], params);
      const kept = this.#values[name];
      if (typeof value === 'object' && typeof kept === 'object' && kept.length === value.length) {
        for (let at = 0; at < value.length; at++) (kept as Float32Array)[at] = value[at];
      } else this.#values[name] = copyParamValue(value);
    }
  }
}

function isSame(kept: Value, value: Value): boolean {
  if (typeof kept !== 'object' || typeof value !== 'object' || !value) return kept === value;
  if (kept.constructor !== value.constructor || kept.length !== value.length) return false;
  for (let index = 0; index < kept.length; index++) if (kept[index] !== value[index]) return false;
  return true;
}

/** Wraps a function of some parameters, so that it runs again only when one of them has changed. */
export function memoize<Result extends object>(
  set: ParamSet,
  compute: (params: Params | undefined) => Result,
): (params: Params | undefined) => Result {
  const snapshot = new Snapshot(set);
  let result: Result | undefined;
  return (params) => {
    if (result && (set.size === 0 || snapshot.matches(params))) return result;
    result = compute(params);
    snapshot.remember(params);
    return result;
  };
}
