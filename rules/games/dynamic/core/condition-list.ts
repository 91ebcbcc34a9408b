import { type Combatant, combatantOf } from "../../../engine/core/combatant";
import { words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import { inflict } from "../../../engine/fight/effects";
import type { Character } from "../../../records/character";
import type { Condition } from "../../../records/condition";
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
  "immobilized",
  "hobbled",
  "unguarded",
  "silenced",
  "winded",
  "goaded",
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
  immobilized: "padlock",
  hobbled: "achilles-heel",
  unguarded: "armor-downgrade",
  silenced: "silence",
  winded: "lungs",
  goaded: "enrage",
};

const MOVE_LIMITS: Partial<Record<ConditionName, number>> = { grabbed: 0, immobilized: 0, hobbled: 5 };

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
    ...(name in MOVE_LIMITS && { moveLimit: MOVE_LIMITS[name] }),
  };
}

/** 0 without the condition. */
export function gradeOf(character: Character, id: string): number {
  return character.conditions.reduce(
    (most, each) => (each.id === id ? Math.max(most, each.value ?? 1) : most),
    0,
  );
}

/** "frightened 2", "prone". */
export function describeCondition({ label, value }: Condition): string {
  return value === undefined ? label.toLowerCase() : `${label.toLowerCase()} ${value}`;
}

/** One that ends by the turn is borne beside any other of its name, so that its end cures only itself. */
function keptApart(fresh: Condition): Condition {
  const isTimed = fresh.expires.includes("turn") && !fresh.about;
  return isTimed ? { ...fresh, variant: `${fresh.expires}:${fresh.value ?? 1}` } : fresh;
}

/** Inflicts a condition, unless the victim is dead or has it worse already. */
export function afflict(play: Play, source: Combatant, { id }: Combatant, plain: Condition): void {
  const victim = combatantOf(play.state, id);
  const fresh = keptApart(plain);
  const hasItWorse = victim.character.conditions.some(
    (held) =>
      held.id === fresh.id && held.variant === fresh.variant && (held.value ?? 0) > (fresh.value ?? 0),
  );
  if (victim.status.posture === "dead" || hasItWorse) return;
  play.log({ text: words`${victim} is ${describeCondition(fresh)}.` });
  inflict(play, source, { target: id, hold: fresh.id === "grabbed" || undefined, condition: fresh });
}
