import { mount, type Stage } from '@isofield/renderer';
import type { Scene } from '@isofield/scene';
import { distanceLegend, distanceView } from '../../views/distance.ts';
import { keepLast, type OpenDisplay, type Shot } from './display.ts';

/** The views that are scenes, on a stage: on the GPU if there is one. */
export const openPainted: OpenDisplay = ({ canvas, signal, ...host }, first) => {
  const distanceScenes = keepLast<Scene>();
  const valueUpdates = keepLast<void>();
  let shot = first;
  let stage: Stage | undefined;
  let wanted: Scene | undefined;
  let work: Promise<unknown> = Promise.resolve();
  let isMounting = false;
  let hasFailed = false;

  function onError(error: unknown): void {
    hasFailed = true;
    host.onError(error);
  }

  function sceneOf({ scene, settings }: Shot): Scene {
    if (settings.mode === 'color') return scene;
    const { spacing, inside, outside } = settings.style;
    return distanceScenes([scene, spacing, inside, outside], () =>
      distanceView(scene, { spacing, inside, outside }),
    );
  }

  function report(): void {
    // A stage that refuses a change goes on drawing what it had.
    if (hasFailed) return;
    const { settings, visible } = shot;
    host.onFrame({
      legend: settings.mode === 'distance' ? distanceLegend(settings.style, visible) : undefined,
    });
  }

  async function update(): Promise<void> {
    if (!stage) {
      isMounting = true;
      wanted = sceneOf(shot);
      stage = await mount(canvas, wanted, { paused: true, signal, onError, onFrame: report }).finally(() => {
        isMounting = false;
      });
    }
    const { params, view } = shot;
    const scene = sceneOf(shot);
    const changing = scene === wanted ? undefined : stage.setScene(scene);
    wanted = scene;
    // If it is refused, the next shot asks again, and so fails again.
    changing?.catch((error) => {
      if (wanted === scene) wanted = undefined;
      onError(error);
    });
    stage.setView(view);
    // A stage keeps its values, so one that is no longer given has to be put back.
    const values = [...scene.params].map(([name, { value }]) => [
      name,
      Object.hasOwn(params, name) ? params[name] : value,
    ]);
    valueUpdates([scene, params], () => stage?.set(Object.fromEntries(values)));
  }

  return {
    show(next) {
      shot = next;
      hasFailed = false;
      if (!isMounting) work = update().catch(onError);
    },
    async drawn() {
      await work;
      await stage?.drawn().catch(() => {});
    },
  };
};
