// Exported shaders are run, and compared with `rasterize`. Those that need more than a browser are in ../engines.
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { glsl } from '@isofield/compiler/internal/shaders';
import { exportKernel, exportLibrary, exportShader, listKernels } from '@isofield/engines';
import { circle, param, polygon } from '@isofield/field';
import { openTab, serveStatic } from '@isofield/harness';
import { seededRandom } from '@isofield/harness/random';
import { scene } from '@isofield/scene';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { drawOnDawn } from './exports/dawn.ts';
import { expectAgreement, languageTrials, libraryTrials } from './exports/kernels.ts';
import { expectDistances, expectOutputs, expectPicture, uniformValues } from './exports/pictures.ts';
import { features, showcase, VIEW } from './exports/scenes.ts';
import { slotImages, speckles, textured } from './exports/textured.ts';
import { flipRows, openWebGL } from './exports/webgl.ts';
import { compile } from './kernels/compute.ts';

const webgl = await openWebGL();
afterAll(() => webgl.close());

const random = seededRandom(2);
const { bounds } = VIEW;
const { drawing, params } = showcase;
const viewport = { ...VIEW, params };
const mainFile = ({ files }) => Object.values(files)[0];
const HEAD = '#version 300 es\nprecision highp float;\nprecision highp int;\nout vec4 result;\n';

/** Draws the export "my badge" on a plane, once for each of `runs`. */
async function drawInThree(exported, runs, images = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'isofield-three-'));
  const build = dirname(createRequire(import.meta.url).resolve('three'));
  for (const name of ['three.module.js', 'three.core.js'])
    copyFileSync(join(build, name), join(folder, name));
  writeFileSync(join(folder, 'myBadge.js'), exported.files['myBadge.js']);
  writeFileSync(
    join(folder, 'index.html'),
    `<link rel="icon" href="data:,"><script type="importmap">{ "imports": { "three": "./three.module.js" } }</script>
      <script type="module">
        import * as three from 'three';
        import { createMyBadgeMaterial } from './myBadge.js';
        Object.assign(window, { three, material: createMyBadgeMaterial() });
      </script>`,
  );
  const server = await serveStatic(folder);
  onTestFinished(() => server.close().finally(() => rmSync(folder, { recursive: true })));
  const tab = await openTab(webgl.browser, server.url);

  const lists = Object.entries(images).map(([name, image]) => [name, { ...image, data: [...image.data] }]);
  const pictures = await tab.page.evaluate(
    ({ width, height, runs, lists }) => {
      for (const [name, image] of lists) {
        const canvas = new OffscreenCanvas(image.width, image.height);
        canvas
          .getContext('2d')
          .putImageData(new ImageData(Uint8ClampedArray.from(image.data), image.width), 0, 0);
        material.uniforms[name].value = new three.CanvasTexture(canvas);
      }
      const renderer = new three.WebGLRenderer({ alpha: true });
      renderer.setSize(width, height);
      const gl = renderer.getContext();
      return runs.map((values) => {
        for (const [name, value] of Object.entries(values)) {
          if (value.length === 1) material.uniforms[name].value = value[0];
          else material.uniforms[name].value.set(...value);
        }
        renderer.render(
          new three.Mesh(new three.PlaneGeometry(2, 2), material),
          new three.OrthographicCamera(-1, 1, 1, -1, -1, 1),
        );
        const bytes = new Uint8Array(4 * width * height);
        gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
        return [...bytes];
      });
    },
    { ...VIEW, runs, lists },
  );
  await tab.close();
  return pictures.map((bytes) =>
    flipRows(
      Float32Array.from(bytes, (byte, at) => byte / (at % 4 === 3 ? 255 : bytes[at | 3] || 1)),
      VIEW.width,
    ),
  );
}

