import { computed, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { Lightbulb } from "lucide-preact";
import { useLayoutEffect } from "preact/hooks";
import type { State } from "../../../../rules/engine/core/state";
import { type Suggestion, suggest } from "../../../../rules/tactics/suggestion";
import { useMarks } from "../../map/state/field";
import { carried, simulatedState } from "../../map/state/live";
import { campaign, encounter, pending, state } from "../../store";
import { Button, useShortcut } from "../../ui";
import { card } from "../card";
import { foeUp, hurry, playing, playSuggested, stopPlaying } from "./autoplay";
import { suggestionMarks } from "./marks";
import "./suggestion.css";

const playable = computed(() =>
  campaign.value.suggestions === false || playing.value ? undefined : foeUp(),
);

/** A foe that the GM has begun to play by hand gets no advice. */
const advisee = computed(() => {
  const foe = playable.value;
  return foe?.token.spent.actions === 0 && foe.token.spent.feet === 0 ? foe.id : undefined;
});

const isGmBusy = computed(() =>
  Boolean(pending.value || carried.value || simulatedState.value || card.isArmed.value || card.isReady.value),
);

/** It is worked out once the new turn is on screen, so that the turn does not wait for it. */
function useSuggestion() {
  const latest = useSignal<{ of: State; token: string; suggestion: Suggestion }>();
  useSignalEffect(() => {
    const [of, token] = [state.value, advisee.value];
    if (!token) return;
    const think = () => {
      latest.value = { of, token, suggestion: suggest(of, token) };
    };
    const request = requestIdleCallback(think, { timeout: 100 });
    return () => cancelIdleCallback(request);
  });
  return useComputed(() => {
    const { of, token, suggestion } = latest.value ?? {};
    return of === state.value && token === advisee.value && !isGmBusy.value ? suggestion : undefined;
  });
}

const playTurn = () => void playSuggested("turn");
const playGroup = () => void playSuggested("group");

function Words({ words, plan }: Suggestion) {
  // The weapon comes first. Of the other choices, only those that are not the usual are worth naming.
  const picks = (plan?.choices ?? []).flatMap(({ value, options = [] }, place) => {
    const index = options.findIndex((option) => option.value === value);
    return place === 0 || index > 0 ? (options[index]?.label ?? []) : [];
  });
  const details = [...(plan?.action.feature ? [] : picks), ...(plan?.notes ?? [])];
  return (
    <div class="row">
      <Lightbulb size={18} />
      <p class="grow">
        <strong>{words}</strong>
        <small>{details.join(" · ")}</small>
      </p>
    </div>
  );
}

/** What the foe who is up would do, with the keys that have it done. */
export function SuggestionStrip() {
  const suggestion = useSuggestion();
  const marks = useComputed(() =>
    suggestion.value ? suggestionMarks(state.value, encounter.value.map.grid, suggestion.value) : [],
  );
  const isOffered = advisee.value !== undefined && !isGmBusy.value;
  const underWay = pending.value ? undefined : playing.value;
  useMarks("suggestion", marks.value);
  useLayoutEffect(() => stopPlaying, []);
  useShortcut(isOffered ? { key: "Enter", does: "Play the foe’s turn" } : undefined, playTurn);
  const mayPlayOn = playable.value !== undefined && !isGmBusy.value;
  useShortcut(mayPlayOn ? { key: "Shift+Enter", does: "Play all the foes" } : undefined, playGroup);
  useShortcut(underWay ? { key: "Enter", does: "Hurry the foe’s turn" } : undefined, hurry);

  if (underWay) {
    return (
      <section class="suggestion stack" aria-label="Suggestion">
        <Words {...underWay} />
        <p class="muted">Enter hurries it on. Any other key takes over.</p>
      </section>
    );
  }
  if (!suggestion.value) return null;
  return (
    <section class="suggestion stack" aria-label="Suggestion">
      <Words {...suggestion.value} />
      <div class="row">
        <Button look="primary" class="grow" shortcut="Enter" onClick={playTurn}>
          Play it
        </Button>
        <Button shortcut="⇧ Enter" title="Play every foe until it is a hero’s turn" onClick={playGroup}>
          All foes
        </Button>
      </div>
    </section>
  );
}
