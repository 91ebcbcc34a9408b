import { combatantOf } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import { knocksOut } from "../harm";
import type { MartialRule } from "../rule";
import { BOUNDS, editEverySheet, editSheet, hpOf, type MartialSheet, maxHpOf } from "../sheet";

const PER_KNOCKOUT = 2;

function restore(sheet: MartialSheet): string | undefined {
  if (sheet.maxHpLost === 0) return undefined;
  sheet.hp = hpOf(sheet);
  sheet.maxHpLost = 0;
  return `has a maximum of ${sheet.maxHp} HP again`;
}

export const maxHpPenalty: MartialRule = {
  id: "max-hp-penalty",
  title: "Max HP penalty",
  group: "Wounds",
  explanation: "Each knockout lowers your max HP by 2, until magic or bed rest restores it.",
  rulings: [
    "The penalties add up, but leave at least 1 HP. Every threshold uses the lowered maximum.",
    "Any magical healing clears them all. So does bed rest, once it brings you to the lowered maximum. Healing in the field does not.",
  ],
  form: {
    health: [
      { kind: "number", key: "maxHpLost", label: "Max HP lost", hint: "From knockouts.", ...BOUNDS.hp },
    ],
  },
  paper: (_, { maxHp, maxHpLost }) => ({
    hpNotes: [
      maxHpLost > 0 ? `Maximum lowered from ${maxHp} by knockouts` : "Each knockout lowers the maximum by 2",
    ],
  }),
  afterWound(play, wound) {
    if (!knocksOut(wound)) return;
    const { victim } = wound;
    editSheet(play, victim, (sheet) => {
      sheet.maxHpLost = Math.min(sheet.maxHp - 1, sheet.maxHpLost + PER_KNOCKOUT);
    });
    play.log({
      text: words`${victim}’s max HP drops to ${combatantOf(play.state, victim.id).status.maxHp}.`,
    });
  },
  beforeHealing: (sheet, kind) => (kind === "magical" ? restore(sheet) : undefined),
  afterHealing: (sheet, kind) =>
    kind === "bed-rest" && hpOf(sheet) === maxHpOf(sheet) ? restore(sheet) : undefined,
  onSwitchOff: (play) => editEverySheet(play, restore),
};
