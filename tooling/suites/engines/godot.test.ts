// Godot 4's shaders are run in Godot 3, which Debian has, and whose language is all but the same.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportKernel, exportLibrary, exportShader, listKernels } from '@isofield/engines';
import { expect, test } from 'vitest';
import { expectOutputs, expectPicture, uniformValues } from '../test/exports/pictures.ts';
import { awkwardFeatures, showcase, VIEW } from '../test/exports/scenes.ts';
import { slotImages, textured } from '../test/exports/textured.ts';
import { folderWith, runTool } from './tools.ts';

/** Godot 3.2 has no preprocessor, no unsigned literals and no global arrays, and has other hints. */
function forGodot3(code: string): string {
  const TABLE = /^const \w+ (\w+)\[\d+\] = \{[^}]*\};$/gm;
  const tables = [...code.matchAll(TABLE)];
  const withTables = (_, head, body) =>
    head + tables.flatMap(([text, name]) => (body.includes(`${name}[`) ? text : [])).join('') + body;
  return code
    .replace(/^#.*/gm, '')
    .replaceAll(' : hint_default_transparent, filter_linear_mipmap', '')
    .replaceAll('source_color', 'hint_color')
    .replace(/\b(\d+)u\b/g, (_, digits) => `uint(${Number(digits) | 0})`)
    .replace(TABLE, '')
    .replace(/^(\w+ \w+\([^)]*\) \{)(.*?^\})/gms, withTables);
}

/** Gives the names of the jobs that Godot refused, and a reader of the pictures of the others. */
async function runInGodot(jobs) {
  const folder = folderWith({
    'project.godot': 'config_version=4\n[display]\nwindow/size/width=64\nwindow/size/height=64\n',
    'draw.gd': readFileSync(new URL('draw.gd', import.meta.url), 'utf8'),
    'jobs.json': JSON.stringify({
      ...VIEW,
      jobs: jobs.map((job) => ({ ...job, code: forGodot3(job.code) })),
    }),
  });
  const godot = [
    'godot3-runner',
    '--path',
    '.',
    '--video-driver',
    'GLES3',
    '--audio-driver',
    'Dummy',
    '-s',
    'draw.gd',
  ];
  const log = await runTool(folder, 'env', `XDG_DATA_HOME=${folder}`, 'xvfb-run', '-a', ...godot);
  return {
    errors: log.match(/^.*SHADER ERROR.*\n.*/gm) ?? [],
    refused: jobs.map(({ name }) => name).filter((name) => !log.includes(`compiled ${name}\n`)),
    picture: (name, run) =>
      new Float32Array(Uint8Array.from(readFileSync(join(folder, `${name}-${run}.floats`))).buffer),
  };
}

function sceneJob(name, { drawing, params }, outputs) {
  const exported = exportShader(drawing, { target: 'godot', bounds: VIEW.bounds });
  // The test sets the clock, and reads the shader's own colour.
  const code = exported.files['scene.gdshader']
    .replace('canvas_item;', 'canvas_item;\nrender_mode blend_disabled;\nuniform float clock;')
    .replace(/\bTIME\b/, 'clock');
  const images = Object.entries(slotImages(exported, params)).map(([slot, image]) => [
    slot,
    { ...image, data: [...image.data] },
  ]);
  const values = {
    ...uniformValues(exported, params),
    ...Object.fromEntries(images),
    clock: [params.time ?? 0],
  };
  return { name, code, runs: outputs.map((output) => ({ ...values, output: [output] })) };
}

test('scenes give their colour, mask and distance', async () => {
  const jobs = [
    sceneJob('showcase', showcase, [0, 1, 2]),
    sceneJob('textured', textured, [0]),
    ...awkwardFeatures.map((one, at) => sceneJob(`feature${at}`, one, [0])),
  ];
  const { errors, refused, picture } = await runInGodot(jobs);
  expect([...refused, ...errors]).toEqual([]);
  const outputs = [0, 1, 2].map((run) => picture('showcase', run));
  expectOutputs(outputs, showcase.drawing, { ...VIEW, params: showcase.params });
  expectPicture(picture('textured', 0), textured.drawing, { ...VIEW, params: textured.params });
  for (const [at, { drawing, params }] of awkwardFeatures.entries())
    expectPicture(picture(`feature${at}`, 0), drawing, { ...VIEW, params });
});

test("the kernels compile after a user's uniforms, as a library and each alone with what it calls", async () => {
  const job = (name, text) => ({
    name,
    code: `shader_type canvas_item;\nuniform int output;\nuniform float radius;\n${text}`,
    runs: [],
  });
  const { refused } = await runInGodot([
    job('library', exportLibrary({ target: 'godot' }).files['isofield.gdshaderinc']),
    ...listKernels().map(({ name }) => job(name, exportKernel(name, { target: 'godot' }))),
    job('inGLSL', exportKernel('sdCircle', { target: 'glsl' })),
  ]);
  expect(refused).toEqual(['inGLSL']);
});
