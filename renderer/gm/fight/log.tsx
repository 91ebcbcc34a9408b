import { memo } from "preact/compat";
import { useEffect, useRef } from "preact/hooks";
import type { LogEvent } from "../../../rules/engine/core/log";
import { log } from "../store";
import { Empty, Sentences } from "../ui";
import "./log.css";

const Step = memo(({ events }: { events: readonly LogEvent[] }) => (
  <div class="log-step">
    <Sentences events={events} />
  </div>
));

/** It reads from top to bottom, and each new step brings its end into view. */
export function Log() {
  const steps = log.value.filter(({ events }) => events.length > 0);
  const box = useRef<HTMLDivElement>(null);
  const latest = steps.at(-1);
  // The box is laid out from its end, where its scroll position is 0.
  useEffect(() => {
    if (latest) box.current?.scrollTo({ top: 0 });
  }, [latest]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div ref={box} class="log" role="log" aria-label="Log" tabIndex={0}>
      <div class="log-steps">
        {steps.length === 0 && (
          <Empty title="Nothing has happened yet" advice="Moves, rolls and wounds are told here." />
        )}
        {steps.map(({ sequence, events }) => (
          <Step key={sequence} events={events} />
        ))}
      </div>
    </div>
  );
}
