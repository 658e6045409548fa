<!-- An entry's code, which follows its sliders. -->
<script setup lang="ts">
import { computed, onMounted, shallowRef } from 'vue';
import type { Call } from './call.ts';
import type { Language } from './code.ts';

const props = defineProps<{ call: Call; language: Language }>();
const printer = shallowRef<typeof import('./code.ts')>();
const code = computed(() => printer.value?.codeOf(props.call, props.language));
const html = computed(() => code.value && printer.value?.highlight(code.value, props.language));

onMounted(async () => {
  printer.value = await import('./code.ts');
});
</script>

<template>
  <!-- The theme makes a button work by this arrangement: it copies the element after the next. -->
  <div class="language-gallery vp-code">
    <button type="button" title="Copy code" class="copy" />
    <span class="lang" />
    <div v-html="html ?? '<pre><code>Loading…</code></pre>'" />
  </div>
</template>

<style scoped>
.vp-doc div.language-gallery {
  margin: 0;
  border-radius: 0;
}

.language-gallery :deep(pre) {
  overflow: auto;
  max-height: 420px;
  font-size: 15px;
}
</style>
