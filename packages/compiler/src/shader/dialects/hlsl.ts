import type { Dialect } from '../dialect.ts';
import { call } from '../syntax.ts';
import { cFamily } from './c-family.ts';

// The last line has the macros of Unity and Unreal that are not in capitals.
const WORDS = `abort and asdouble asfloat asint asuint atan2 auto catch cbuffer char clip column_major compile const_cast
  countbits delete dst dword dynamic_cast errorf explicit export f16tof32 f32tof16 firstbithigh firstbitlow fmod frac friend
  fxgroup globallycoherent groupshared indices isfinite lerp line lineadj linear lit log10 mad matrix mul mutable new
  nointerpolation noise operator or packoffset pass payload pixelfragment pixelshader point primitives printf private
  protected rcp register reinterpret_cast reversebits row_major rsqrt sampler_state select signed sincos snorm stateblock
  stateblock_state static_cast string tbuffer technique technique10 technique11 throw triangle triangleadj try typename
  unorm vector vertexfragment vertexshader vertices virtual
  Material MaterialFloat Parameters Primitive ResolvedView View`;

function declare(): Dialect {
  const base = cFamily({
    // A function can't return an array. Only derivatives are longer than four, and they come in threes.
    vector: (size) => (size <= 4 ? `float${size}` : `float${size / 3}x3`),
    renamed: {
      mix: 'lerp',
      fract: 'frac',
      remainderOfPositives: 'fmod',
      bits: 'asuint',
      changeAcross: 'ddx',
      changeDown: 'ddy',
    },
    words: WORDS,
    families:
      /^((bool|u?int|half|float|double|dword|fixed|real|min1[026](float|u?int))([1-4](x[1-4])?)?|(u?int|float)\d+_t[1-4]?|dd[xy](_coarse|_fine)?|(tex|sampler|texture)([123]D|CUBE)[a-z]*|(RW)?(Texture([123]D|Cube)[a-zA-Z]*|(Structured|ByteAddress)?Buffer)|Sampler(Comparison)?State)$/,
  });
  return {
    ...base,
    // Its `sign` gives an integer, which would make a division whole.
    builtIn: (name, operands) =>
      name === 'sign' ? call('float', [call(name, operands)]) : base.builtIn(name, operands),
    splat: (size, scalar) =>
      /^[\d.-]+$/.test(scalar.text)
        ? call(base.type(size), Array(size).fill(scalar))
        : call(`(${base.type(size)})`, [scalar]),
    element: (name, index) => `${name}[${Math.floor(index / 3)}][${index % 3}]`,
    // Without `static`, a global is a uniform.
    table: (name, type, length) => [`static ${base.table(name, type, length)[0]}`, '};'],
  };
}

export const hlsl = /* @__PURE__ */ declare();
