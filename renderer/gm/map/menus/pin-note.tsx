import { signal } from "@preact/signals";
import { Trash } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { Point } from "../../../../rules/geometry";
import type { Pin } from "../../../../rules/records/pin";
import { troubles } from "../../campaigns/actions";
import { encounter, send, state } from "../../store";
import { useSavingInPauses } from "../../typing";
import { Button, PopoverAt } from "../../ui";
import { campaignIdentity, saveTyped } from "../../unsaved";

/** A pin's note as it is being written. One without an id is not on the map until it has been saved. */
interface Note {
  id?: string;
  at: Pin["at"];
  text: string;
  client: Point;
  campaign: string;
  encounter: string;
  /** The text that is saved, or on its way. */
  sent?: string;
  /** While a new pin is on its way to the map, and its id is not known. */
  placing?: Promise<void>;
  /** A note that could not be saved as it closed opens again, but only once for the same text. */
  reopenedWith?: string;
}

const opened = signal<Note>();

export function openPin({ id, at, text }: Pick<Note, "id" | "at" | "text">, client: Point): void {
  const earlier = opened.peek();
  if (earlier) void close(earlier);
  const place = { campaign: campaignIdentity(), encounter: encounter.peek().id };
  opened.value = { id, at, text, sent: text, client, ...place };
}

async function place(note: Note): Promise<void> {
  const { pins } = state.peek();
  await send({ type: "placePin", at: note.at, text: note.text, encounter: note.encounter });
  note.id = [...state.peek().pins.keys()].findLast((id) => !pins.has(id));
  note.placing = undefined;
}

async function write(note: Note): Promise<unknown> {
  const { text } = note;
  // An undo may have taken its pin away.
  const id = state.peek().pins.get(note.id ?? "")?.id;
  if (!text.trim()) return id && send({ type: "erase", ids: [id] });
  if (id) return send({ type: "editPin", pin: id, text });
  note.placing = place(note);
  return note.placing;
}

/** Resolves to false if the file could not take it. */
async function save(note: Note): Promise<boolean> {
  if (note.placing) await note.placing;
  if (note.text === note.sent) return true;
  note.sent = note.text;
  const isSaved = await saveTyped(
    note,
    note.campaign,
    () => write(note),
    () => void save(note),
  );
  if (!isSaved) note.sent = undefined;
  return isSaved;
}

async function close(note: Note): Promise<void> {
  if (opened.peek() !== note) return;
  opened.value = undefined;
  if ((await save(note)) || note.reopenedWith === note.text || !note.text.trim()) return;
  note.reopenedWith = note.text;
  opened.value ??= note;
}

function Editor({ note }: { note: Note }) {
  // An empty note takes its pin off the map, so that waits until it is closed.
  const saveSoFar = () => void (note.text.trim() && save(note));
  const saveInPause = useSavingInPauses(saveSoFar);
  useLayoutEffect(() => () => void close(note), []);

  function remove(): void {
    note.text = "";
    void close(note);
  }

  return (
    <PopoverAt at={note.client} label="Pin" padded onClose={() => void close(note)}>
      <textarea
        class="pin-note"
        aria-label="Note"
        placeholder="A note on this place"
        maxLength={100_000}
        defaultValue={note.text}
        onInput={({ currentTarget }) => {
          note.text = currentTarget.value;
          saveInPause();
        }}
        onBlur={saveSoFar}
      />
      <div class="row">
        <span class="muted grow">Never shown on the TV</span>
        <Button look="danger" icon={Trash} onClick={remove}>
          Remove
        </Button>
        <Button onClick={() => void close(note)}>Done</Button>
      </div>
    </PopoverAt>
  );
}

export function PinNote() {
  const note = opened.value;
  const isHere = note?.encounter === encounter.value.id && note.campaign === campaignIdentity();
  return isHere && troubles.value.length === 0 ? <Editor key={note} note={note} /> : null;
}
