import { reject, show } from '../tree/errors.ts';
import type { Param, ParamNode, Params, ParamValue } from './param.ts';

/** Throws unless each of `params` has a declared name and a value of the declared kind. `time` may always be given. */
export function checkParams(declared: ReadonlyMap<string, Param>, params: Params | undefined): void {
  if (params === undefined) return;
  if (typeof params !== 'object' || !params) reject('params', 'an object of values by name', params);
  for (const name in params) {
    const param = declared.get(name);
    if (!param) {
      if (name === 'time') continue;
      const known = [...declared.keys()].slice(0, 20).join(', ') || 'none';
      throw new TypeError(`Unknown parameter ${show(name)}. Declared: ${known}`);
    }
    if (params[name] !== undefined) (param as ParamNode).check(params[name]);
  }
}

/** A parameter's present value, before clamping. */
export function paramValue<Value extends ParamValue>(param: Param<Value>, params: Params | undefined): Value {
  // Own properties only: a parameter may be called "constructor".
  const value = params && Object.hasOwn(params, param.name) ? params[param.name] : undefined;
  return value === undefined ? param.value : (value as Value);
}
