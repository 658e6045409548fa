<!-- One row of the contact sheet: a component in several states. -->
<script setup lang="ts">
import { bounds } from '@isofield/field';
import { group, scene } from '@isofield/scene';
import { ref } from 'vue';
import LiveCanvas from '../figures/LiveCanvas.vue';
import PlayButton from '../figures/PlayButton.vue';
import { STATES } from './states.ts';

const WIDTH = 680;
const MARGIN = 20;

const props = defineProps<{ name: keyof typeof STATES }>();
const states = STATES[props.name]();
const pitch = (WIDTH - MARGIN) / states.length;
const row = scene(
  states.map((state, at) => group([state], { center: [MARGIN / 2 + (at + 0.5) * pitch, 0] })),
);
const reach =
  MARGIN +
  Math.max(...states.map(({ field }) => bounds(field)).flatMap((box) => (box ? [-box[1], box[3]] : [])));
const playing = ref(false);
</script>

<template>
  <figure>
    <!-- The CPU draws so small a picture in less time than a GPU takes to compile its shader. -->
    <LiveCanvas class="picture" :draw="() => row" :bounds="[0, -reach, WIDTH, reach]" :label="`${name} in ${states.length} states`" :playing backend="cpu" />
    <PlayButton v-if="row.params.has('time')" v-model="playing" />
  </figure>
</template>

<style scoped>
figure {
  display: grid;
  justify-items: start;
  gap: 8px;
  margin: 16px 0;
}

.picture {
  width: 100%;
  border-radius: 12px;
  background: var(--vp-c-bg-soft);
}
</style>
