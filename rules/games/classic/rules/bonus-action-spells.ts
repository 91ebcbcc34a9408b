import type { FightEvent } from "../../../engine/core/events";
import type { Play } from "../../../engine/core/play";
import { addCondition } from "../../../engine/fight/conditions";
import { isActing } from "../../../engine/fight/fight";
import type { Condition } from "../../../records/condition";
import type { Requirement } from "../../../records/features/requirements";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { FIGHTING } from "../terms";

const ID = "bonus-action-spells";

function noSpells(id: string, label: string, when: Requirement): Condition {
  return {
    id,
    rule: ID,
    label,
    expires: "turn-end",
    passives: [{ kind: "prevents", what: ["spell"], when: [when] }],
  };
}

const ONLY_CANTRIPS = noSpells("only-cantrips", "Held to cantrips after a bonus-action spell", {
  kind: "involves",
  not: true,
  any: ["cantrip"],
});

const NO_BONUS_SPELL = noSpells("no-bonus-spell", "Too late for a bonus-action spell, having cast another", {
  kind: "involves",
  any: ["bonus"],
});

function onEvent(play: Play, { name, subject, tags = [] }: FightEvent): void {
  if (name !== "declares" || !tags.includes("spell") || !isActing(play.state, subject)) return;
  if (tags.includes("bonus")) addCondition(play, subject, ONLY_CANTRIPS);
  else if (!tags.includes("cantrip")) addCondition(play, subject, NO_BONUS_SPELL);
}

export const bonusActionSpells: MartialRule = {
  id: ID,
  title: "Bonus-action spells",
  group: FIGHTING,
  core: true,
  explanation: "In a turn in which you cast a spell as a bonus action, your other spells must be cantrips.",
  rulings: ["It holds whichever is cast first, and for a reaction in your own turn."],
  onEvent,
};
