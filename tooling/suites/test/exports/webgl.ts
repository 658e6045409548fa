import { launchBrowser, openTab } from '@isofield/harness';

/** Runs in the page. */
function setUpPage() {
  globalThis.gl = document.createElement('canvas').getContext('webgl2');
  globalThis.compile = (source, stage) => {
    const shader = gl.createShader(gl[stage]);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(gl.getShaderInfoLog(shader));
    return shader;
  };
}

/** Runs in the page. A fragment shader's one input, whatever its name, gets UVs with v up. */
function drawInPage({ fragment, width, height, runs, flipsV, images, flipsImages, decodes }) {
  gl.getExtension('EXT_color_buffer_float');
  const varying = /^in (?:highp )?vec2 (\w+);/m.exec(fragment)?.[1] ?? 'unused';
  const vertex = `#version 300 es
    out vec2 ${varying};
    void main() {
      vec2 corner = 2.0 * vec2(gl_VertexID & 1, gl_VertexID >> 1);
      ${varying} = ${flipsV ? 'vec2(corner.x, 1.0 - corner.y)' : 'corner'};
      gl_Position = vec4(2.0 * corner - 1.0, 0.0, 1.0);
    }`;
  const program = gl.createProgram();
  gl.attachShader(program, compile(vertex, 'VERTEX_SHADER'));
  gl.attachShader(program, compile(fragment, 'FRAGMENT_SHADER'));
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(program));
  gl.useProgram(program);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA32F, width, height);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(
    gl.FRAMEBUFFER,
    gl.COLOR_ATTACHMENT0,
    gl.TEXTURE_2D,
    gl.getParameter(gl.TEXTURE_BINDING_2D),
    0,
  );
  gl.viewport(0, 0, width, height);
  const count = gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS);
  const all = Array.from({ length: count }, (_, index) => gl.getActiveUniform(program, index));
  const active = all.filter(({ type }) => type !== gl.SAMPLER_2D);
  gl.bindTexture(gl.TEXTURE_2D, null);
  for (const [unit, { name }] of all.filter(({ type }) => type === gl.SAMPLER_2D).entries()) {
    // A translator may join a texture's name with its sampler's.
    const found = Object.entries(images).find(([slot]) => name.includes(slot));
    if (!found) throw new Error(`No image for the sampler ${name}`);
    const { data, width, height } = found[1];
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, flipsImages);
    const [format, type, numbers] = decodes
      ? [gl.RGBA16F, gl.FLOAT, Float32Array]
      : [gl.RGBA8, gl.UNSIGNED_BYTE, Uint8Array];
    const decoded = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    // Each level is made from bytes, and then decoded.
    for (let level = 0, texels = data, across = width, down = height; ; level++) {
      const stored = numbers.from(texels, (byte, at) =>
        !decodes ? Math.round(byte) : at % 4 === 3 ? byte / 255 : decoded(byte),
      );
      gl.texImage2D(gl.TEXTURE_2D, level, format, across, down, 0, gl.RGBA, type, stored);
      if (across * down === 1) break;
      const [right, below] = [across > 1 ? 4 : 0, down > 1 ? 4 * across : 0];
      [across, down] = [Math.max(across / 2, 1), Math.max(down / 2, 1)];
      const larger = texels;
      texels = Array.from({ length: 4 * across * down }, (_, at) => {
        const first = 2 * (Math.floor(at / 4 / across) * below + ((at >> 2) % across) * right) + (at % 4);
        return (
          (larger[first] + larger[first + right] + larger[first + below] + larger[first + right + below]) / 4
        );
      });
    }
    gl.uniform1i(gl.getUniformLocation(program, name), unit);
  }
  const widths = { [gl.FLOAT]: 1, [gl.FLOAT_VEC2]: 2, [gl.FLOAT_VEC3]: 3, [gl.FLOAT_VEC4]: 4 };
  return runs.map((values) => {
    for (const { name, type } of active) {
      // A translator may gather uniforms into a struct.
      const value = values[name.replace(/^.*\.|\[0\]$/g, '')];
      if (!value) throw new Error(`No value for the uniform ${name}`);
      gl[`uniform${widths[type]}fv`](gl.getUniformLocation(program, name), value);
    }
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    const pixels = new Float32Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.FLOAT, pixels);
    return btoa(Array.from(new Uint8Array(pixels.buffer), (byte) => String.fromCharCode(byte)).join(''));
  });
}

/** The rows of an RGBA picture in the other order. */
export function flipRows(pixels, width) {
  const flipped = pixels.slice();
  for (let at = 0; at < pixels.length; at += 4 * width)
    flipped.set(pixels.subarray(at, at + 4 * width), pixels.length - at - 4 * width);
  return flipped;
}

/** WebGL 2 in Chromium. */
export async function openWebGL() {
  const browser = await launchBrowser();
  const { page } = await openTab(browser, 'about:blank');
  await page.evaluate(setUpPage);
  return {
    browser,
    /** Throws if any of them fails to compile. */
    compile: (sources, stage = 'FRAGMENT_SHADER') =>
      page.evaluate(
        ([sources, stage]) => sources.map((source) => compile(source, stage)).length,
        [sources, stage],
      ),
    /** Draws once for each of `runs`, which hold uniforms by name. Gives floats, with the top row first. `decodes` makes `images` linear. */
    async draw(
      fragment,
      { width, height },
      runs,
      { flipsV = false, images = {}, flipsImages = false, decodes = false } = {},
    ) {
      const lists = Object.fromEntries(
        Object.entries(images).map(([name, image]) => [name, { ...image, data: [...image.data] }]),
      );
      const pictures = await page.evaluate(drawInPage, {
        fragment,
        width,
        height,
        runs,
        flipsV,
        images: lists,
        flipsImages,
        decodes,
      });
      return pictures.map((text) =>
        flipRows(new Float32Array(Uint8Array.from(Buffer.from(text, 'base64')).buffer), width),
      );
    },
    close: () => browser.close(),
  };
}
