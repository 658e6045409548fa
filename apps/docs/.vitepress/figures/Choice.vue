<!-- A row of buttons, of which at most one is pressed. -->
<script setup lang="ts">
defineProps<{ label: string; choices: readonly string[] }>();
const chosen = defineModel<string>();
</script>

<template>
  <span class="choice" role="group" :aria-label="label">
    <button v-for="choice in choices" :key="choice" type="button" :aria-pressed="choice === chosen" @click="chosen = choice">
      {{ choice }}
    </button>
  </span>
</template>

<style scoped>
.choice {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
}

button {
  padding: 3px 9px;
  border-radius: 7px;
  color: var(--vp-c-text-2);
  font-size: 13px;
  font-weight: 500;
}

button:hover {
  background: var(--vp-c-default-soft);
}

button[aria-pressed="true"] {
  background: var(--vp-c-brand-soft);
  color: var(--vp-c-brand-1);
}
</style>
