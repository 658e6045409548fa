import { DeclaredParam, type Param } from '../params/param.ts';

/** The clock, in seconds. A stage runs it; anywhere else, set it like any parameter. Default 0. */
export const time: Param<number> = /* @__PURE__ */ new DeclaredParam('time', 0, -Infinity, Infinity);
