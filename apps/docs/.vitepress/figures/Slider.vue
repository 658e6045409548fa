<script setup lang="ts">
import type { Span } from './span.ts';

defineProps<{ label: string; span: Span }>();
const value = defineModel<number>({ required: true });
</script>

<template>
  <span class="slider">
    <input v-model.number="value" type="range" :aria-label="label" v-bind="span" />
    <span aria-hidden="true">{{ value }}</span>
  </span>
</template>

<style scoped>
.slider {
  display: flex;
  flex: 1 1 110px;
  align-items: center;
  gap: 6px;
  min-width: 0;
  color: var(--vp-c-text-2);
  font-size: 13px;
  font-variant-numeric: tabular-nums;
}

input {
  flex: 1;
  width: 0;
  height: 28px;
  accent-color: var(--vp-c-brand-3);
  cursor: pointer;
}

input + span {
  min-width: 4ch;
}
</style>
