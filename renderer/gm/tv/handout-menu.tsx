import { FileText, Image, ImagePlus, ScrollText, Trash } from "lucide-preact";
import { useState } from "preact/hooks";
import { counted } from "../../../rules/basics/words";
import { type Handout, MOST_HANDOUT_LETTERS } from "../../../rules/records/handout";
import { call } from "../bridge";
import { send } from "../store";
import { Button, closePopover, IconButton, Menu, MenuItem, useEntries, warn } from "../ui";
import {
  handoutEntries,
  handouts,
  keepPicture,
  keepText,
  putHandoutAway,
  showHandout,
  shownHandout,
} from "./handout-actions";

async function choosePicture(): Promise<void> {
  const file = await call("maps.picture", undefined).catch(warn);
  if (file) await keepPicture(file);
}

function Kept({ id, name, picture }: Handout) {
  const isShown = id === shownHandout.value?.id;
  return (
    <div class="row">
      <MenuItem
        icon={picture ? Image : FileText}
        note={isShown ? "On the TV. Click to put it away" : undefined}
        onSelect={isShown ? putHandoutAway : () => showHandout(id)}
      >
        {name}
      </MenuItem>
      <IconButton
        label={`Delete ${name}`}
        icon={Trash}
        onClick={() => void send({ type: "removeHandout", handout: id })}
      />
    </div>
  );
}

export function HandoutMenu() {
  // Kept here, so that a click beside the menu loses no words.
  const [text, setText] = useState("");
  useEntries(handoutEntries);
  const isEmpty = text.trim() === "";
  const excess = text.trim().length - MOST_HANDOUT_LETTERS;
  const isReady = !isEmpty && excess <= 0;

  async function keep(): Promise<string | undefined> {
    const id = await keepText(text);
    if (id) setText("");
    return id;
  }

  async function show({ currentTarget }: { currentTarget: Element }): Promise<void> {
    closePopover(currentTarget);
    const id = await keep();
    if (id) showHandout(id);
  }

  return (
    <Menu label="Handouts" look="quiet" icon={ScrollText} bare padded>
      <div class="handouts stack">
        <textarea
          autofocus
          rows={3}
          aria-label="Words for the players"
          placeholder="A few lines for the players"
          aria-invalid={excess > 0}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={(event) => {
            // The menu would take the arrow keys from the text.
            if (event.key.startsWith("Arrow") && !isEmpty) event.stopPropagation();
            if (event.key !== "Enter" || event.shiftKey) return;
            event.preventDefault();
            if (isReady) void show(event);
          }}
        />
        {excess > 0 && (
          <p class="problem" role="status">
            That is {counted(excess, "letter")} more than the TV can show. Shorten it, or make two handouts.
          </p>
        )}
        <div class="row">
          <IconButton label="Add a picture…" icon={ImagePlus} onClick={() => void choosePicture()} />
          <span class="grow" />
          <Button disabled={!isReady} onClick={() => void keep()}>
            Keep for later
          </Button>
          <Button look="primary" shortcut="Enter" disabled={!isReady} onClick={(event) => void show(event)}>
            Show
          </Button>
        </div>
        {handouts.value.length > 0 && (
          <div class="kept">
            {handouts.value.map((handout) => (
              <Kept key={handout.id} {...handout} />
            ))}
          </div>
        )}
      </div>
    </Menu>
  );
}
