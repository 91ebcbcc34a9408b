import { resists, statAmong } from "../../engine/combat/checks";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import { SURPRISED } from "../../engine/core/condition-ids";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import type { Rule } from "../../engine/core/rule";
import { describeStay } from "../../engine/features/condition-words";
import { endCondition, isHurting } from "../../engine/features/conditions";
import { hindranceOf } from "../../engine/features/save-and-check-steps";
import { conditionOn, removeCondition } from "../../engine/fight/conditions";
import type { Condition } from "../../records/condition";

const ID = "lasting-conditions";

/** Returns whether the save has ended it. */
function trySave(play: Play, roller: Combatant, condition: Condition): boolean {
  const { save, id, label, origin } = condition;
  if (!save) return false;
  const stat = statAmong(play.state.game.checks.saves, save.stat).value;
  const tags = [id, label.toLowerCase(), ...(origin?.slot === undefined ? [] : ["spell", "magical"])];
  const outcome = (saves: boolean) => describeStay(condition, !saves);
  const bonus = hindranceOf({ origin }, roller);
  const isFree = resists(play, { roller, stat, difficulty: save.difficulty, bonus, tags }, outcome);
  if (isFree) endCondition(play, roller, condition);
  return isFree;
}

function remove(play: Play, bearer: Combatant, condition: Condition): void {
  removeCondition(play, bearer, ({ id, variant }) => id === condition.id && variant === condition.variant);
}

function runOut(play: Play, bearer: Combatant, condition: Condition): void {
  remove(play, bearer, condition);
  if (condition.icon) play.log({ text: words`${bearer} ${describeStay(condition, false)}.` });
}

export const lastingConditions: Rule = {
  id: ID,
  title: "The GM’s conditions",
  group: "Improvising",
  core: true,
  explanation: "The GM can name any condition, give it a few modifiers, and say when it ends.",
  rulings: [
    "It may do whatever a feature can: change rolls, defense or speed, do damage each turn, or cost every turn.",
    "One that lasts some rounds lasts that many of its bearer’s turns, not counting a turn that is under way.",
    "One that ends on a save gives that save as each of its bearer’s turns ends. Both kinds end with the fight at the latest.",
    "Whoever is surprised loses their first turn, and has no reaction until then.",
  ],
  ours: "All of it, and the numbers of the stock conditions.",
  marks: [
    {
      condition: {
        id: SURPRISED,
        label: "Surprised",
        icon: "surprised",
        expires: "fight-end",
        losesTurn: true,
      },
      effects: { passives: [{ kind: "prevents", what: ["reaction"] }] },
    },
  ],
  perils: (state, bearer) =>
    bearer.character.conditions
      .filter((condition) => isHurting(state, condition))
      .map((condition) => ({
        label: condition.label.toLowerCase(),
        stop: (play) => remove(play, bearer, condition),
      })),
  onTurnEnd(play, { id, character }) {
    for (const condition of character.conditions) {
      if (!condition.save && condition.rounds !== 0) continue;
      const bearer = combatantOf(play.state, id);
      if (bearer.status.posture === "dead" || !conditionOn(bearer, condition.id)) continue;
      if (!trySave(play, bearer, condition) && condition.rounds === 0) runOut(play, bearer, condition);
    }
  },
};
