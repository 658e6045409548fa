<!-- Starts playing once it is on the page, unless the reader has asked for less motion. -->
<script setup lang="ts">
import { onMounted } from 'vue';

const playing = defineModel<boolean>();
onMounted(() => {
  playing.value = !matchMedia('(prefers-reduced-motion: reduce)').matches;
});
</script>

<template>
  <button type="button" @click="playing = !playing">{{ playing ? 'Pause' : 'Play' }}</button>
</template>

<style scoped>
button {
  width: 64px;
  padding: 2px 0;
  border-radius: 7px;
  background: var(--vp-c-default-soft);
  color: var(--vp-c-text-2);
  font-size: 13px;
  font-weight: 500;
}
</style>