describe('textures', () => {
  const { drawing, params } = textured;

  test('in WGSL may have any size and alpha', async () => {
    const exported = exportShader(drawing, { target: 'wgsl', bounds });
    const given = { ...params, level: speckles(45, 99, () => 255 * Math.sqrt(random())) };
    const images = Object.values(slotImages(exported, given));
    const [pixels] = await drawOnDawn(mainFile(exported), VIEW, [[16, 0]], [], images);
    expectPicture(pixels, drawing, { ...VIEW, params: given });
  });

  test('in GLSL have their top row first', async () => {
    const exported = exportShader(drawing, { target: 'glsl', bounds });
    const runs = [{ ...uniformValues(exported), uOutput: [0] }];
    const [pixels] = await webgl.draw(mainFile(exported), VIEW, runs, { images: slotImages(exported) });
    expectPicture(pixels, drawing, { ...VIEW, params });
  });

  test('on Shadertoy are flipped channels, and a small one can be built in', async () => {
    const exported = exportShader(drawing, {
      target: 'shadertoy',
      bounds,
      fixed: { texture: params.texture },
    });
    expect(exported.textures.map(({ name }) => name)).toEqual(['iChannel0', 'iChannel1']);
    const page = `${HEAD}uniform vec3 iResolution;\nuniform sampler2D iChannel0, iChannel1;\n${mainFile(exported)}\nvoid main() { mainImage(result, gl_FragCoord.xy); }`;
    const options = { images: slotImages(exported), flipsImages: true };
    const [pixels] = await webgl.draw(page, VIEW, [{ iResolution: [VIEW.width, VIEW.height, 1] }], options);
    expectPicture(pixels, scene(drawing.layers, { background: 'white' }), { ...VIEW, params });
  });

  test('in three.js are as its loaders make them', async () => {
    const exported = exportShader(drawing, { target: 'three', name: 'my badge', bounds });
    const [pixels] = await drawInThree(exported, [{}], slotImages(exported));
    expectPicture(pixels, drawing, { ...VIEW, params });
  });
});

