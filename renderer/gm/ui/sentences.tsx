import type { LogEvent } from "../../../rules/engine/core/log";
import { textOf } from "../../../rules/engine/core/phrase";
import { DiceFaces } from "../../shared/dice-faces";

export function Sentences({ events }: { events: readonly LogEvent[] }) {
  return (
    <>
      {events.map(({ text, reasons, heading, result, rolls }) => (
        <p class={heading ? "eyebrow" : "sentence"} data-result={result}>
          {textOf(text)} {rolls && <DiceFaces rolls={rolls} />}{" "}
          {reasons && <small class="muted">{reasons}</small>}
        </p>
      ))}
    </>
  );
}
