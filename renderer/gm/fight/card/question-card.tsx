import { X } from "lucide-preact";
import type { LogEvent } from "../../../../rules/engine/core/log";
import {
  type Option,
  type Question,
  type RollQuestion,
  requestsOf,
} from "../../../../rules/engine/dice/questions";
import { answer, cancelQuestion } from "../../store";
import { IconButton, Key, Sentences, useShortcut } from "../../ui";
import { DiceEntry } from "../dice/dice-entry";
import { useDiceForm } from "../dice/dice-form";
import { WhoseDice } from "./whose-dice";

const STORY_LINES = 4;

function Answer({ option, likely, number }: { option: Option; likely: boolean; number: number }) {
  const { value, label, note, closed } = option;
  const give = () => void answer({ choice: value });
  useShortcut(likely ? { key: "Enter" } : undefined, give);
  useShortcut(closed ? undefined : { key: String(number) }, give);
  return (
    <button
      type="button"
      class="answer row"
      data-likely={likely}
      disabled={closed !== undefined}
      onClick={give}
    >
      <span class="grow">
        {label}
        <small class="fine-print">{closed ?? note}</small>
      </span>
      {(likely || number < 10) && <Key name={likely ? "Enter" : String(number)} />}
    </button>
  );
}

function Rolls({ question }: { question: RollQuestion }) {
  const form = useDiceForm(requestsOf(question), (each) => void answer({ each }), { focusOn: question });
  return (
    <>
      <DiceEntry form={form} />
      <WhoseDice question={question} />
    </>
  );
}

/** A group keeps its title, and so what the GM has typed, while players answer their own rolls of it. */
export function titleOf(question: Question): string {
  return (question.kind === "roll" && question.group?.prompt) || question.prompt;
}

/** A roll or a ruling that a command is waiting for, under what has happened so far. */
export function QuestionCard({ question, events }: { question: Question; events: readonly LogEvent[] }) {
  useShortcut({ key: "Escape" }, cancelQuestion);
  return (
    <section class="card stack asking" aria-label="Question">
      {events.length > 0 && (
        <div class="story">
          <Sentences events={events.slice(-STORY_LINES)} />
        </div>
      )}
      <div class="row">
        <h2 class="grow prompt">{titleOf(question)}</h2>
        <IconButton label="Take it all back (Esc)" icon={X} onClick={cancelQuestion} />
      </div>
      {question.kind === "roll" ? (
        <Rolls question={question} />
      ) : (
        question.options.map((option, index) => (
          <Answer
            key={option.value}
            option={option}
            likely={option.value === question.likely}
            number={index + 1}
          />
        ))
      )}
    </section>
  );
}
