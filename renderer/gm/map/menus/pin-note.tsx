import { signal } from "@preact/signals";
import { Trash } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../../../rules/geometry";
import type { Pin } from "../../../../rules/records/pin";
import { send } from "../../store";
import { Button, PopoverAt } from "../../ui";

/** One without an id is not on the map until something has been written. */
type Note = Pick<Pin, "at" | "text"> & { id?: string };

const opened = signal<{ note: Note; client: Point }>();

export function openPin(note: Note, client: Point): void {
  opened.value = { note, client };
}

function keep({ id, at, text: before }: Note, text: string): void {
  if (text === before) return;
  if (text.trim()) void send(id ? { type: "editPin", pin: id, text } : { type: "placePin", at, text });
  else if (id) void send({ type: "erase", ids: [id] });
}

function Editor({ note, client }: { note: Note; client: Point }) {
  const text = useRef(note.text);
  useLayoutEffect(() => () => keep(note, text.current), []);

  function close(): void {
    if (opened.peek()?.note === note) opened.value = undefined;
  }

  function remove(): void {
    text.current = "";
    close();
  }

  return (
    <PopoverAt at={client} label="Pin" padded onClose={close}>
      <textarea
        class="pin-note"
        aria-label="Note"
        placeholder="A note on this place"
        maxLength={100_000}
        defaultValue={note.text}
        onInput={({ currentTarget }) => {
          text.current = currentTarget.value;
        }}
      />
      <div class="row">
        <span class="muted grow">Never shown on the TV</span>
        <Button look="danger" icon={Trash} onClick={remove}>
          Remove
        </Button>
        <Button onClick={close}>Done</Button>
      </div>
    </PopoverAt>
  );
}

/** What was typed is saved as it closes. */
export function PinNote() {
  return opened.value ? <Editor key={opened.value} {...opened.value} /> : null;
}
