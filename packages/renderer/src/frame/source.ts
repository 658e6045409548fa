import type { Viewport } from '@isofield/scene';
import type { SceneNode } from '@isofield/scene/internal/drawings';
import { Program } from '@isofield/scene/internal/program';
import type { Compiling, Pipelines } from '../shaders/pipelines.ts';

/** What a painter draws: a scene, its shaders, and its flat program. */
export interface Source {
  readonly scene: SceneNode;
  readonly pipelines: Pipelines;
  program: Program;
}

/** Throws if the scene can't be drawn. */
export const programOf = (
  scene: SceneNode,
  { kernels, codes }: Compiling | Pipelines,
  params?: Viewport['params'],
): Program => new Program(scene, params, kernels, codes);

/** Writes a scene's program while its shaders compile. */
export async function loadSource(scene: SceneNode, compiling: Compiling): Promise<Source> {
  const writing = Promise.resolve().then(() => programOf(scene, compiling));
  const [program, pipelines] = await Promise.all([writing, compiling.ready]);
  return { scene, pipelines, program };
}
