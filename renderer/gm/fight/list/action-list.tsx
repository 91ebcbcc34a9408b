import { useComputed, useSignal } from "@preact/signals";
import { Search } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { GameIcon } from "../../../shared/game-icon";
import { pending } from "../../store";
import { finishTyping } from "../../typing";
import { Button, type Entry, entrySources, Key, useShortcut } from "../../ui";
import { actionEntries } from "./action-entries";
import { checkEntries } from "./check-entries";
import { conditionEntries } from "./condition-entries";
import { diceEntries } from "./dice-entries";
import { closeList, isListOpen, openList } from "./list-state";
import { search } from "./search";
import { stuntEntries } from "./stunt-entries";
import "./list.css";

const SOURCES = [actionEntries, checkEntries, stuntEntries, conditionEntries, diceEntries];

function pick(entry: Entry): void {
  // The dice field takes the cursor only from a control that is not in use.
  finishTyping();
  closeList();
  entry.run();
}

interface LineProps {
  entry: Entry;
  id: string;
  current: boolean;
  onPoint(): void;
}

function Line({ entry, id, current, onPoint }: LineProps) {
  const { title, icon, note, barred, shortcut } = entry;
  return (
    // biome-ignore lint/a11y: the search field keeps the focus and takes the keys for it.
    <div
      id={id}
      role="option"
      class="entry row"
      aria-selected={current}
      data-barred={barred !== undefined}
      title={[barred, note].filter(Boolean).join("\n")}
      onPointerMove={onPoint}
      onClick={() => pick(entry)}
    >
      <GameIcon name={icon ?? ""} />
      <b class="clip">{title}</b>
      <small class="grow clip">{barred ?? note}</small>
      {shortcut && <Key name={shortcut} />}
    </div>
  );
}

function OpenList() {
  const panel = useRef<HTMLDivElement>(null);
  const typed = useSignal("");
  const place = useSignal(0);
  const found = useComputed(() => {
    const text = typed.value.trim();
    return search(
      [...SOURCES, ...entrySources.value].flatMap((source) => source(text)),
      text,
    );
  });
  useLayoutEffect(() => panel.current?.showPopover(), []);

  function moveTo(index: number): void {
    place.value = index;
    document.getElementById(`entry-${index}`)?.scrollIntoView({ block: "nearest" });
  }

  function press(event: KeyboardEvent): void {
    const entries = found.peek();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const current = entries[place.peek()];
    if (step) moveTo((place.peek() + step + entries.length) % entries.length);
    else if (event.key !== "Enter") return;
    else if (current) pick(current);
    event.preventDefault();
  }

  const isBrowsing = typed.value.trim() === "";
  return (
    <div
      ref={panel}
      popover="auto"
      class="popover action-list"
      onBeforeToggle={(event) => event.newState === "closed" && closeList()}
    >
      <input
        role="combobox"
        aria-label="Find an action"
        aria-expanded="true"
        aria-controls="entries"
        aria-activedescendant={`entry-${place.value}`}
        placeholder="Search, or type 2d6+1, a stat and a difficulty, or a condition"
        maxLength={100}
        autofocus
        onInput={(event) => {
          typed.value = event.currentTarget.value;
          moveTo(0);
        }}
        onKeyDown={press}
      />
      <div id="entries" role="listbox" aria-label="Everything to do" tabIndex={-1}>
        {found.value.map((entry, index, all) => (
          <>
            {isBrowsing && entry.group !== all[index - 1]?.group && (
              <p class="eyebrow" aria-hidden="true">
                {entry.group}
              </p>
            )}
            <Line
              entry={entry}
              id={`entry-${index}`}
              current={index === place.value}
              onPoint={() => {
                place.value = index;
              }}
            />
          </>
        ))}
      </div>
    </div>
  );
}

/** One searchable list of all that the action bar has no room for. */
export function ActionList() {
  useShortcut(pending.value ? undefined : { key: "/", does: "Any other action, check or roll" }, openList);
  return (
    <>
      <Button class="action-list-button" icon={Search} shortcut="/" onClick={openList}>
        More
      </Button>
      {isListOpen.value && <OpenList />}
    </>
  );
}
