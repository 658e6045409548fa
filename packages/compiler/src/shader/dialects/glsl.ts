import type { Dialect } from '../dialect.ts';
import { cFamily } from './c-family.ts';

// With the words of later versions and of desktop GLSL, where the same code runs.
const WORDS = `active atomic_uint attribute bitCount bitfieldExtract bitfieldInsert bitfieldReverse buffer cast coherent
  common equal external filter findLSB findMSB fixed flat floatBitsToInt floatBitsToUint fract greaterThan
  greaterThanEqual highp imulExtended input intBitsToFloat invariant inverse inversesqrt layout lessThan lessThanEqual
  lowp matrixCompMult mediump mix mod noinline not notEqual outerProduct output packed partition patch precision readonly
  resource restrict roundEven smooth subroutine superp uaddCarry uintBitsToFloat umulExtended usubBorrow varying writeonly`;

function declare(): Dialect {
  const base = cFamily({
    vector: (size) => (size <= 4 ? `vec${size}` : `float[${size}]`),
    renamed: {
      atan2: 'atan',
      remainderOfPositives: 'mod',
      bits: 'floatBitsToUint',
      changeAcross: 'dFdx',
      changeDown: 'dFdy',
    },
    words: WORDS,
    families:
      /^([biudhf]?vec[234]|d?mat[234](x[234])?|[iu]?(sampler|image)([123]D|Cube|Buffer|External)[a-zA-Z]*|texture([123]D|Cube|Size|Proj|Lod|Grad|Offset|Gather|Query)[a-zA-Z]*|texelFetch(Offset)?|(dFd[xy]|fwidth)(Coarse|Fine)?|(un)?pack(Half|Snorm|Unorm)(2x16|4x8))$/,
  });
  return {
    ...base,
    table: (name, type, length) => [
      `const ${base.parameter(name, type)}[${length}] = ${base.type(type)}[](`,
      ');',
    ],
  };
}

export const glsl = /* @__PURE__ */ declare();
