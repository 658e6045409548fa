<!-- Every shape, or every operator, at a glance. Each picture leads to its entry. -->
<script setup lang="ts">
import type { FieldKind } from '@isofield/field/catalogue';
import { layer } from '@isofield/scene';
import LiveCanvas from '../figures/LiveCanvas.vue';
import { build } from './call.ts';
import { callOf, KINDS, startingValues } from './specimen.ts';

const props = defineProps<{ of: 'shapes' | 'operators' }>();
const kinds = [...KINDS.values()].filter(({ group }) => (group === 'shape') === (props.of === 'shapes'));
if (props.of === 'shapes') kinds.sort((a, b) => a.name.localeCompare(b.name, 'en'));

const drawerOf = (kind: FieldKind) => (isDark: boolean) =>
  layer(build(callOf(kind, startingValues(kind))), { fill: isDark ? '#5ea2ff' : '#1f78f0' });
</script>

<template>
  <nav :aria-label="`All ${of}`">
    <a v-for="kind in kinds" :key="kind.name" :href="`#${kind.name.toLowerCase()}`">
      <!-- The CPU draws so small a picture in less time than a GPU takes to compile its shader. -->
      <LiveCanvas class="thumbnail" :draw="drawerOf(kind)" :bounds="[-72, -72, 72, 72]" :label="kind.help" backend="cpu" />
      {{ kind.name }}
    </a>
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(106px, 1fr));
  margin: 24px 0;
}

nav a {
  display: grid;
  justify-items: center;
  padding: 8px 0 4px;
  border-radius: 10px;
  color: var(--vp-c-text-2);
  font-size: 12px;
  text-decoration: none;
}

nav a:hover {
  background: var(--vp-c-default-soft);
}

.thumbnail {
  width: 64px;
}
</style>
