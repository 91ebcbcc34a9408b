import { Dices } from "lucide-preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Dice, describeDice } from "../../../rules/engine/play/dice";
import { Button } from "../ui";
import { howToType, readFaces } from "./typed-faces";

interface DiceEntryProps {
  dice: Dice;
  /** The cursor goes back to the field whenever this changes. */
  focusOn?: unknown;
  anyway?: boolean;
  onRoll(dice: number[] | "app"): void;
}

/** Enter on the empty field lets the app roll; on typed faces, it uses those. */
export function DiceEntry({ dice, focusOn, anyway, onRoll }: DiceEntryProps) {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [misread, setMisread] = useState(false);
  const typed = text.trim() !== "";
  useLayoutEffect(() => {
    if (!document.activeElement?.matches(":focus-visible")) input.current?.focus();
  }, [focusOn]);

  function submit(event: Event): void {
    event.preventDefault();
    const faces = typed ? readFaces(text, dice) : "app";
    setMisread(!faces);
    if (faces) onRoll(faces);
    else input.current?.select();
  }

  return (
    <form class="stack" onSubmit={submit}>
      <div class="row">
        <Button type="submit" look={anyway ? "plain" : "primary"} class="grow" icon={Dices} shortcut="Enter">
          {typed ? "Use these" : "Roll"}
          {anyway && " anyway"}
        </Button>
        <input
          ref={input}
          class="dice-input"
          data-digits-only
          inputMode="numeric"
          aria-label={`Real dice: ${describeDice(dice)}`}
          aria-invalid={misread}
          placeholder={`or type ${describeDice(dice)}`}
          value={text}
          onInput={({ currentTarget }) => {
            currentTarget.value = currentTarget.value.replaceAll(/[^\d ,+]/g, "");
            setText(currentTarget.value);
            setMisread(false);
          }}
        />
      </div>
      {misread && (
        <p class="problem" role="alert">
          {howToType(dice)}
        </p>
      )}
    </form>
  );
}
