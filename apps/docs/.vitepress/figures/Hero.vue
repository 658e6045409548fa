<script setup lang="ts">
import { ref } from 'vue';
import { heroScene } from './hero.ts';
import LiveCanvas from './LiveCanvas.vue';
import PlayButton from './PlayButton.vue';

const playing = ref(false);
</script>

<template>
  <LiveCanvas
    class="hero"
    :draw="heroScene"
    :bounds="[-208, -208, 208, 208]"
    label="A square, a star and two discs that melt together, inside lines of equal distance"
    :playing
  >
    <PlayButton v-model="playing" class="play" />
  </LiveCanvas>
</template>

<style scoped>
.hero {
  width: min(100%, 480px);
}

.play {
  position: absolute;
  right: 8px;
  bottom: 16px;
}
</style>
