import { type Combatant, combatantOf } from "../../engine/fight/combatant";
import { conditionOn } from "../../engine/fight/conditions";
import { inflict } from "../../engine/fight/effects";
import type { Play } from "../../engine/play/play";
import type { Character } from "../../engine/records/character";
import { type Condition, conditionSchema } from "../../engine/records/condition";
import { labelOf } from "../terms";

const GRADED = [
  "feeble",
  "sluggish",
  "drained",
  "dizzy",
  "frightened",
  "sickened",
  "slowed",
  "stunned",
] as const;
export const CONDITIONS = [
  ...GRADED,
  "dazzled",
  "deafened",
  "off-guard",
  "prone",
  "grabbed",
  "unconscious",
] as const;
export type ConditionName = (typeof CONDITIONS)[number];

const ICONS: Record<ConditionName, string> = {
  feeble: "weight",
  sluggish: "snail",
  drained: "broken-heart",
  dizzy: "star-swirl",
  frightened: "terror",
  sickened: "vomiting",
  slowed: "hourglass",
  stunned: "knocked-out-stars",
  dazzled: "sight-disabled",
  deafened: "hearing-disabled",
  "off-guard": "broken-shield",
  prone: "falling",
  grabbed: "grab",
  unconscious: "sleepy",
};

export function isGraded(name: ConditionName): boolean {
  return GRADED.some((each) => each === name);
}

export function condition(name: ConditionName, value = 1): Condition {
  return {
    id: name,
    label: labelOf(name),
    icon: ICONS[name],
    expires: name === "drained" ? "never" : "fight-end",
    ...(isGraded(name) && { value }),
    ...(name === "grabbed" && { moveLimit: 0 }),
  };
}

/** 0 without the condition. */
export function gradeOf(character: Character, id: string): number {
  const found = conditionOn({ character }, id);
  return found ? (found.value ?? 1) : 0;
}

/** "frightened 2", "prone". */
export function describeCondition({ label, value }: Condition): string {
  return value === undefined ? label.toLowerCase() : `${label.toLowerCase()} ${value}`;
}

function outweighs(held: Condition, fresh: Condition): boolean {
  const lasting = ({ expires }: Condition) => conditionSchema.shape.expires.options.indexOf(expires);
  const greater = (held.value ?? 0) - (fresh.value ?? 0);
  return greater === 0 ? lasting(held) > lasting(fresh) : greater > 0;
}

/** Inflicts a condition, unless the victim is dead or has it worse already. */
export function afflict(play: Play, source: Combatant, { id }: Combatant, fresh: Condition): void {
  const victim = combatantOf(play.state, id);
  const held = conditionOn(victim, fresh.id);
  if (victim.status.posture === "dead" || (held && outweighs(held, fresh))) return;
  play.log({ text: `${victim.name} is ${describeCondition(fresh)}.`, tokens: [id] });
  inflict(play, source, { target: id, condition: fresh });
}
