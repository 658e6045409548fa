import { glsl } from '@isofield/compiler/internal/shaders';
import { capitalize } from '@isofield/shader/internal';
import { callWithUv, declareUniforms, uniformNamer } from './glsl.ts';
import type { Host, Named } from './target.ts';
import {
  declareArrays,
  describe,
  describeArray,
  heading,
  indent,
  joinParagraphs,
  nameAll,
  OUTPUTS,
  short,
} from './text.ts';
import { describeTexture, samplerInGlsl } from './textures.ts';

const VERTEX = `varying vec2 vUv;

void main() {
  vUv = uv;
  gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
}
`;

const template = (text: string) => `/* glsl */ \`\n${text.replace(/[`\\$]/g, '\\$&')}\``;

const classOf = ({ value }: Named) => (value.length > 1 ? [`Vector${value.length}`] : []);

function initial(input: Named): string {
  const numbers = input.value.map(short).join(', ');
  return input.kind === 'number' ? numbers : `new ${classOf(input)}(${numbers})`;
}

export const threeHost: Host = {
  dialect: glsl,
  write(scene) {
    const name = uniformNamer();
    const [uniforms, arrays] = [nameAll(scene.inputs, name), scene.nameArrays(name)];
    const textures = scene.nameTextures(name);
    const fragment = joinParagraphs(
      [...declareUniforms(uniforms), ...declareArrays(glsl, arrays), 'varying vec2 vUv;'],
      // Its loaders flip images.
      ...textures.map((texture) => samplerInGlsl(texture, 'last')),
      scene.code('toLinear'),
      [
        'void main() {',
        `  gl_FragColor = ${callWithUv(scene, uniforms)};`,
        '  if (uOutput == 0.0) {',
        `    gl_FragColor = ${scene.nameOf('toLinear')}(gl_FragColor);`,
        '    #include <colorspace_fragment>',
        '  }',
        '}',
      ],
    );
    const imports = [...new Set(['ShaderMaterial', ...uniforms.flatMap(classOf)])].sort();
    const text = joinParagraphs(
      [...heading(scene), `import { ${imports.join(', ')} } from 'three';`],
      `const vertexShader = ${template(VERTEX)};`,
      `const fragmentShader = ${template(fragment)};`,
      [
        "/** A material that paints the scene over a mesh's UVs. A colour among its uniforms is sRGB, and then alpha. */",
        `export function create${capitalize(scene.name)}Material() {`,
        '  return new ShaderMaterial({',
        '    vertexShader,',
        '    fragmentShader,',
        '    transparent: true,',
        '    uniforms: {',
        ...indent(
          uniforms.map((input) => `${input.name}: { value: ${initial(input)} }, // ${describe(input)}`),
          3,
        ),
        ...indent(
          arrays.map(
            (array) =>
              `${array.name}: { value: new Float32Array([${[...array.param.value].map(short).join(', ')}]) }, // ${describeArray(array)}`,
          ),
          3,
        ),
        ...indent(
          textures.map(
            (texture) =>
              `${texture.name}: { value: null }, // ${describeTexture(texture)} Leave its colorSpace unset.`,
          ),
          3,
        ),
        `      uOutput: { value: 0 }, // ${OUTPUTS}.`,
        '    },',
        '  });',
        '}',
      ],
    );
    return { files: { [`${scene.name}.js`]: text }, uniforms, arrays, textures };
  },
};
