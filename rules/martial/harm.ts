import { z } from "zod";
import type { Combatant } from "../engine/fight/combatant";
import { removeCondition } from "../engine/fight/conditions";
import type { Play } from "../engine/play/play";
import { martialRules, type Wound } from "./rule";
import { DAMAGE_TYPES, editSheet, LOCATIONS, setHp } from "./sheet";

/** A blow on its way to a victim. It is stored while a shared count plays out. */
export const harmSchema = z.object({
  amount: z.int(),
  type: z.enum(DAMAGE_TYPES).optional(),
  location: z.enum(LOCATIONS).optional(),
  critical: z.boolean().optional(),
  naturalSix: z.boolean().optional(),
  /** Struck on purpose at someone who was already down. */
  finishing: z.boolean().optional(),
});
export type Harm = z.infer<typeof harmSchema>;

export function knocksOut({ victim, hpLeft }: Wound): boolean {
  return victim.status.hp > 0 && hpLeft === 0;
}

/** Logs one short sentence about a combatant, for the TV too. `account` is for the GM alone. */
export function tell(play: Play, { id, name }: Combatant, what: string, account?: string): void {
  const headline = `${name} ${what}`;
  play.log({ text: account ? `${headline}: ${account}.` : `${headline}.`, headline, tokens: [id] });
}

function loseHp(play: Play, { victim, harm, hpLeft }: Wound): void {
  const { id, name, status } = victim;
  editSheet(play, victim, (sheet) => setHp(sheet, hpLeft));
  play.log({
    text: `${name} takes ${harm.amount} damage, and has ${hpLeft} of ${status.maxHp} HP.`,
    tokens: [id],
    damage: { token: id, amount: harm.amount },
  });
}

function isFatal(play: Play, wound: Wound): boolean {
  const rules = martialRules(play.state);
  if (rules.some((rule) => rule.spares?.(wound))) return false;
  // Core rules come first in the list but are asked last, so the GM is not asked to confirm what is certain.
  return rules.toReversed().some((rule) => rule.kills?.(play, wound));
}

/** The one path for all damage: attacks, falls and the GM's own hand. */
export function hurt(play: Play, victim: Combatant, blow: Harm): void {
  if (victim.status.posture === "dead") {
    play.log({ text: `${victim.name} is already dead.`, tokens: [victim.id] });
    return;
  }
  const rules = martialRules(play.state);
  const harm = rules.reduce((each, rule) => rule.adaptHarm?.(play, each, victim) ?? each, blow);
  if (harm.amount === 0 && !harm.finishing) {
    tell(play, victim, "is unharmed");
    return;
  }
  const wound = { victim, harm, hpLeft: Math.max(0, victim.status.hp - harm.amount) };
  if (harm.amount > 0) loseHp(play, wound);
  if (isFatal(play, wound)) {
    editSheet(play, victim, (sheet) => {
      sheet.dead = true;
    });
    // Conditions without a badge are their rules' own to clear.
    removeCondition(play, victim, ({ icon }) => icon !== undefined);
    tell(play, victim, "dies");
    return;
  }
  play.aside(() => {
    for (const rule of rules) rule.afterWound?.(play, wound);
  });
}
