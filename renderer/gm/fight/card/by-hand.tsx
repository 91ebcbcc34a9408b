import { Hand } from "lucide-preact";
import { textOf } from "../../../../rules/engine/core/phrase";
import { log } from "../../store";

export function ByHandLine({ text }: { text: string }) {
  return (
    <p class="by-hand row">
      <Hand size={14} aria-label="By hand" role="img" />
      {text}
    </p>
  );
}

/** What the last step has left for the GM to run. It stays until the next one. */
export function LeftByHand() {
  const texts = log.value.at(-1)?.events.flatMap(({ byHand, text }) => (byHand ? textOf(text) : [])) ?? [];
  if (texts.length === 0) return null;
  return (
    <section class="card stack left-by-hand" aria-label="For you to run">
      {[...new Set(texts)].map((text) => (
        <ByHandLine key={text} text={text} />
      ))}
    </section>
  );
}
