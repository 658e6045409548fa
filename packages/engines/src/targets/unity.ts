import { hlsl } from '@isofield/compiler/internal/shaders';
import { capitalize, Output, toLabel } from '@isofield/shader/internal';
import { namer } from '../names.ts';
import { graphInclude, pinsOf } from './graph.ts';
import type { Host, Named, NamedTexture, Printed } from './target.ts';
import {
  comment,
  declareArrays,
  describe,
  heading,
  indent,
  joinParagraphs,
  nameWithClock,
  rangeOf,
  short,
  typeOf,
} from './text.ts';
import { textureInUnity } from './textures.ts';

/** What Unity declares or sets by itself, and what its compilers take for keywords. */
const TAKEN = `_Output _Time _SinTime _CosTime _MainTex _WorldSpaceCameraPos _WorldSpaceLightPos0 _ProjectionParams
  _ScreenParams _ZBufferParams _LightColor0 _LightPositionRange _LightProjectionParams _LightShadowData _LightSplitsNear
  _LightSplitsFar _Object2World _World2Object _ClipRect _Flip _RendererColor _Alignas _Alignof _Atomic _Bool _Complex
  _Generic _Imaginary _Noreturn _Pragma`;

/** ShaderLab's numbers have no exponent. */
const decimal = (value: number) =>
  short(value).toLocaleString('en-US', { useGrouping: false, maximumFractionDigits: 20 });

function property(input: Named): string {
  const range = rangeOf(input);
  const type = {
    number: range ? `Range(${range.map(decimal).join(', ')})` : 'Float',
    point: 'Vector',
    color: 'Color',
  };
  const numbers = [...input.value, 0, 0].slice(0, 4).map(decimal);
  const value = input.kind === 'number' ? numbers[0] : `(${numbers.join(', ')})`;
  return `${input.name} ("${toLabel(input.param.name)}", ${type[input.kind]}) = ${value}`;
}

const textureProperty = ({ name, param }: NamedTexture) =>
  `[NoScaleOffset] ${name} ("${toLabel(param ?? 'Image')}", 2D) = "black" {}`;

function shaderLab(
  scene: Printed,
  functionName: string,
  all: readonly Named[],
  uniforms: readonly Named[],
  textures: readonly NamedTexture[],
): string {
  const declarations = uniforms.map((input) => `${typeOf(hlsl, input)} ${input.name};`);
  return `${heading(scene, `An unlit, transparent shader. Keep ${scene.name}.hlsl beside it.`).join('\n')}
Shader "Isofield/${capitalize(scene.name)}" {
  Properties {
${indent([...uniforms.map(property), ...textures.map(textureProperty), `[Enum(Color, ${Output.color}, Mask, ${Output.mask}, Distance, ${Output.distance})] _Output ("Output", Float) = 0`], 2).join('\n')}
  }
  SubShader {
    Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "PreviewType" = "Plane" }
    Blend SrcAlpha OneMinusSrcAlpha, One OneMinusSrcAlpha
    ZWrite Off
    Cull Off
    Pass {
      CGPROGRAM
      #pragma target 3.5
      #pragma vertex vert
      #pragma fragment frag
      #include "UnityCG.cginc"
      #include "${scene.name}.hlsl"

${indent([...declarations, 'float _Output;'], 3).join('\n')}

      struct Varyings {
        float4 position : SV_POSITION;
        float2 uv : TEXCOORD0;
      };

      Varyings vert(float4 position : POSITION, float2 uv : TEXCOORD0) {
        Varyings varyings;
        varyings.position = UnityObjectToClipPos(position);
        varyings.uv = uv;
        return varyings;
      }

      float4 frag(Varyings varyings) : SV_Target {
        float4 color;
        float mask, value;
        ${functionName}(${['varyings.uv', ...all.map(({ name }) => name)].join(', ')}, color, mask, value);
        float grey = _Output == ${Output.mask}.0 ? mask : value;
        return _Output == ${Output.color}.0 ? color : float4(grey, grey, grey, 1.0);
      }
      ENDCG
    }
  }
}
`;
}

export const unityHost: Host = {
  dialect: hlsl,
  isIncluded: true,
  write(scene) {
    const node = capitalize(scene.name);
    const functionName = `${node}_float`;
    const pins = pinsOf(scene);
    const usage = comment(
      `In Shader Graph, add a Custom Function node of type File, with the name ${node}, this source and Single precision.`,
      'Its inputs, in this order:',
      '  UV (Vector 2)',
      ...pins.map(
        (pin) =>
          `  ${pin.name} (${pin.kind === 'number' ? 'Float' : `Vector ${pin.value.length}`}): ${describe(pin)}`,
      ),
      'Its outputs: Color (Vector 4, with straight alpha), Mask (Float) and Distance (Float).',
    );
    const name = namer(
      (stem) => `_${capitalize(stem)}`,
      () => true,
      TAKEN.split(/\s+/),
    );
    const { all, uniforms } = nameWithClock(scene.inputs, name, '_Time.y');
    const arrays = scene.nameArrays(name);
    const textures = scene.nameTextures(name);
    const graph = {
      functionName,
      uv: 'float2(UV.x, 1.0 - UV.y)',
      gammaMacro: 'UNITY_COLORSPACE_GAMMA',
      textures,
      readTexture: textureInUnity,
    };
    const files = {
      [`${scene.name}.shader`]: shaderLab(scene, functionName, all, uniforms, textures),
      [`${scene.name}.hlsl`]: joinParagraphs(
        [...heading(scene), ...usage],
        graphInclude(scene, pins, graph, declareArrays(hlsl, arrays)),
      ),
    };
    return { files, uniforms, arrays, textures };
  },
};
