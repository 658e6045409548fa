/** One top-level declaration of WGSL. */
export interface Declaration {
  /** Its source, from the comments above it. */
  text: string;
  /** Its source without comments or spacing, to tell a repeat from a rival. */
  essence: string;
  /** Its name, if it is a function. */
  functionName?: string;
}

/** Splits WGSL into stretches that alternate between code and comment, starting with code. */
export function separateComments(source: string): string[] {
  const stretches: string[] = [];
  const marks = /\/\/|\/\*|\*\//g;
  let start = 0;
  // Block comments nest in WGSL.
  let depth = 0;
  const cut = (end: number) => {
    stretches.push(source.slice(start, end));
    start = end;
  };
  for (let mark = marks.exec(source); mark; mark = marks.exec(source)) {
    if (mark[0] === '/*') {
      if (depth++ === 0) cut(mark.index);
    } else if (depth > 0) {
      if (mark[0] === '//') marks.lastIndex--;
      else if (--depth === 0) cut(marks.lastIndex);
    } else if (mark[0] === '//') {
      cut(mark.index);
      const lineEnd = source.indexOf('\n', start);
      cut(lineEnd < 0 ? source.length : lineEnd);
      marks.lastIndex = start;
    }
  }
  cut(source.length);
  return stretches;
}

export function splitDeclarations(source: string): Declaration[] {
  const code = separateComments(source)
    .map((stretch, index) => (index % 2 === 0 ? stretch : ' '.repeat(stretch.length)))
    .join('');
  const declarations: Declaration[] = [];
  let start = 0;
  let depth = 0;
  const cut = (end: number) => {
    const text = source.slice(start, end).trim();
    const essence = code.slice(start, end).replace(/\s+/g, ' ').trim();
    const functionName = /(?:^|[\s)])fn ([\p{XID_Continue}]+) ?\(/u.exec(essence)?.[1];
    if (text) declarations.push({ text, essence, functionName });
    start = end;
  };
  for (const { 0: mark, index } of code.matchAll(/[{};]/g)) {
    if (mark !== ';') depth += mark === '{' ? 1 : -1;
    if (depth === 0) cut(index + 1);
  }
  cut(source.length);
  return declarations;
}
