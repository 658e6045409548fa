import { hasWord, toIdentifier } from '../syntax.ts';

const KEYWORDS = `alias break case const const_assert continue continuing default diagnostic discard else enable false fn
  for if let loop override requires return struct switch true var while`;

const RESERVED = `NULL Self abstract active alignas alignof as asm asm_fragment async attribute auto await become
  binding_array cast catch class co_await co_return co_yield coherent column_major common compile compile_fragment
  concept const_cast consteval constexpr constinit crate debugger decltype delete demote demote_to_helper do
  dynamic_cast enum explicit export extends extern external fallthrough filter final finally friend from fxgroup get
  goto groupshared highp impl implements import inline instanceof interface layout lowp macro macro_rules match mediump
  meta mod module move mut mutable namespace new nil noexcept noinline nointerpolation non_coherent noncoherent
  noperspective null nullptr of operator package packoffset partition pass patch pixelfragment precise precision
  premerge priv protected pub public readonly ref regardless register reinterpret_cast require resource restrict self
  set shared sizeof smooth snorm static static_assert static_cast std subroutine super target template this
  thread_local throw trait try type typedef typeid typename typeof union unless unorm unsafe unsized use using varying
  virtual volatile wgsl where with writeonly yield`;

/** The built-ins that emitted code may use. */
const EMITTED = `abs acos array asin atan atan2 bitcast bool ceil clamp cos dot exp f32 floor fract i32 length log log2
  max min mix pow select sign sin smoothstep sqrt tan trunc u32 vec2f vec3f vec4f`;

const OTHER_BUILT_INS = `acosh all any arrayLength asinh atanh atomic cosh countLeadingZeros countOneBits
  countTrailingZeros cross degrees determinant distance exp2 extractBits f16 faceForward firstLeadingBit
  firstTrailingBit fma frexp function insertBits inverseSqrt ldexp modf normalize private ptr quantizeToF16 radians read
  read_write reflect refract reverseBits round sampler sampler_comparison saturate sinh step storage storageBarrier tanh
  transpose uniform workgroup workgroupBarrier workgroupUniformLoad write`;

const BUILT_IN_FAMILIES =
  /^(vec[234][fhiu]?|mat[234]x[234][fh]?|(dpd[xy]|fwidth)(Coarse|Fine)?|(un)?pack[24]x\w+|dot4[IU]8Packed|texture_\w+|texture(Barrier|Dimensions|Gather\w*|Load|Num\w+|Sample\w*|Store)|atomic(Add|And|CompareExchangeWeak|Exchange|Load|Max|Min|Or|Store|Sub|Xor)|subgroup[A-Z]\w+|quad(Broadcast|Swap\w+))$/;

/** Whether a local may have this name. It may hide a built-in that emitted code never uses, such as `distance`. */
export function isFreeLocalName(name: string): boolean {
  return ![KEYWORDS, RESERVED, EMITTED].some((list) => hasWord(list, name));
}

/** Whether a name can be declared at the top of a WGSL module without hiding a built-in from the rest of it. */
export function isFreeWGSLName(name: string): boolean {
  return (
    name === toIdentifier(name) &&
    isFreeLocalName(name) &&
    !hasWord(OTHER_BUILT_INS, name) &&
    !BUILT_IN_FAMILIES.test(name)
  );
}
