import { z } from "zod";
import type { Combatant } from "../../engine/core/combatant";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import { tell } from "../../engine/core/tell";
import { removeCondition } from "../../engine/fight/conditions";
import { PRONE } from "./conditions";
import { martialRules, type Wound } from "./rule";
import { editSheet, LOCATIONS, setHp } from "./sheet";

/** A blow on its way to a victim. It is stored while a shared count plays out. */
export const harmSchema = z.object({
  amount: z.int(),
  type: z.string().optional(),
  /** The parts of the amount that are of other types. */
  extras: z.array(z.object({ amount: z.int(), type: z.string() })).optional(),
  magical: z.boolean().optional(),
  location: z.enum(LOCATIONS).optional(),
  critical: z.boolean().optional(),
  /** What the weapon’s die showed, if that was its highest face. */
  topFace: z.int().optional(),
  /** Struck on purpose at someone who was already down. */
  finishing: z.boolean().optional(),
});
export type Harm = z.infer<typeof harmSchema>;

export function knocksOut({ victim, hpLeft }: Wound): boolean {
  return victim.status.hp > 0 && hpLeft === 0;
}

function loseHp(play: Play, { victim, harm, hpLeft }: Wound): void {
  const { id, status } = victim;
  editSheet(play, victim, (sheet) => setHp(sheet, hpLeft));
  play.log({
    text: words`${victim} takes ${harm.amount} damage, and has ${hpLeft} of ${status.maxHp} HP.`,
    damage: { token: id, amount: harm.amount },
  });
}

function isFatal(play: Play, wound: Wound): boolean {
  const rules = martialRules(play.state);
  if (rules.some((rule) => rule.spares?.(wound))) return false;
  // Core rules come first in the list but are asked last, so the GM is not asked to confirm what is certain.
  return rules.toReversed().some((rule) => rule.kills?.(play, wound));
}

function goDown(play: Play, victim: Combatant): void {
  // Stances and openings go with consciousness.
  removeCondition(play, victim, ({ id, expires }) => id === PRONE.id || expires.includes("turn"));
  tell(play, victim, "is down", undefined, { kind: "down" });
}

export function die(play: Play, victim: Combatant, account?: string): void {
  editSheet(play, victim, (sheet) => {
    sheet.dead = true;
    sheet.hp = 0;
  });
  // Conditions without a badge are their rules' own to clear, and a light burns on.
  removeCondition(play, victim, ({ icon, light }) => icon !== undefined && !light);
  tell(play, victim, "dies", account, { kind: "death" });
}

/** The one path for all damage: attacks, falls and the GM's own hand. */
export function hurt(play: Play, victim: Combatant, blow: Harm): void {
  if (victim.status.posture === "dead") {
    play.log({ text: words`${victim} is already dead.` });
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
    die(play, victim);
    return;
  }
  play.aside(() => {
    if (knocksOut(wound)) goDown(play, victim);
    for (const rule of rules) rule.afterWound?.(play, wound);
  });
}
