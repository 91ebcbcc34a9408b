import type { Command } from "../../commands";
import { execute } from "../../commands/execute";
import { type Combatant, combatantsIn } from "../../engine/core/combatant";
import { rulesOn } from "../../engine/core/rules-on";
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

export interface Alteration {
  label: string;
  command: Command;
}

/** More rows than this would take too long to fill in. */
const MOST_KINDS = 5;

/** The foes who are in the fight or due to join it, by name, the most numerous first. */
export function kindsOfFoe(opening: State): Combatant[][] {
  const foes = combatantsIn(opening, campaignOf(opening).encounter).filter(
    (each) =>
      each.side === "foes" &&
      (isFighting(each) || (each.token.presence === "staged" && each.token.wave?.round)),
  );
  const kinds = [...Map.groupBy(foes, ({ character }) => character.name).values()];
  return kinds.sort((a, b) => b.length - a.length).slice(0, MOST_KINDS);
}

/** So many more of a kind, or with less than 0 fewer. A foe with a name of its own has no twins. */
export function inNumber(kind: readonly Combatant[], more: number): Alteration | undefined {
  const last = kind.at(-1);
  if (!last || -more > kind.length || (more > 0 && last.character.role !== "extra")) return undefined;
  const { name } = last.character;
  const some = Math.abs(more) === 1 ? `One ${name}` : `${Math.abs(more)} × ${name}`;
  if (more > 0) return { label: `${some} more`, command: { type: "addTwin", token: last.id, count: more } };
  const tokens = kind.slice(more).map(({ id }) => id);
  return {
    label: -more === kind.length ? `No ${name}` : `${some} fewer`,
    command: { type: "removeTokens", tokens },
  };
}

/** Nothing, if the rules refuse it or it leaves no fight. */
export function altered(
  opening: State,
  skills: Skills,
  alteration: Alteration | undefined,
): WhatIf | undefined {
  if (!alteration) return undefined;
  const outcome = execute(opening, { command: alteration.command, generator: generatorFor(0, 0) });
  return outcome.kind === "done" && !whyNoForecast(outcome.state)
    ? { ...alteration, opening: outcome.state, skills }
    : undefined;
}

function lethalRulesOff(opening: State): Alteration[] {
  return rulesOn(opening)
    .filter(({ lethal, core }) => lethal && !core)
    .map(({ id, title }) => ({
      label: `${title} off`,
      command: { type: "switchRule", rule: id, on: false },
    }));
}

export function whatIfsOf(opening: State, skills: Skills): WhatIf[] {
  const tried = (all: (Alteration | undefined)[]) =>
    all.flatMap((each) => altered(opening, skills, each) ?? []);
  const numbers = kindsOfFoe(opening).flatMap((kind) => [inNumber(kind, -1), inNumber(kind, 1)]);
  const played = SKILLS.filter((party) => party !== skills.party).map((party) => ({
    label: `A ${party} party`,
    opening,
    skills: { ...skills, party },
  }));
  return [...tried(numbers), ...played, ...tried(lethalRulesOff(opening))];
}
