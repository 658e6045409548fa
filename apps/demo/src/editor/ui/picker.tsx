import { Search } from 'lucide-react';
import { type KeyboardEvent, memo, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import { Thumbnail } from '../nodes/thumbnail.tsx';
import { type Choice, useWorkspace } from '../state/workspace.ts';
import { Dialog } from './dialog.tsx';
import { ICONS } from './looks.ts';

const close = () => useWorkspace.setState({ picker: undefined });

/** How well a choice answers a search: by its name first, and then by what is said of it. 0 is not at all. */
function score({ label, help, keywords, group, onlyFor }: Choice, search: string): number {
  const words = search.split(/\s+/);
  if (onlyFor && !words.some((word) => word.length > 2 && onlyFor.startsWith(word))) return 0;
  const name = label.toLowerCase();
  const squeezed = (text: string) => text.replaceAll(' ', '');
  const holdsAll = (text: string) => words.every((word) => text.toLowerCase().includes(word));
  const ranks = [
    squeezed(name) === squeezed(search),
    squeezed(name).startsWith(squeezed(search)),
    words.every((word) => ` ${name}`.includes(` ${word}`)),
    holdsAll(`${name} ${keywords ?? ''}`),
    holdsAll(`${name} ${group} ${help ?? ''}`),
  ];
  return ranks.includes(true) ? ranks.length - ranks.indexOf(true) : 0;
}

function choose({ run }: Choice): void {
  close();
  run();
}

const lineId = (choice: Choice | undefined) => choice && `choice-${choice.id}`;

const Line = memo(function Line({ choice, isActive }: { choice: Choice; isActive: boolean }) {
  const { label, help, look = 'wire', preview } = choice;
  const output = useMemo(() => preview?.(), [preview]);
  const Icon = ICONS[look];
  return (
    <button
      type="button"
      role="option"
      tabIndex={-1}
      id={lineId(choice)}
      aria-label={label}
      aria-selected={isActive}
      title={help}
      data-look={look}
      onClick={() => choose(choice)}
    >
      <span className="tile">
        {output ? <Thumbnail output={output} width={48} height={36} /> : <Icon size={18} aria-hidden />}
      </span>
      <span className="words">
        <strong>{label}</strong>
        <span>{help}</span>
      </span>
    </button>
  );
});

const FIRST_LINES = 14;

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 };

/** A list to search and choose from: the palette, and every menu of what to wire. */
export function Picker({ title, choices }: { title: string; choices: readonly Choice[] }) {
  const [{ search, index }, setState] = useState({ search: '', index: 0 });
  const searchBox = useRef<HTMLInputElement>(null);
  const wanted = search.trim().toLowerCase();
  const found = choices
    .map((choice) => ({ choice, rank: score(choice, wanted) }))
    .filter(({ rank }) => rank > 0)
    .sort((a, b) => b.rank - a.rank)
    .map(({ choice }) => choice);
  // It opens on what fits, and the rest follows without holding up the typing.
  const listed = found.slice(0, useDeferredValue(Infinity, FIRST_LINES));
  const groupOf = (choice: Choice) => (wanted ? 'Best matches' : choice.group);
  const activeId = lineId(found[index]);
  useEffect(
    () => void document.getElementById(activeId ?? '')?.scrollIntoView({ block: 'nearest' }),
    [activeId],
  );

  // A keyboard on the screen would cover the list, so it waits for a tap on the search, or a real key.
  useEffect(() => {
    if (matchMedia('(pointer: coarse)').matches) document.getElementById('choices')?.focus();
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key in STEPS)
      setState({ search, index: Math.max(0, Math.min(found.length - 1, index + STEPS[event.key])) });
    else if (event.key === 'Enter' && found[index]) choose(found[index]);
    else return;
    event.preventDefault();
  }

  const input = (
    <>
      <Search size={18} aria-hidden />
      <input
        ref={searchBox}
        type="text"
        role="combobox"
        autoComplete="off"
        spellCheck={false}
        aria-label={title}
        aria-expanded
        aria-controls="choices"
        aria-activedescendant={activeId}
        placeholder={`${title}…`}
        value={search}
        onChange={({ target }) => setState({ search: target.value, index: 0 })}
        onKeyDown={onKeyDown}
      />
    </>
  );
  return (
    <Dialog title={title} className="picker" onClose={close} heading={input}>
      <div
        id="choices"
        role="listbox"
        tabIndex={-1}
        onKeyDown={() => searchBox.current?.focus()}
        aria-label={title}
      >
        {found.length === 0 && <h3>Nothing matches “{search}”.</h3>}
        {[...new Set(listed.map(groupOf))].map((group) => (
          <fieldset key={group} data-grid={/(shapes|kit)$/i.test(group) || undefined}>
            <legend>{group}</legend>
            {listed.flatMap((choice) =>
              groupOf(choice) === group ? (
                <Line key={choice.id} choice={choice} isActive={choice === found[index]} />
              ) : (
                []
              ),
            )}
          </fieldset>
        ))}
      </div>
    </Dialog>
  );
}
