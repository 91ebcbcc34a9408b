import { rollableStats } from "../../../../rules/engine/combat/checks";
import type { Combatant } from "../../../../rules/engine/core/combatant";
import { combatants, state } from "../../store";
import type { Entry } from "../../ui";
import { card } from "../card";
import { arm } from "../card/picking";
import { chosen, nameOfAll } from "../card/subjects";
import { type Rollers, readCheck, type TypedCheck } from "./check-shorthand";
import { listSubjects } from "./list-state";

export const CHECKS = { group: "Checks", icon: "rolling-dices" };

const idsOf = (who: readonly Combatant[]) => who.map(({ id }) => id);

function possibleRollers(): { party: Rollers; all: Rollers[] } {
  const inPlay = combatants.value.filter(
    ({ token, status }) => token.presence !== "staged" && status.posture !== "dead",
  );
  const heroes = inPlay.filter(({ character }) => character.role === "party");
  const party = { name: "the party", ids: idsOf(heroes), likely: true };
  const inMind = [chosen(), listSubjects.value].map((who) => ({
    name: nameOfAll(who),
    ids: idsOf(who),
    likely: true,
  }));
  const each = inPlay.map(({ id, name }) => ({ name, ids: [id], likely: false }));
  const all = [...inMind, party, ...each].filter(({ ids }) => ids.length > 0);
  return { party, all: all.filter((one) => all.find(({ name }) => name === one.name) === one) };
}

function startCheck({ ids: [actor, ...group] }: Rollers, choices: Record<string, string> = {}): void {
  arm(card, "check", { actor, group, choices });
}

function isPossible({ stat, isSave }: TypedCheck): boolean {
  return !isSave || state.value.game.checks.saves.some(({ value }) => value === stat.value);
}

export function checkEntries(typed: string): Entry[] {
  const { party, all } = possibleRollers();
  const typedChecks = readCheck(typed, rollableStats(state.value), all)
    .filter(isPossible)
    .map(({ stat, rollers, difficulty, secret, isSave }) => ({
      ...CHECKS,
      title: `${stat.label}${isSave ? " save" : ""}${difficulty ? ` against ${difficulty}` : ""} for ${rollers.name}`,
      note: secret ? "In secret" : undefined,
      // A few letters may as well be the start of an action's name.
      shorthand: /\s/.test(typed) || typed.toLowerCase() === stat.label.toLowerCase(),
      run: () =>
        startCheck(rollers, {
          stat: stat.value,
          save: isSave ? "yes" : "no",
          secret: secret ? "yes" : "no",
          ...(difficulty && { difficulty }),
        }),
    }));
  const forParty = {
    ...CHECKS,
    title: "Check for the party",
    note: "Everyone rolls the same stat.",
    run: () => startCheck(party),
  };
  return [...typedChecks, ...(party.ids.length > 0 ? [forParty] : [])];
}
