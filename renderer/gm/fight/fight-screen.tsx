import { computed, effect, useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { combatantOf } from "../../../rules/engine/core/combatant";
import { middleOf } from "../../../rules/geometry";
import { Written } from "../../shared/written";
import { loadStockIfNeeded } from "../bestiary/library";
import { ForecastPanel, isForecastOpen } from "../forecast";
import { anticipatePickUp } from "../map/gestures/carry";
import { field } from "../map/state/field";
import { actor } from "../map/state/selection";
import { useTool } from "../map/state/tools";
import { encounter, fight, onAnticipated, pending, state } from "../store";
import { ActionBar } from "./action-bar";
import { aimTool } from "./aim-tool";
import { card } from "./card";
import { ActionCard } from "./card/action-card";
import { LeftByHand } from "./card/by-hand";
import { followTurns } from "./card/following-turns";
import { QuestionCard, titleOf } from "./card/question-card";
import { Hints } from "./hints";
import { ImprovisingDialogs } from "./improvise";
import { Log } from "./log";
import { workOutOffers } from "./on-offer";
import { AimLines, Legend, Threats } from "./overlays";
import { SuggestionStrip } from "./suggestion";
import { playing } from "./suggestion/autoplay";
import { TurnList } from "./turn-list";
import "./fight.css";

const spotlit = computed(() => fight.value?.acting[0]);

function revealWhoIsUp(): void {
  if (!spotlit.value) return;
  const { figure } = combatantOf(state.peek(), spotlit.value);
  field.peek()?.camera.reveal(middleOf(encounter.peek().map.grid, figure));
}

onAnticipated((likely) => {
  const acting = actor.peek();
  if (acting) workOutOffers(likely, combatantOf(likely, acting.id));
});

export function FightScreen() {
  useLayoutEffect(() => followTurns(card), []);
  useSignalEffect(revealWhoIsUp);
  useSignalEffect(loadStockIfNeeded);
  useLayoutEffect(() => effect(anticipatePickUp), []);
  useTool(aimTool);
  return (
    <>
      <TurnList />
      <ActionBar />
      <ImprovisingDialogs />
      <section class="area-right" aria-label="Action and log">
        {pending.value ? (
          <QuestionCard key={titleOf(pending.value.question)} {...pending.value} />
        ) : (
          <ActionCard isAutomatic={playing.value !== undefined} />
        )}
        <LeftByHand />
        <SuggestionStrip />
        {isForecastOpen.value ? <ForecastPanel /> : <Log />}
        {encounter.value.notes && (
          <details class="encounter-notes">
            <summary class="eyebrow">GM notes</summary>
            <Written text={encounter.value.notes} />
          </details>
        )}
      </section>
      <div class="area-over-map">
        <AimLines />
        <Threats />
        <Legend />
        <Hints />
      </div>
    </>
  );
}
