// HLSL goes through glslang and SPIRV-Cross, and then runs on WebGL 2. No Direct3D compiler and no engine takes part.
import { hlsl } from '@isofield/compiler/internal/shaders';
import { exportKernel, exportLibrary, exportShader, listKernels } from '@isofield/engines';
import { sdBox } from '@isofield/field/math';
import { afterAll, describe, expect, test } from 'vitest';
import { expectAgreement, languageTrials, libraryTrials } from '../test/exports/kernels.ts';
import { expectOutputs, expectPicture, toLinear, toSrgb, uniformValues } from '../test/exports/pictures.ts';
import { awkwardFeatures, showcase, VIEW } from '../test/exports/scenes.ts';
import { slotImages, textured } from '../test/exports/textured.ts';
import { openWebGL } from '../test/exports/webgl.ts';
import { folderWith, runTool } from './tools.ts';

const webgl = await openWebGL();
afterAll(() => webgl.close());

const { bounds } = VIEW;
const { drawing, params } = showcase;
const viewport = { ...VIEW, params };
const OUTPUTS = [0, 1, 2];

/** Some of what the engines have defined by the time that they include a file. */
const MACROS = `#define PI 3.14159265
#define TWO_PI 6.28318531
#define HALF_PI 1.57079633
#define real float
#define fixed half
#define fixed4 half4
`;
const UNITY_CG = `${MACROS}float4 _Time;\nfloat4 UnityObjectToClipPos(float4 position) { return position; }\n`;

const GLSLANG = ['glslangValidator', '-D', '-V', '--auto-map-bindings', '--auto-map-locations'];

/** The GLSL of `main.hlsl`, among other files. */
async function translate(files, entry = 'main', flags = ['-Od']) {
  const folder = folderWith(files);
  await runTool(folder, ...GLSLANG, ...flags, '-S', 'frag', '-e', entry, '-o', 'main.spv', 'main.hlsl');
  const options = ['--es', '--version', '300', '--glsl-emit-ubo-as-plain-uniforms'];
  return runTool(folder, 'spirv-cross', 'main.spv', ...options);
}

