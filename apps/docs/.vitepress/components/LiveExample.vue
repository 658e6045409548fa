<!-- One of the repository's examples on a canvas, with a slider for each parameter that has a range. -->
<script setup>
// biome-ignore-all lint/correctness/noUnusedVariables: the template uses them
import { computed, onMounted, onUnmounted, ref, shallowRef } from 'vue';

const FILES = import.meta.glob('../../../../examples/*.json', { query: '?raw', import: 'default' });

const props = defineProps({ name: String, label: String });
const canvas = ref();
const stage = shallowRef();
const params = shallowRef(new Map());
const playing = ref(false);
const failure = ref('');
const lifetime = new AbortController();
const sliders = computed(() => [...params.value.values()].filter(({ min, max }) => max - min < Infinity));

function onError(error) {
  if (!lifetime.signal.aborted) failure.value = `This example can't be drawn here. ${error.message}`;
}

async function start() {
  const [{ mount }, { parseScene }, text] = await Promise.all([
    import('@isofield/renderer'),
    import('@isofield/scene'),
    FILES[`../../../../examples/${props.name}.json`](),
  ]);
  const picture = parseScene(text);
  const paused = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const options = { bounds: [-200, -150, 200, 150], paused, signal: lifetime.signal, onError };
  stage.value = await mount(canvas.value, picture, options);
  params.value = picture.params;
  playing.value = stage.value.playing;
}

function toggle() {
  if (playing.value) stage.value.pause();
  else stage.value.play();
  playing.value = stage.value.playing;
}

onMounted(() => start().catch(onError));
onUnmounted(() => lifetime.abort());
</script>

<template>
  <figure>
    <canvas ref="canvas" role="img" :aria-label="label" />
    <div class="controls">
      <p v-if="failure" role="alert">{{ failure }}</p>
      <button v-if="params.has('time')" type="button" @click="toggle">{{ playing ? 'Pause' : 'Play' }}</button>
      <label v-for="{ name, value, min, max } in sliders" :key="name">
        {{ name }}
        <input type="range" :min="min" :max="max" step="any" :value.attr="value" @input="stage.set({ [name]: $event.target.valueAsNumber })" />
      </label>
    </div>
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  flex-wrap: wrap;
  gap: 16px 24px;
  margin: 16px 0;
}

canvas {
  width: min(400px, 100%);
  aspect-ratio: 4 / 3;
  border-radius: 12px;
  background: var(--vp-c-bg-soft);
}

.controls {
  display: grid;
  flex: 1 1 160px;
  gap: 12px;
  align-content: start;
  font-size: 14px;
}

label {
  display: grid;
  color: var(--vp-c-text-2);
  accent-color: var(--vp-c-brand-1);
}

button {
  width: 84px;
  padding: 4px 0;
  border-radius: 8px;
  background: var(--vp-c-default-soft);
  font-size: inherit;
  font-weight: 500;
}
</style>
