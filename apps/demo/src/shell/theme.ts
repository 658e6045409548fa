// Light or dark follows the system until the user chooses.
const KEY = 'isofield-theme';

export function restoreTheme(): void {
  try {
    document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? '';
  } catch {
    // Where storage is blocked, the system's theme stands.
  }
}

export function toggleTheme(): void {
  const { dataset } = document.documentElement;
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (dataset.theme || system) === 'dark' ? 'light' : 'dark';
  dataset.theme = next === system ? '' : next;
  localStorage.setItem(KEY, dataset.theme);
}
