// Everything is built node by node, so text stays text and no content security policy objects.
type Attributes = Record<string, string | number>;

function fill<Made extends Element>(
  element: Made,
  attributes: Attributes,
  children: (Node | string)[],
): Made {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]): SVGElement {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/** Gives a panel its contents, or hides it if there are none. */
export function fillPanel(panel: HTMLElement, children: (Node | string)[] = []): void {
  panel.replaceChildren(...children);
  panel.hidden = children.length === 0;
}
