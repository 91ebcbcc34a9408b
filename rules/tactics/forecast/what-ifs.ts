import type { Command } from "../../commands";
import { execute } from "../../commands/execute";
import { combatantsIn } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { campaignOf } from "../../records/lookup";
import { SKILLS } from "../../records/temperament";
import { isFighting } from "../simulation/ending";
import { generatorFor } from "../simulation/simulation";
import type { Skills } from "../simulation/turns";
import { whyNoForecast } from "./forecast";

/** The encounter with one thing changed. */
export interface WhatIf {
  label: string;
  /** What makes it so in the campaign. Without one, only the skills differ. */
  command?: Command;
  opening: State;
  skills: Skills;
}

/** One fewer and one more of the most numerous kind of foe. */
function foeChanges(opening: State): { label: string; command: Command }[] {
  const foes = combatantsIn(opening, campaignOf(opening).encounter).filter(
    (each) => each.side === "foes" && each.character.role === "extra" && isFighting(each),
  );
  const [commonest] = [...Map.groupBy(foes, ({ character }) => character.name).values()].sort(
    (a, b) => b.length - a.length,
  );
  const last = commonest?.at(-1);
  if (!last) return [];
  const { name } = last.character;
  return [
    { label: `One ${name} fewer`, command: { type: "removeTokens", tokens: [last.id] } },
    { label: `One ${name} more`, command: { type: "addTwin", token: last.id } },
  ];
}

function ruleChanges(opening: State): { label: string; command: Command }[] {
  return opening.game.rules
    .filter(({ lethal, core }) => lethal && !core)
    .map(({ id, title }) => {
      const on = !campaignOf(opening).rules.includes(id);
      return { label: `${title} ${on ? "on" : "off"}`, command: { type: "switchRule", rule: id, on } };
    });
}

export function whatIfsOf(opening: State, skills: Skills): WhatIf[] {
  const changed = (changes: { label: string; command: Command }[]) =>
    changes.flatMap(({ label, command }) => {
      const outcome = execute(opening, { command, generator: generatorFor(0, 0) });
      if (outcome.kind !== "done" || whyNoForecast(outcome.state)) return [];
      return { label, command, opening: outcome.state, skills };
    });
  const played = SKILLS.filter((party) => party !== skills.party).map((party) => ({
    label: `A ${party} party`,
    opening,
    skills: { ...skills, party },
  }));
  return [...changed(foeChanges(opening)), ...played, ...changed(ruleChanges(opening))];
}
