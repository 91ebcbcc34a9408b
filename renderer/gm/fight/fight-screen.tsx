import { computed, useSignalEffect } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { combatantOf } from "../../../rules/engine/fight/combatant";
import { middleOf } from "../../../rules/geometry";
import { field } from "../map/field";
import { useTool } from "../map/tools";
import { encounter, fight, pending, state } from "../store";
import { ActionBar } from "./action-bar";
import { ActionCard } from "./action-card";
import { aimTool } from "./aim-tool";
import { followTurns } from "./card-state";
import { Hints } from "./hints";
import { Log } from "./log";
import { AimLines, Legend, Threats } from "./overlays";
import { QuestionCard } from "./question-card";
import { TurnList } from "./turn-list";
import "./fight.css";

const spotlit = computed(() => fight.value?.acting[0]);

function revealWhoIsUp(): void {
  if (!spotlit.value) return;
  const { figure } = combatantOf(state.peek(), spotlit.value);
  field.peek()?.camera.reveal(middleOf(encounter.peek().map.grid, figure));
}

export function FightScreen() {
  useLayoutEffect(followTurns, []);
  useSignalEffect(revealWhoIsUp);
  useTool(aimTool);
  return (
    <>
      <TurnList />
      <ActionBar />
      <section class="area-right" aria-label="Action and log">
        {pending.value ? <QuestionCard key={pending.value} {...pending.value} /> : <ActionCard />}
        <Log />
        {encounter.value.notes && (
          <details class="encounter-notes">
            <summary class="eyebrow">GM notes</summary>
            <p>{encounter.value.notes}</p>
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
