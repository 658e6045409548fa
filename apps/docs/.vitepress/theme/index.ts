import DefaultTheme from 'vitepress/theme';
import { defineAsyncComponent, h } from 'vue';
import './style.css';

const Hero = defineAsyncComponent(() => import('../figures/Hero.vue'));

export default {
  extends: DefaultTheme,
  Layout: () => h(DefaultTheme.Layout, null, { 'home-hero-image': () => h(Hero) }),
};
