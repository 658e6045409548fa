<!-- A lesson's picture, with a point to move, its controls, and its sum worked out. -->
<script setup lang="ts">
import type { Vec2 } from '@isofield/field';
import { scene } from '@isofield/scene';
import { clamp } from '@vueuse/core';
import { computed, reactive, shallowRef } from 'vue';
import Choice from '../figures/Choice.vue';
import LiveCanvas from '../figures/LiveCanvas.vue';
import Slider from '../figures/Slider.vue';
import { LESSONS } from './index.ts';
import { VIEW } from './lesson.ts';
import Marks from './Marks.vue';

const STEPS: Record<string, Vec2> = {
  ArrowLeft: [-4, 0],
  ArrowRight: [4, 0],
  ArrowUp: [0, -4],
  ArrowDown: [0, 4],
};
const [left, top, right, bottom] = VIEW;

const props = defineProps<{ name: keyof typeof LESSONS }>();
const lesson = LESSONS[props.name];
const { label, choices, slider } = lesson;
const settings = reactive({ choice: choices?.[0] ?? '', amount: slider?.start ?? 0 });
const probe = shallowRef<Vec2>(lesson.probe ?? [0, 0]);
const explanation = computed(() => lesson.explain(settings, probe.value));
const draw = (isDark: boolean) => scene(lesson.draw(settings, isDark));

function moveTo(x: number, y: number): void {
  probe.value = [clamp(Math.round(x), left, right), clamp(Math.round(y), top, bottom)];
}

function onPointer(event: PointerEvent): void {
  const area = event.currentTarget as HTMLElement;
  if (event.type === 'pointerdown') area.setPointerCapture(event.pointerId);
  if (!area.hasPointerCapture(event.pointerId)) return;
  const { x, y, width } = area.getBoundingClientRect();
  const unit = (right - left) / width;
  moveTo(left + (event.clientX - x) * unit, top + (event.clientY - y) * unit);
}

function onKey(event: KeyboardEvent): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  moveTo(probe.value[0] + step[0], probe.value[1] + step[1]);
}
</script>

<template>
  <figure class="card" :data-lesson="name">
    <LiveCanvas class="picture" :draw :bounds="VIEW" :label>
      <div
        v-if="lesson.probe"
        class="area"
        role="application"
        aria-label="The point. Drag it, or move it with the arrow keys"
        tabindex="0"
        @pointerdown="onPointer"
        @pointermove="onPointer"
        @keydown="onKey"
      >
        <Marks :marks="explanation.marks ?? []" :probe />
      </div>
    </LiveCanvas>
    <figcaption>
      <output>{{ explanation.sum }}</output>
      <Choice v-if="choices" v-model="settings.choice" label="What to show" :choices />
      <span v-if="slider" class="amount">
        {{ slider.name }}
        <Slider v-model="settings.amount" :label="slider.name" :span="{ min: slider.min, max: slider.max, step: slider.step }" />
      </span>
    </figcaption>
  </figure>
</template>

<style scoped>
.picture {
  background: var(--figure-ground);
}

.area {
  position: absolute;
  inset: 0;
  outline-offset: -2px;
  cursor: crosshair;
  touch-action: pan-y pinch-zoom;
}

figcaption {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 16px;
  padding: 10px 14px;
  border-top: 1px solid var(--vp-c-divider);
  font-size: 13px;
  line-height: 26px;
}

/* Its width does not follow its text, so the controls stay put while the numbers change. */
output {
  flex: 1 1 225px;
  font-family: var(--vp-font-family-mono);
  font-size: 12.5px;
}

.amount {
  display: flex;
  flex: 0 0 170px;
  align-items: center;
  gap: 8px;
}

@media (max-width: 639px) {
  output,
  .amount {
    flex-basis: 100%;
  }
}
</style>
