import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { encounter, send } from "../../store";

const PAUSE_MS = 1_500;

/** Holds what is being typed, and saves it on a pause, on leaving the field, and when the field goes. */
function useSavedText(id: string, part: "name" | "notes") {
  const [draft, setDraft] = useState<string>();
  const unsaved = useRef<string>(undefined);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);

  async function save(): Promise<void> {
    const text = unsaved.current;
    unsaved.current = undefined;
    clearTimeout(timer.current);
    if (text === undefined || (part === "name" && text.trim() === "")) return;
    await send({ type: "editEncounter", encounter: id, changes: { [part]: text } });
  }

  useLayoutEffect(() => () => void save(), []);
  return {
    value: draft ?? encounter.value[part],
    onInput({ currentTarget }: { currentTarget: { value: string } }) {
      unsaved.current = currentTarget.value;
      setDraft(currentTarget.value);
      clearTimeout(timer.current);
      timer.current = setTimeout(save, PAUSE_MS);
    },
    onBlur: () => save().then(() => setDraft(unsaved.current)),
  };
}

export function NameField({ id }: { id: string }) {
  return (
    <input
      class="encounter-name grow"
      aria-label="Encounter name"
      title="Click to rename"
      maxLength={500}
      onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
      {...useSavedText(id, "name")}
    />
  );
}

export function NotesField({ id }: { id: string }) {
  return (
    <label class="panel-part notes-field stack">
      <span class="eyebrow">GM notes</span>
      <textarea placeholder="Never shown on the TV" maxLength={100_000} {...useSavedText(id, "notes")} />
    </label>
  );
}
