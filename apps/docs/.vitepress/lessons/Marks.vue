<!-- Lines, dots and labels over a lesson's picture. They keep their weight at any size. -->
<script setup lang="ts">
import type { Vec2 } from '@isofield/field';
import { type Mark, VIEW } from './lesson.ts';

defineProps<{ marks: readonly Mark[]; probe?: Vec2 }>();

const [left, top, right, bottom] = VIEW;
const [width, height] = [right - left, bottom - top];
const place = ([x, y]: Vec2) => ({
  left: `${(100 * (x - left)) / width}%`,
  top: `${(100 * (y - top)) / height}%`,
});
</script>

<template>
  <div class="marks" aria-hidden="true">
    <svg :viewBox="`${left} ${top} ${width} ${height}`">
      <g v-for="(mark, index) in marks" :key="index" :class="{ faint: mark.faint }">
        <path v-if="mark.type === 'line'" :d="`M${mark.from} L${mark.to}`" />
        <circle v-if="mark.type === 'circle'" :cx="mark.center[0]" :cy="mark.center[1]" :r="mark.radius" />
      </g>
    </svg>
    <template v-for="(mark, index) in marks" :key="index">
      <span v-if="mark.type === 'dot'" class="dot" :class="{ faint: mark.faint }" :style="place(mark.at)" />
      <span v-if="mark.type === 'label'" class="label" :style="place(mark.at)">{{ mark.text }}</span>
    </template>
    <span v-if="probe" class="probe" :style="place(probe)" />
  </div>
</template>

<style scoped>
.marks {
  position: absolute;
  inset: 0;
  overflow: hidden;
  color: var(--figure-accent);
  user-select: none;
}

svg {
  width: 100%;
  height: 100%;
  fill: none;
  stroke-width: 2;
  stroke-linecap: round;
}

path,
circle {
  stroke: currentColor;
  vector-effect: non-scaling-stroke;
}

.faint {
  color: var(--vp-c-text-1);
  opacity: 0.65;
  stroke-width: 1;
  stroke-dasharray: 4 5;
}

span {
  position: absolute;
  translate: -50% -50%;
}

.dot,
.probe {
  width: 8px;
  height: 8px;
  border-radius: 50%;
  background: currentColor;
}

.probe {
  width: 18px;
  height: 18px;
  border: 3px solid var(--figure-ground);
  box-shadow: 0 1px 5px #0007;
  cursor: grab;
  touch-action: none;
}

/* A finger needs more to catch than the eye does. */
.probe::after {
  content: "";
  position: absolute;
  inset: -18px;
}

.label {
  padding: 0 5px;
  border-radius: 5px;
  background: color-mix(in srgb, var(--figure-ground) 85%, transparent);
  font: 600 13px / 20px var(--vp-font-family-base);
  white-space: nowrap;
}
</style>
