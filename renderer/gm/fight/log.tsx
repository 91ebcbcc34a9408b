import { memo } from "preact/compat";
import type { LogEvent } from "../../../rules/engine/core/log";
import { log } from "../store";
import { Empty, Sentences } from "../ui";

const Step = memo(({ events }: { events: readonly LogEvent[] }) => (
  <div class="log-step">
    <Sentences events={events} />
  </div>
));

/** The latest step first, right under the card that made it. */
export function Log() {
  const steps = log.value.filter(({ events }) => events.length > 0).reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div class="log" role="log" aria-label="Log" tabIndex={0}>
      {steps.length === 0 && (
        <Empty title="Nothing has happened yet" advice="Moves, rolls and wounds are told here." />
      )}
      {steps.map(({ sequence, events }) => (
        <Step key={sequence} events={events} />
      ))}
    </div>
  );
}
