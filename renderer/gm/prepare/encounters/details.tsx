import { z } from "zod";
import { valueAt } from "../../../../rules/engine/forms/form-values";
import { useDraft } from "../../forms";
import { encounter, send } from "../../store";

const textSchema = z.object({ text: z.string() });

function useSavedText(id: string, part: "name" | "notes") {
  const draft = useDraft({ text: encounter.value[part] }, textSchema, async ({ text }) => {
    if (part === "name" && text.trim() === "") return;
    await send({ type: "editEncounter", encounter: id, changes: { [part]: text } });
  });
  return {
    value: String(valueAt(draft.shown, ["text"])),
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      draft.write(["text"], currentTarget.value),
    onBlur: draft.commit,
  };
}

export function NameField({ id }: { id: string }) {
  return (
    <textarea
      rows={1}
      class="encounter-name grow"
      aria-label="Encounter name"
      title="Click to rename"
      maxLength={500}
      onKeyDown={(event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        event.currentTarget.blur();
      }}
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