describe('a scene', () => {
  test('in WGSL gives its colour, mask and distance', async () => {
    const exported = exportShader(drawing, { target: 'wgsl', bounds });
    const floats = Object.values(uniformValues(exported, params)).flat();
    const runs = [0, 1, 2].map((output) => [...floats, output]);
    expectOutputs(await drawOnDawn(mainFile(exported), VIEW, runs), drawing, viewport);
  });

  test('in GLSL gives its colour, mask and distance', async () => {
    const exported = exportShader(drawing, { target: 'glsl', bounds });
    const runs = [0, 1, 2].map((output) => ({ ...uniformValues(exported, params), uOutput: [output] }));
    expectOutputs(await webgl.draw(mainFile(exported), VIEW, runs), drawing, viewport);
  });

  test('on Shadertoy plays at its defaults, in the middle of a wider canvas', async () => {
    const code = mainFile(exportShader(drawing, { target: 'shadertoy', bounds: [-40, -35, 40, 45] }));
    const page = `${HEAD}uniform vec3 iResolution;\nuniform float iTime;\n${code}\nvoid main() { mainImage(result, gl_FragCoord.xy); }`;
    const [pixels] = await webgl.draw(page, VIEW, [
      { iResolution: [VIEW.width, VIEW.height, 1], iTime: [2] },
    ]);
    expectPicture(pixels, scene(drawing.layers, { background: 'white' }), { ...VIEW, params: { time: 2 } });
  });

  test('in three.js covers a plane, at its defaults and as its uniforms change', async () => {
    const exported = exportShader(drawing, { target: 'three', name: 'my badge', bounds });
    const [initial, changed] = await drawInThree(exported, [{}, uniformValues(exported, params)]);
    expectPicture(initial, drawing, VIEW);
    expectPicture(changed, drawing, viewport);
  });

  test.each(features)('with $name matches', async ({ drawing, params }) => {
    const exported = exportShader(drawing, { target: 'wgsl', bounds });
    const [pixels] = await drawOnDawn(
      mainFile(exported),
      VIEW,
      [[...Object.values(uniformValues(exported, params)).flat(), 0]],
      exported.arrays.map(({ param }) => params[param]),
    );
    expectPicture(pixels, drawing, { ...VIEW, params });
    await webgl.compile([mainFile(exportShader(drawing, { target: 'glsl', bounds }))]);
  });

  test('in GLSL reads packed parameters from arrays', async () => {
    const { drawing, params } = features.find(({ name }) => name === 'packed arrays');
    const exported = exportShader(drawing, { target: 'glsl', bounds });
    const arrays = Object.fromEntries(exported.arrays.map(({ name, param }) => [name, [...params[param]]]));
    expect(Object.keys(arrays).sort()).toEqual(['uCorners', 'uDrops', 'uInks', 'uRadii']);
    const [pixels] = await webgl.draw(mainFile(exported), VIEW, [{ ...arrays, uOutput: [0] }]);
    expectPicture(pixels, drawing, { ...VIEW, params });
  });

  test('gives the distance inside a moving polygon past its buried edges', async () => {
    const random = seededRandom(3);
    const names = [0, 1, 2, 3, 4, 5, 6].map((at) => `p${at}`);
    const field = polygon({ points: names.map((name, at) => param(name, [at, at * at])) });
    const exported = exportShader(field, { target: 'wgsl', bounds });
    const poses = Array.from({ length: 8 }, () =>
      Object.fromEntries(names.map((name) => [name, [110 * random() - 55, 70 * random() - 30]])),
    );
    const runs = poses.map((pose) => [...Object.values(uniformValues(exported, pose)).flat(), 2]);
    for (const [at, pixels] of (await drawOnDawn(mainFile(exported), VIEW, runs)).entries())
      expectDistances(pixels, field, { ...VIEW, params: poses[at] });
  });

  const radius = param('radius', 10);
  const square = [
    [-30, -25],
    [30, -25],
    [30, 30],
    [-30, 30],
  ];
  test.each([
    [
      'a star that crosses itself',
      [
        [0, -30],
        [24, 32],
        [-38, -12],
        [38, -12],
        [-24, 32],
      ],
    ],
    ['a square with a point on a side', [square[0], [-25, -25], ...square.slice(1)]],
    ['a moving square that ends where it starts', [...square.with(2, param('tip', [40, 35])), square[0]]],
  ])('rounds %s as the CPU does', async (_, points) => {
    const field = polygon({ points, cornerRadius: radius });
    const exported = exportShader(field, { target: 'wgsl', bounds });
    const floats = Object.values(uniformValues(exported)).flat();
    expectDistances((await drawOnDawn(mainFile(exported), VIEW, [[...floats, 2]]))[0], field, VIEW);
  });

  test('with a dot in the middle of a pixel gives it the ink of its area', async () => {
    const view = { width: 16, height: 16, bounds: [-8.5, -8.5, 7.5, 7.5] };
    const exported = exportShader(circle({ radius: 0.2 }), { target: 'wgsl', bounds: view.bounds });
    const [colors] = await drawOnDawn(mainFile(exported), view, [[0]]);
    expect(colors[4 * (8 * 16 + 8) + 3]).toBeCloseTo(Math.PI * 0.04, 1.5);
  });

  test('with all its parameters fixed has no uniforms, and matches', async () => {
    const defaults = Object.fromEntries([...drawing.params].map(([name, { value }]) => [name, value]));
    const exported = exportShader(drawing, { target: 'wgsl', bounds, fixed: { ...defaults, ...params } });
    expect(exported.uniforms).toEqual([]);
    expectPicture((await drawOnDawn(mainFile(exported), VIEW, [[0]]))[0], drawing, viewport);
  });
});

describe('the kernels', () => {
  test('compile as a library, and each alone with what it calls', async () => {
    const sources = (target) => [
      mainFile(exportLibrary({ target })),
      ...listKernels().map(({ name }) => exportKernel(name, { target })),
    ];
    for (const code of sources('wgsl')) await compile(code);
    await webgl.compile(sources('glsl').map((code) => `${HEAD}${code}\nvoid main() { result = vec4(0.0); }`));
  });

  test('compile in a vertex shader', async () => {
    const library = mainFile(exportLibrary({ target: 'glsl' }));
    const main = 'void main() { gl_Position = vec4(sdBox(vec2(1.0), vec2(2.0))); }';
    await webgl.compile(
      [`#version 300 es\n#define ISOFIELD_NO_DERIVATIVES\n${library}${main}`],
      'VERTEX_SHADER',
    );
  });

  test.each([
    ['where languages differ', languageTrials],
    ['throughout the library', libraryTrials],
  ])('agree in GLSL with TypeScript %s', async (_, trials) => {
    await expectAgreement(glsl, await trials(), async ({ code, call, quads, count, floats }) => {
      const main = `void main() { int row = int(gl_FragCoord.x); result = ${call}; }`;
      const fragment = `${HEAD}uniform vec4 rows[${quads}];\n${code}${main}`;
      return (await webgl.draw(fragment, { width: count, height: 1 }, [{ rows: floats }]))[0];
    });
  });
});
