import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { decodePNG, pixelAt, requestAdapter } from '@isofield/harness';
import { expect, test } from 'vitest';
import { openGpu } from '../src/drawing/gpu.ts';
import { CLEAR, DOT, openShell, RED } from './shell.ts';

const EXAMPLES = new URL('../../../examples/', import.meta.url);

/** The area that an image covers, in pixels. */
const ink = ({ data }) => data.reduce((sum, byte, at) => sum + (at % 4 === 3 ? byte / 255 : 0), 0);
const radiusOf = (image) => Math.sqrt(ink(image) / Math.PI);

test('a scene is fitted with a margin, and an endless layer does not count', async () => {
  const layers = [
    { type: 'halfPlane', normal: [0, -1], offset: -100 },
    { type: 'box', size: [200, 100], center: [500, -300], color: 'red' },
  ];
  const { run, image, made } = openShell({ 'wide.json': JSON.stringify({ version: 1, layers }) });
  const { status, stderr } = await run('render wide.json -o new/out.png --size 220');
  expect([status, made()]).toEqual([0, ['new', join('new', 'out.png')]]);
  expect(stderr).toContain('220 × 120');
  const picture = image('new/out.png');
  expect([pixelAt(picture, 9, 60), pixelAt(picture, 10, 60)]).toEqual([CLEAR, RED]);
  expect(ink(picture)).toBeCloseTo(20_000, -1);
});

test("a file's own shape is drawn, and fitted by its bounding radius", async () => {
  const body = [['return', ['subtract', ['hypot', 'x', 'y'], 100]]];
  const disc = {
    kernel: { functions: [{ name: 'disc', parameters: ['x', 'y'], body }] },
    boundingRadius: 100,
  };
  const file = { version: 1, shapes: { disc }, layers: [{ type: 'disc', center: [500, 0] }] };
  const { run, image } = openShell({ 'own.json': JSON.stringify(file) });
  expect((await run('render own.json -o out.png --size 110')).status).toBe(0);
  expect(radiusOf(image('out.png'))).toBeCloseTo(50, 1);
});

test('it reads and writes pipes, sets parameters, and never stretches the bounds', async () => {
  const line = 'render - -o - --size 80x40 --bounds -20,-20,20,20 --set radius=5 --set at=-30,10';
  const picture = decodePNG((await openShell().run(line, { input: `\uFEFF${DOT}` })).stdout);
  expect(pixelAt(picture, 10, 30)).toEqual(RED);
  expect(radiusOf(picture)).toBeCloseTo(5, 1);
});

test('the distance view is blue inside and grey outside', async () => {
  const { run, image } = openShell();
  await run('render dot.json -o out.png --size 40 --mode distance --set fade=0.5');
  const [inside, outside] = [pixelAt(image('out.png'), 20, 20), pixelAt(image('out.png'), 1, 1)];
  expect(inside[2]).toBeGreaterThan(inside[0] + 100);
  expect(outside).toEqual([outside[0], outside[0], outside[0], 255]);
});

test('frames run from end to end of a sweep, in one view that fits them all', async () => {
  const { run, image, made } = openShell();
  await run('render dot.json -o dot.png --size 44 --frames 3 --sweep radius');
  expect(made()).toEqual(['dot-0000.png', 'dot-0001.png', 'dot-0002.png']);
  for (const [index, radius] of [2, 11, 20].entries())
    expect(radiusOf(image(made()[index]))).toBeCloseTo(radius, 1);

  await run(
    'render dot.json -o 5%done/f%02d.png --size 40px --bounds -20,-20,20,20 --frames 2 --sweep at=-10,0:10,0',
  );
  expect(['f00.png', 'f01.png'].map((name) => pixelAt(image(`5%done/${name}`), 30, 20))).toEqual([
    CLEAR,
    RED,
  ]);
});

test('the GPU draws what the CPU does, and is not chosen if it is software', async () => {
  // This also points the environment at a driver, where the machine has no GPU.
  const { info } = await requestAdapter();
  const driver = process.env.VK_DRIVER_FILES;
  const env = driver ? { LD_LIBRARY_PATH: dirname(driver) } : {};
  const { run, image } = openShell();
  const results = await Promise.all(
    ['gpu', 'cpu', 'auto'].map((backend) =>
      run(`render dot.json -o ${backend}.png --size 48 --backend ${backend}`, { env }),
    ),
  );
  expect(results.map(({ status, stderr }) => [status, /on the (\w+)/.exec(stderr)?.[1]])).toEqual([
    [0, 'GPU'],
    [0, 'CPU'],
    [0, info.isFallbackAdapter ? 'CPU' : 'GPU'],
  ]);
  const onHardware = await openGpu({ allowSoftware: false }).then(({ close }) => close(), String);
  expect(onHardware).toBe(info.isFallbackAdapter ? 'Error: Dawn found only a software GPU' : undefined);
  const alphas = (name) => Array.from(image(name).data.filter((_, at) => at % 4 === 3));
  const onCpu = alphas('cpu.png');
  expect(Math.max(...alphas('gpu.png').map((alpha, at) => Math.abs(alpha - onCpu[at])))).toBeLessThanOrEqual(
    2,
  );
});

test('the time and colours are set and swept like any parameter', async () => {
  const input = JSON.stringify({
    version: 1,
    params: { tint: 'lime' },
    layers: [{ type: 'circle', radius: { multiply: [{ param: 'time' }, 4] }, color: { param: 'tint' } }],
  });
  const { run, image } = openShell({ 'grow.json': input });
  const [, , still, wrong] = await Promise.all([
    run('render grow.json -o f%d.png --size 8 --frames 2 --sweep time=0:1 --set tint=red'),
    run('render grow.json -o g%d.png --size 8 --frames 2 --set time=1 --sweep tint=blue:1,0,0,1'),
    run('probe dot.json 0 0 --set time=3'),
    run('probe grow.json 0 0 --set tint=bleu'),
  ]);
  const middles = ['f0', 'f1', 'g0', 'g1'].map((name) => pixelAt(image(`${name}.png`), 4, 4));
  expect(middles).toEqual([CLEAR, RED, [0, 0, 255, 255], RED]);
  expect(still.status).toBe(0);
  expect(wrong.stderr).toContain('--set tint=bleu: tint must be a CSS colour');
});

test('a named pipe is written to, not replaced', async () => {
  const { run, folder } = openShell();
  const pipe = join(folder, 'pipe');
  execFileSync('mkfifo', [pipe]);
  const [bytes] = await Promise.all([readFile(pipe), run('render dot.json -o pipe --size 8')]);
  expect([decodePNG(bytes).width, statSync(pipe).isFIFO()]).toEqual([8, true]);
});

test.each(readdirSync(EXAMPLES).filter((name) => name.endsWith('.json')))(
  'the example %s draws',
  async (name) => {
    const input = readFileSync(new URL(name, EXAMPLES), 'utf8');
    const { data } = decodePNG((await openShell().run('render - -o - --size 64', { input })).stdout);
    expect(new Set(new Uint32Array(data.buffer)).size).toBeGreaterThan(50);
  },
);
