<!-- One option of an entry: what its declaration says, and a control for each of its numbers. -->
<script setup lang="ts">
import type { OptionInfo } from '@isofield/field/catalogue';
import Choice from '../figures/Choice.vue';
import Slider from '../figures/Slider.vue';
import { spanOf } from './specimen.ts';

const props = defineProps<{ name: string; option: OptionInfo; adjustable: boolean }>();
const value = defineModel<unknown>();
const { min, max, optional, choices, help } = props.option;
const span = props.adjustable && !choices ? spanOf(props.option, value.value) : undefined;

const brief = (number: number) => Number(number.toFixed(2));
function spell(given: OptionInfo['default']): string {
  if (!Array.isArray(given)) return choices ? `'${given}'` : String(given);
  return props.option.uniform && new Set(given).size === 1 ? String(given[0]) : `[${given.join(',\u00a0')}]`;
}

const facts = [
  help,
  min !== undefined && max !== undefined && `From ${brief(min)} to ${brief(max).toLocaleString('en')}.`,
  optional && !/default|left out/i.test(help) && `Default\u00a0${spell(props.option.default)}.`,
].filter(Boolean);

function set(index: number, number: number): void {
  value.value = Array.isArray(value.value) ? value.value.with(index, number) : number;
}
</script>

<template>
  <div class="option">
    <code>{{ name }}{{ optional ? '?' : '' }}</code>
    <div v-if="adjustable" class="inputs">
      <Choice v-if="choices" :model-value="String(value)" :label="name" :choices @update:model-value="value = $event" />
      <template v-if="span">
        <Slider
          v-for="(number, index) in [value].flat()"
          :key="index"
          :model-value="brief(Number(number))"
          :label="Array.isArray(value) ? `${name}, number ${index + 1}` : name"
          :span
          @update:model-value="set(index, $event)"
        />
      </template>
    </div>
    <small>{{ facts.join(' ') }}</small>
  </div>
</template>

<style scoped>
.option {
  display: grid;
  grid-template-columns: 112px minmax(0, 1fr);
  align-items: start;
}

.option > code {
  padding: 0;
  background: none;
  font-size: 13px;
  font-weight: 600;
  line-height: 32px;
}

.inputs {
  display: flex;
  flex-wrap: wrap;
  gap: 0 6px;
}

small {
  grid-column: 1 / -1;
  color: var(--vp-c-text-2);
  font-size: 13px;
  line-height: 18px;
}
</style>
