// Every kernel that an argument may call, by name, so that an exported shader can call it too.
export {
  fnAbs,
  fnAdd,
  fnDivide,
  fnExp,
  fnLog,
  fnMod,
  fnMultiply,
  fnNegate,
  fnPow,
  fnSign,
  fnSqrt,
  fnSubtract,
} from '../animate/functions/arithmetic.ts';
export {
  fnCeil,
  fnClamp,
  fnFloor,
  fnFract,
  fnMax,
  fnMin,
  fnRound,
  fnSmoothstep,
  fnStep,
} from '../animate/functions/limits.ts';
export { fnColorShare, fnMix } from '../animate/functions/mixing.ts';
export { fnLength } from '../animate/functions/points.ts';
export { fnLoop, fnOscillate, fnPingPong, fnProgress } from '../animate/functions/timing.ts';
export { fnAtan2, fnCos, fnSin, fnTan } from '../animate/functions/trigonometry.ts';
export { windowAt } from '../domain/repeat-cell.ts';
export { polarAngle } from '../domain/repeat-polar.ts';
export {
  copiesNeeded,
  windowCenter,
  windowColumn,
  windowLimit,
  windowPhase,
  windowRow,
} from '../domain/repeat-window.ts';
export * from '../math.ts';
export { firstCell, nearestCell, perPixel, perPixelAlong } from '../spatial/kernels.ts';
export { paletteChannel } from '../spatial/library/kernels/palette.ts';
