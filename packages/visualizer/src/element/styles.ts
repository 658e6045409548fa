// Light or dark follows the page's `color-scheme`.
const CSS_TEXT = `
:host {
  --surface: var(--isofield-surface, light-dark(#ffffff, #1c1f26));
  --text: var(--isofield-text, light-dark(#1b1f27, #e8eaee));
  --accent: var(--isofield-accent, light-dark(#1d64c9, #7db3ff));
  --quiet: color-mix(in srgb, var(--text) 70%, var(--surface));
  --rule: color-mix(in srgb, var(--text) 18%, var(--surface));
  display: flex; flex-direction: column; box-sizing: border-box; width: 100%; height: 400px;
  overflow: hidden; container: view / inline-size;
  border: 1px solid var(--rule); border-radius: 8px; background: var(--surface); color: var(--text);
  font: 12px/1.35 system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
:host([hidden]), [hidden], :host(:not([controls])) .toolbar { display: none !important; }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
strong { font-weight: 600; }

.toolbar { display: flex; flex-wrap: wrap; align-items: center; gap: 6px 12px; padding: 6px 8px; border-bottom: 1px solid var(--rule); }
.toolbar label { display: flex; align-items: center; gap: 6px; color: var(--quiet); }
.inputs { display: flex; flex-wrap: wrap; gap: 6px 12px; }
.actions { display: flex; gap: 6px; margin-left: auto; }
select, button {
  height: 28px; padding: 0 9px; border: 1px solid var(--rule); border-radius: 6px;
  background: var(--surface); color: inherit; font: inherit; cursor: pointer;
}
select:hover, button:hover { border-color: var(--quiet); }
button[aria-pressed='true'] { border-color: var(--accent); background: var(--accent); color: var(--surface); }
input { margin: 0; accent-color: var(--accent); cursor: pointer; }
input[type='range'] { width: 76px; }
input[type='color'] { width: 26px; height: 26px; padding: 0; border: 0; background: none; }

.frame { position: relative; flex: 1; min-height: 0; container-type: size; background: light-dark(#f1f3f6, #2a2e37); }
.frame[data-mode='color'] {
  background: repeating-conic-gradient(light-dark(#fff, #4b505b) 0 25%, light-dark(#eef0f3, #424751) 0 50%) 0 0 / 16px 16px;
}
.picture, .surface, .marks { position: absolute; inset: 0; width: 100%; height: 100%; }
.surface { cursor: crosshair; outline-offset: -2px; }
.surface.orbits { cursor: grab; }
.marks, .card { pointer-events: none; }
.marks { fill: none; stroke-linecap: round; stroke-linejoin: round; }
.casing { stroke: #fff; stroke-width: 3.5; opacity: 0.85; }
.ink { stroke: #171c26; stroke-width: 1.5; }
.way { stroke-dasharray: 1 5; }
.ink .dot { fill: #171c26; }
.ink .start { fill: #fff; }
.ink .closest { fill: #f0e442; }

.card {
  position: absolute; box-sizing: border-box; max-width: calc(100% - 16px); margin: 0; padding: 7px 10px;
  border-radius: 6px; background: var(--surface); box-shadow: 0 0 0 1px #0000001f, 0 2px 6px #00000024;
}
.readout { top: 8px; left: 8px; display: grid; grid-template-columns: auto auto; gap: 1px 12px; min-width: 160px; }
.readout.aside { right: 8px; left: auto; }
dt { color: var(--quiet); }
dd { margin: 0; text-align: right; }
.plot { right: 8px; bottom: 8px; width: 268px; }
.plot svg { display: block; overflow: visible; fill: none; }
.plot text { fill: var(--quiet); font-size: 10px; }
.rule { stroke: var(--rule); }
.zero { stroke: var(--quiet); }
.inside { fill: var(--accent); opacity: 0.22; }
.curve, .plot .start { stroke: var(--accent); stroke-width: 1.75; stroke-linejoin: round; }
.plot .start { fill: var(--surface); }
.message {
  top: 50%; left: 50%; translate: -50% -50%; width: max-content; max-width: min(360px, 100% - 16px);
  padding: 12px 16px; font-size: 13px; overflow-wrap: anywhere; pointer-events: auto;
}
@container (width < 300px) or (height < 140px) { .card:not(.message) { display: none; } }

.legend { display: flex; flex: none; align-items: center; gap: 12px; height: 38px; padding: 0 10px; border-top: 1px solid var(--rule); }
.frame:is([data-mode='color'], [data-mode='extrude'], [data-mode='revolve']) + .legend { display: none; }
.scale { flex: 0 1 180px; padding: 4px 14px 0; }
.bar { height: 8px; border-radius: 2px; box-shadow: 0 0 0 1px var(--rule); }
.ticks { position: relative; height: 17px; font-size: 11px; }
.ticks span { position: absolute; top: 2px; translate: -50%; white-space: nowrap; }
.caption { flex: 1; color: var(--quiet); font-size: 11px; text-align: right; }
@container view (width < 560px) {
  .caption, .inputs:not(:has(label:not([hidden]))) { display: none; }
  .scale { flex-grow: 1; }
  .inputs { order: 1; width: 100%; }
}
`;

let shared: CSSStyleSheet | undefined;

/** A constructed sheet, which `style-src` allows where it forbids a `<style>` element. */
export function styleSheet(): CSSStyleSheet {
  if (!shared) {
    shared = new CSSStyleSheet();
    shared.replaceSync(CSS_TEXT);
  }
  return shared;
}
