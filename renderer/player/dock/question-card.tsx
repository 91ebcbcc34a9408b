import { useState } from "preact/hooks";
import type { PhoneView } from "../../../rules/views/player/phone-view";
import { commit } from "../connection";
import { News } from "./news";
import { OptionButton } from "./parts";

const DIGITS = [..."1234567890"];
const MOST_DIGITS = 3;

/** The phone's own keyboard would cover the question. */
function Keypad({ id, dice, hint }: { id: number; dice: string; hint: string }) {
  const [typed, setTyped] = useState("");
  function enter(): void {
    commit({ type: "answer", id, typed });
    setTyped("");
  }
  return (
    <>
      <div class="row">
        <p class="grow">
          <strong class="dice">Roll {dice}</strong>
          <small>{hint}</small>
        </p>
        <output aria-label="Your roll">{typed}</output>
        <button type="button" aria-label="Delete" onClick={() => setTyped(typed.slice(0, -1))}>
          ⌫
        </button>
      </div>
      <div class="keypad">
        {DIGITS.map((digit) => (
          <button type="button" onClick={() => setTyped((before) => (before + digit).slice(0, MOST_DIGITS))}>
            {digit}
          </button>
        ))}
      </div>
      <div class="row">
        <button type="button" onClick={() => commit({ type: "answer", id })}>
          Roll for me
        </button>
        <button type="button" class="primary grow" disabled={typed === ""} onClick={enter}>
          Enter
        </button>
      </div>
    </>
  );
}

export function QuestionCard({ of }: { of: NonNullable<PhoneView["question"]> }) {
  return (
    <section class="dock asking" aria-label="Question" data-yours="true">
      <News />
      <h2>{of.prompt}</h2>
      {of.kind === "roll" ? (
        <Keypad {...of} />
      ) : (
        <div class="scroll">
          {of.options.map((option, place) => (
            <OptionButton of={option} onPick={() => commit({ type: "answer", id: of.id, option: place })} />
          ))}
        </div>
      )}
    </section>
  );
}
