import { takeDamage } from "../../../engine/combat/damage";
import type { Action, Situation } from "../../../engine/core/action";
import { type Combatant, combatantOf, combatantsIn } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import type { Option } from "../../../engine/dice/questions";
import { actionFrom } from "../../../engine/features/actions";
import { conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { fightOf } from "../../../engine/fight/fight";
import { FEET_PER_CELL, inReach } from "../../../geometry";
import type { Character } from "../../../records/character";
import type { Feature } from "../../../records/features/feature";
import { amendSheet, current, hpOf, sheetOf } from "../sheet/sheet";
import { ENERGIES } from "../terms";
import { gradeOf } from "./condition-list";
import { setDying, stopDying } from "./dying";
import { type DynamicRule, dynamicRules } from "./rule";
import { attempt, skillCheck } from "./skill-check";

const MEDICINE_DC = 15;
const BLEEDING = "persistent-bleed";

export const HEALING_KINDS: Option[] = [
  { value: "potion", label: "Potion", note: "Restores HP" },
  { value: "positive", label: "Positive energy", note: "Heals the living, harms the undead" },
  { value: "negative", label: "Negative energy", note: "Heals the undead, harms the living" },
];

/** Returns the HP gained. */
export function restoreHp(play: Play, patient: Character, amount: number): number {
  const now = current(play, patient);
  const gained = Math.min(amount, sheetOf(now).maxHp - hpOf(now));
  if (gained === 0) return 0;
  amendSheet(play, patient, { hp: hpOf(now) + gained });
  stopDying(play, patient);
  return gained;
}

export function heal(play: Play, patient: Combatant, amount: number, kind: string): void {
  const { id, character, status } = patient;
  if (status.posture === "dead") {
    play.log({ text: words`${patient} is dead, and past healing.` });
    return;
  }
  const energy = ENERGIES.find((each) => each === kind);
  if (energy && energy !== sheetOf(character).healedBy) {
    takeDamage(play, patient, amount, energy);
    return;
  }
  if (
    energy &&
    dynamicRules(play.state, "absorbsEnergy").some((rule) => rule.absorbsEnergy(play, patient, amount))
  )
    return;
  const gained = restoreHp(play, character, amount);
  play.log({
    text: words`${patient} regains ${gained} HP.`,
    headline: words`${patient} is healed`,
    damage: { token: id, amount: 0 - gained },
  });
}

/** Outside a fight there is time to walk over. */
export function bedsideObjection({ state, board, actor, target }: Situation): string | undefined {
  if (target.status.posture === "dead") return `${target.name} is dead.`;
  const near = actor.id === target.id || inReach(board, actor.figure, target.figure, FEET_PER_CELL);
  return near || !fightOf(state, actor) ? undefined : `${target.name} is not next to ${actor.name}.`;
}

const TREATMENT: Feature = {
  name: "Treat Wounds",
  activity: {
    cost: "free",
    aim: "ally",
    once: true,
    steps: [
      {
        kind: "check",
        stat: "medicine",
        difficulty: String(MEDICINE_DC),
        works: [
          { kind: "heal", amount: "2d8" },
          { kind: "end", conditions: ["Wounded"] },
        ],
        critical: [{ kind: "heal", amount: "4d8" }],
        fumble: [{ kind: "damage", amount: "1d8", type: "slashing" }],
      },
    ],
  },
};

const treatWounds = actionFrom(TREATMENT, {
  id: "treat-wounds",
  summary: "Medicine against DC 15, once a patient between fights, to restore 2d8 HP and clear wounded.",
  icon: "bandage-roll",
  key: "w",
  suits: (state, actor) => !fightOf(state, actor),
});

function needsAid(patient: Combatant): boolean {
  return patient.status.posture !== "dead" && ["dying", BLEEDING].some((id) => conditionOn(patient, id));
}

const firstAid: Action = {
  id: "first-aid",
  title: "First Aid",
  serves: "rescue",
  summary: "Medicine to steady someone who is dying, or else to stop their bleeding.",
  icon: "health-normal",
  key: "f",
  pressing: true,
  cost: 2,
  target: "ally",
  suits: (state, actor) => combatantsIn(state, actor.token.encounter).some(needsAid),
  plan(situation) {
    const { target } = situation;
    const dying = gradeOf(target.character, "dying");
    const planned = skillCheck(situation, "medicine", MEDICINE_DC + dying);
    const needless = needsAid(target) ? undefined : `${target.name} is neither dying nor bleeding.`;
    return {
      check: planned.check,
      notes: [dying > 0 ? "Ends dying" : "Stops the bleeding"],
      objection: bedsideObjection(situation) ?? needless,
      resolve(play) {
        const degree = attempt(
          play,
          situation,
          dying > 0 ? words`steady ${target}` : words`bandage ${target}`,
          planned,
        );
        if (dying === 0 && degree >= 0) removeCondition(play, target, BLEEDING);
        if (dying > 0 && degree !== -1)
          setDying(play, combatantOf(play.state, target.id), degree >= 0 ? 0 : dying + 1);
      },
    };
  },
};

export const healing: DynamicRule = {
  id: "healing",
  title: "Healing",
  group: "Recovery",
  core: true,
  explanation: "Treat Wounds, potions and healing energy restore HP; First Aid keeps the dying alive.",
  rulings: [
    "Treat Wounds is Medicine against DC 15, once a patient between fights. It restores 2d8 HP, or 4d8 on a critical, and clears wounded. A critical failure does 1d8 damage.",
    "First Aid takes two actions. Against DC 15 + dying it ends dying, though a critical failure adds 1. Against DC 15 it stops bleeding.",
    "The sheet says whether positive or negative energy heals a creature. The other one harms it.",
  ],
  actions: [firstAid, treatWounds],
};
