<!-- A shape or an operator: its picture, its options, its code, and a way into the editor. -->
<script setup lang="ts">
import type { FieldKind } from '@isofield/field/catalogue';
import { layer, scene, stringifyScene } from '@isofield/scene';
import { withBase } from 'vitepress';
import { computed, ref, shallowReactive } from 'vue';
import { banded } from '../figures/bands.ts';
import Choice from '../figures/Choice.vue';
import LiveCanvas from '../figures/LiveCanvas.vue';
import Code from './Code.vue';
import { build } from './call.ts';
import type { Language } from './code.ts';
import OptionRow from './OptionRow.vue';
import { callOf, isAdjustable, KINDS, operandsOf, ownOptions, startingValues } from './specimen.ts';

const LANGUAGES: Language[] = ['TypeScript', 'WGSL', 'GLSL', 'HLSL'];

const props = defineProps<{ name: string }>();
const kind = KINDS.get(props.name) as FieldKind;
const options = ownOptions(kind);
const values = shallowReactive(startingValues(kind));
const language = ref<Language>();

/** A slider can reach values that the library refuses, such as a normal of no length. */
const outcome = computed<{ call: ReturnType<typeof callOf>; refusal?: string }>((before) => {
  const call = callOf(kind, values);
  try {
    build(call);
    return { call };
  } catch (error) {
    if (!before || !(error instanceof Error)) throw error;
    return { call: before.call, refusal: error.message };
  }
});
const field = computed(() => build(outcome.value.call));
const draw = (isDark: boolean) => scene(banded(field.value, isDark, operandsOf(kind).map(build)));

const trust = computed(() => {
  const { exact, lipschitz } = field.value;
  if (exact) return 'exact';
  return lipschitz === 1
    ? 'bound'
    : `bound, Lipschitz ${Number.isFinite(lipschitz) ? lipschitz.toFixed(2) : '∞'}`;
});

const editorLink = computed(() => {
  const file = JSON.stringify(JSON.parse(stringifyScene(layer(field.value, { fill: '#1f78f0' }))));
  return `${withBase('/demo/index.html')}#scene=${encodeURIComponent(file)}`;
});

function toggle(chosen?: string): void {
  language.value = LANGUAGES.find((other) => other === chosen && other !== language.value);
}
</script>

<template>
  <figure class="card" :data-kind="name">
    <div class="body">
      <LiveCanvas class="picture" :draw :bounds="[-90, -90, 90, 90]" :label="`The field of ${name}`">
        <a class="trust" :class="{ exact: field.exact }" :href="withBase('/guide/fields.html#exact-or-bound')">{{ trust }}</a>
      </LiveCanvas>
      <div class="options">
        <OptionRow
          v-for="[key, option] in options"
          :key
          v-model="values[key]"
          :name="key"
          :option
          :adjustable="isAdjustable(kind, option)"
        />
        <small v-if="options.length === 0">It has no options.</small>
        <small v-if="outcome.refusal" role="alert">{{ outcome.refusal }}</small>
      </div>
    </div>
    <figcaption>
      <Choice :model-value="language" label="Show the code" :choices="LANGUAGES" @update:model-value="toggle" />
      <a :href="editorLink" target="_blank">Open in the editor</a>
    </figcaption>
    <Code v-if="language" :call="outcome.call" :language />
  </figure>
</template>

<style scoped>
.body {
  display: grid;
  grid-template-columns: 232px minmax(0, 1fr);
  align-items: start;
  gap: 12px 20px;
  padding: 12px;
}

.body .picture {
  position: sticky;
  top: 72px;
  z-index: 1;
  overflow: hidden;
  border-radius: 8px;
  background: var(--figure-ground);
}

.trust {
  position: absolute;
  top: 8px;
  left: 8px;
  padding: 0 8px;
  border-radius: 10px;
  background: var(--vp-c-bg);
  color: var(--vp-c-text-2);
  font-size: 12px;
  line-height: 20px;
  text-decoration: none;
}

.trust.exact {
  color: var(--vp-c-green-1);
}

.options {
  display: grid;
  gap: 8px;
}

small {
  color: var(--vp-c-text-2);
  font-size: 13px;
}

[role="alert"] {
  color: var(--vp-c-danger-1);
}

figcaption {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  padding: 6px 8px;
  border-top: 1px solid var(--vp-c-divider);
  font-size: 13px;
}

figcaption a {
  padding: 3px 9px;
  text-decoration: none;
}

@media (max-width: 639px) {
  .body {
    grid-template-columns: minmax(0, 1fr);
  }

  .body .picture {
    top: 52px;
    justify-self: center;
    width: min(100%, 240px);
  }
}
</style>
