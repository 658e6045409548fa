/** An element of SVG's own. Those of other namespaces, such as an editor's notes, are not kept. */
export interface Element {
  /** Without a prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  readonly parent?: Element;
  readonly previous?: Element;
  readonly children: Element[];
  /** In a `text`, its characters and its children, in order. */
  readonly content?: (string | Element)[];
  /** Where it starts in the file. */
  readonly start: number;
}

/** An element's link, under whatever prefix the file gives XLink. */
export function hrefOf({ attributes }: Element): string | undefined {
  const name = 'href' in attributes ? 'href' : Object.keys(attributes).find((own) => own.endsWith(':href'));
  return name && attributes[name]?.trim();
}
