<!-- One of the repository's examples, with a slider for each parameter that has a range. -->
<script setup lang="ts">
import type { Bounds } from '@isofield/field';
import { parseScene } from '@isofield/scene';
import { reactive, ref } from 'vue';
import LiveCanvas from './LiveCanvas.vue';
import PlayButton from './PlayButton.vue';
import Slider from './Slider.vue';

const FILES = import.meta.glob<string>('../../../../examples/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const props = defineProps<{ name: string; label: string; wide?: boolean }>();
const bounds: Bounds = props.wide ? [-480, -270, 480, 270] : [-200, -150, 200, 150];
const picture = parseScene(FILES[`../../../../examples/${props.name}.json`]);
const sliders = [...picture.params.values()].filter(({ min, max }) => max - min < Infinity);
const params = reactive(Object.fromEntries(sliders.map(({ name, value }) => [name, Number(value)])));
const playing = ref(false);
</script>

<template>
  <figure :class="{ wide }">
    <LiveCanvas class="picture" :draw="() => picture" :bounds :label :params :playing />
    <div class="controls">
      <PlayButton v-if="picture.params.has('time')" v-model="playing" />
      <div v-for="{ name, min, max } in sliders" :key="name">
        {{ name }}
        <Slider v-model="params[name]" :label="name" :span="{ min, max, step: max - min > 20 ? 1 : 0.01 }" />
      </div>
    </div>
  </figure>
</template>

<style scoped>
figure {
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 16px 24px;
  margin: 16px 0;
}

.picture {
  overflow: hidden;
  width: min(400px, 100%);
  border-radius: 12px;
  background: var(--vp-c-bg-soft);
}

.controls {
  display: grid;
  flex: 1 1 160px;
  gap: 12px;
  font-size: 14px;
}

.wide .picture {
  width: 100%;
}

.wide .controls {
  grid-template-columns: repeat(auto-fill, minmax(200px, 1fr));
  align-items: end;
}
</style>
