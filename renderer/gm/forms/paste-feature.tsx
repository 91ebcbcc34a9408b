import { ClipboardPaste } from "lucide-preact";
import { useState } from "preact/hooks";
import { Button, closePopover, Menu } from "../ui";

/** Takes the words of a trait or an action, as a book prints them. */
export function PasteFeature({ onRead }: { onRead(text: string): void }) {
  const [text, setText] = useState("");
  return (
    <Menu label="From text" icon={ClipboardPaste} padded>
      <div class="stack">
        <textarea
          aria-label="A trait or an action"
          placeholder="Paste a trait or an action, with its name first"
          rows={6}
          cols={44}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <Button
          disabled={!text.trim()}
          onClick={({ currentTarget }) => {
            onRead(text);
            setText("");
            closePopover(currentTarget);
          }}
        >
          Read it
        </Button>
      </div>
    </Menu>
  );
}
