<!-- A canvas that has a stage only while it is on screen, so a page can hold any number of them. -->
<script setup lang="ts">
import type { Bounds, Params } from '@isofield/field';
import type { MountOptions, Stage } from '@isofield/renderer';
import type { Drawing } from '@isofield/scene';
import { useElementVisibility } from '@vueuse/core';
import { useData } from 'vitepress';
import { computed, ref, shallowRef, watch, watchEffect } from 'vue';

const props = defineProps<{
  /** Called again whenever the theme, or any reactive value that it reads, changes. */
  draw: (isDark: boolean) => Drawing;
  bounds: Bounds;
  label: string;
  params?: Params;
  playing?: boolean;
  backend?: MountOptions['backend'];
}>();

const { isDark } = useData();
const canvas = ref<HTMLCanvasElement>();
const isNear = useElementVisibility(canvas, { rootMargin: '100px' });
const drawing = computed(() => props.draw(isDark.value));
const stage = shallowRef<Stage>();
const failure = ref('');

function onError(error: unknown): void {
  failure.value = `This figure can't be drawn here. ${error}`;
  console.error(error);
}

watch(isNear, async (_now, _before, onCleanup) => {
  stage.value = undefined;
  failure.value = '';
  if (!isNear.value || !canvas.value) return;
  const lifetime = new AbortController();
  onCleanup(() => lifetime.abort());
  const { signal } = lifetime;
  try {
    const { mount } = await import('@isofield/renderer');
    const { bounds, backend } = props;
    stage.value = await mount(canvas.value, drawing.value, {
      bounds,
      backend,
      paused: true,
      signal,
      onError,
    });
  } catch (error) {
    if (!signal.aborted) onError(error);
  }
});
watchEffect(() => stage.value?.setScene(drawing.value).catch(onError));
watchEffect(() => stage.value?.set({ ...props.params }));
watchEffect(() => (props.playing ? stage.value?.play() : stage.value?.pause()));
</script>

<template>
  <div class="live" :style="{ aspectRatio: (bounds[2] - bounds[0]) / (bounds[3] - bounds[1]) }">
    <canvas ref="canvas" role="img" :aria-label="label" :data-backend="stage?.backend" />
    <slot />
    <p v-if="failure" role="alert">{{ failure }}</p>
  </div>
</template>

<style scoped>
.live {
  position: relative;
}

canvas,
p {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.live p {
  margin: 0;
  padding: 16px;
  overflow: auto;
  font-size: 14px;
}
</style>