/** The Custom nodes that a Markdown file describes, each as the function that Unreal makes of it. */
function readNodes(markdown: string) {
  return markdown
    .split(/^## /m)
    .slice(1)
    .map((text) => {
      const pins = (kind) => [
        ...text.matchAll(new RegExp(`^- ${kind} \`(\\w+)\`: (?:CMOT )?Float (\\d)`, 'gm')),
      ];
      const type = (width) => (width === '1' ? 'float' : `float${width}`);
      const inputs = pins('Input').map(([, name, width]) => ({ name, type: type(width) }));
      const parameters = [
        ...inputs.map((input) => `${input.type} ${input.name}`),
        ...Array.from(
          text.matchAll(/^- Input `(\w+)`: Texture Object/gm),
          ([, name]) => `Texture2D ${name}, SamplerState ${name}Sampler`,
        ),
        ...pins('Additional Output').map(([, name]) => `inout float ${name}`),
      ];
      const [, body] = /```hlsl\n(.*?)```/s.exec(text);
      const head = `${type(/CMOT Float (\d)/.exec(text)[1])} Custom_${text.split('\n')[0]}(${parameters.join(', ')})`;
      return { inputs, include: /`\/Project\/(.*)`/.exec(text)[1], code: `${head} {\n${body}}\n` };
    });
}

const PIXEL_MAIN = 'float4 main(float4 position : SV_Position, float2 uv : TEXCOORD0) : SV_Target';

describe('a scene', () => {
  test('in HLSL gives its colour, mask and distance', async () => {
    const exported = exportShader(drawing, { target: 'hlsl', bounds });
    const fragment = await translate({ 'main.hlsl': exported.files['scene.hlsl'] });
    const runs = OUTPUTS.map((output) => ({ ...uniformValues(exported, params), uOutput: [output] }));
    expectOutputs(await webgl.draw(fragment, VIEW, runs, { flipsV: true }), drawing, viewport);
  });

  test.each(awkwardFeatures)('with $name matches in HLSL', async ({ drawing, params }) => {
    const exported = exportShader(drawing, { target: 'hlsl', bounds });
    const fragment = await translate({ 'main.hlsl': exported.files['scene.hlsl'] });
    const runs = [{ ...uniformValues(exported, params), uOutput: [0] }];
    expectPicture((await webgl.draw(fragment, VIEW, runs, { flipsV: true }))[0], drawing, {
      ...VIEW,
      params,
    });
  });

  test.each(['linear', 'gamma'])(
    "runs in Unity's .shader, through its Shader Graph function, in %s colour",
    async (space) => {
      const exported = exportShader(drawing, { target: 'unity', bounds });
      const [, program] = /CGPROGRAM(.*)ENDCG/s.exec(exported.files['scene.shader']);
      const main = `${space === 'gamma' ? '#define UNITY_COLORSPACE_GAMMA' : ''}${program}`;
      const files = { ...exported.files, 'UnityCG.cginc': UNITY_CG, 'main.hlsl': main };
      await runTool(folderWith(files), ...GLSLANG, '-S', 'vert', '-e', 'vert', 'main.hlsl');
      const values = uniformValues(exported, params, space === 'linear' ? toLinear : undefined);
      const runs = OUTPUTS.map((output) => ({ ...values, _Time: [0, params.time, 0, 0], _Output: [output] }));
      const [color, ...others] = await webgl.draw(await translate(files, 'frag'), VIEW, runs);
      expectOutputs([space === 'linear' ? toSrgb(color) : color, ...others], drawing, viewport);
    },
  );

  test("runs as Unreal's Custom node, beside the library and another scene", async () => {
    const exported = exportShader(drawing, { target: 'unreal', bounds });
    const others = {
      ...exportLibrary({ target: 'unreal' }).files,
      ...exportShader(drawing, { target: 'unreal', name: 'other' }).files,
    };
    const [{ inputs, include, code }] = readNodes(exported.files['scene-node.md']);
    const pins = inputs.slice(1);
    const main = `${MACROS}#include "isofield.ush"\n#include "other.ush"\n#include "${include}"\n${code}
      cbuffer Pins { ${pins.map(({ type, name }) => `${type} pin_${name};`).join(' ')} float shown; };
      ${PIXEL_MAIN} {
        float mask = 0.0, value = 0.0;
        float4 color = Custom_scene(uv, ${pins.map(({ name }) => `pin_${name}`)}, mask, value);
        return shown == 0.0 ? color : (float4)(shown == 1.0 ? mask : value);
      }`;
    const values = Object.entries(uniformValues(exported, params, toLinear)).map(([name, value]) => [
      `pin_${name}`,
      value,
    ]);
    const runs = OUTPUTS.map((output) => ({ ...Object.fromEntries(values), shown: [output] }));
    const fragment = await translate({ ...exported.files, ...others, 'main.hlsl': main });
    const [color, ...rest] = await webgl.draw(fragment, VIEW, runs, { flipsV: true });
    expectOutputs([toSrgb(color), ...rest], drawing, viewport);
  });
});

describe('textures', () => {
  const { drawing, params } = textured;
  const viewport = { ...VIEW, params };

  test('are read in HLSL', async () => {
    const exported = exportShader(drawing, { target: 'hlsl', bounds });
    const fragment = await translate({ 'main.hlsl': exported.files['scene.hlsl'] });
    const runs = [{ ...uniformValues(exported), uOutput: [0] }];
    const [pixels] = await webgl.draw(fragment, VIEW, runs, { flipsV: true, images: slotImages(exported) });
    expectPicture(pixels, drawing, viewport);
  });

  test('are flipped and decoded by Unity', async () => {
    const exported = exportShader(drawing, { target: 'unity', bounds });
    const [, main] = /CGPROGRAM(.*)ENDCG/s.exec(exported.files['scene.shader']);
    const fragment = await translate(
      { ...exported.files, 'UnityCG.cginc': UNITY_CG, 'main.hlsl': main },
      'frag',
    );
    const images = slotImages(exported);
    const sizes = Object.entries(images).map(([name, { width, height }]) => [
      `${name}_TexelSize`,
      [1 / width, 1 / height, width, height],
    ]);
    const runs = [
      { ...uniformValues(exported), ...Object.fromEntries(sizes), _Time: [0, 0, 0, 0], _Output: [0] },
    ];
    const [pixels] = await webgl.draw(fragment, VIEW, runs, { images, flipsImages: true, decodes: true });
    expectPicture(toSrgb(pixels), drawing, viewport);
  });

  test("are pins of Unreal's Custom node", async () => {
    const exported = exportShader(drawing, { target: 'unreal', bounds });
    const [{ include, code }] = readNodes(exported.files['scene-node.md']);
    const images = Object.fromEntries(
      Object.values(slotImages(exported)).map((image, at) => [`slot${at}`, image]),
    );
    const slots = Object.keys(images);
    const main = `${MACROS}#include "${include}"\n${code}
      ${slots.map((slot) => `Texture2D ${slot};`).join(' ')} SamplerState shared_sampler;
      ${PIXEL_MAIN} {
        float mask = 0.0, value = 0.0;
        return Custom_scene(uv, 16.0, ${slots.map((slot) => `${slot}, shared_sampler`)}, mask, value);
      }`;
    // SPIR-V can pass a texture to a function only once the optimizer has been through it.
    const fragment = await translate({ ...exported.files, 'main.hlsl': main }, 'main', []);
    const [pixels] = await webgl.draw(fragment, VIEW, [{}], { flipsV: true, images, decodes: true });
    expectPicture(toSrgb(pixels), drawing, viewport);
  });
});

describe('the kernels', () => {
  test('compile, each alone with what it calls', async () => {
    // Each one's own functions are renamed, so that one run of the compiler serves for all and none can use another's.
    const rename = (code, index) => {
      const own = [...code.matchAll(/^\w+ (\w+)\(/gm)].map(([, name]) => name);
      return code.replace(new RegExp(`\\b(${own.join('|')})\\(`, 'g'), `$1_${index}(`);
    };
    const check = (sources) => {
      const apart = sources.map(rename).join('');
      return translate({ 'main.hlsl': `${MACROS}${apart}${PIXEL_MAIN} { return uv.xyxy; }` });
    };
    await check(listKernels().map(({ name }) => exportKernel(name, { target: 'hlsl' })));
    const borrower = 'float borrower(float2 p) { return sdCircle(p, 1.0); }\n';
    await expect(check([exportKernel('sdCircle', { target: 'hlsl' }), borrower])).rejects.toThrow('sdCircle');
  });

  const unreal = exportLibrary({ target: 'unreal' }).files;
  const nodes = readNodes(unreal['isofield-nodes.md']).map(({ code }) => code);
  test.each([
    [
      'Shader Graph',
      exportLibrary({ target: 'unity' }).files['isofield.hlsl'],
      'SdBox_float(uv, float2(0.5, 0.25), value)',
    ],
    ['Unreal', unreal['isofield.ush'] + nodes.join(''), 'value = Custom_sdBox(uv, float2(0.5, 0.25))'],
  ])('compile as nodes for %s, and one of them runs', async (_, library, call) => {
    const main = `${MACROS}${library}${PIXEL_MAIN} { float value; ${call}; return (float4)value; }`;
    const [pixels] = await webgl.draw(await translate({ 'main.hlsl': main }), { width: 2, height: 1 }, [{}]);
    expect(pixels[0]).toBeCloseTo(sdBox(0.25, 0.5, 0.5, 0.25), 6);
    expect(pixels[4]).toBeCloseTo(sdBox(0.75, 0.5, 0.5, 0.25), 6);
  });

  test.each([
    ['where languages differ', languageTrials],
    ['throughout the library', libraryTrials],
  ])('agree in HLSL with TypeScript %s', async (_, trials) => {
    await expectAgreement(hlsl, await trials(), async ({ code, call, quads, count, floats }) => {
      const main = `float4 rows[${quads}];\n${code}${PIXEL_MAIN} { int row = int(position.x); return ${call}; }`;
      return (
        await webgl.draw(await translate({ 'main.hlsl': main }), { width: count, height: 1 }, [
          { rows: floats },
        ])
      )[0];
    });
  });
});
