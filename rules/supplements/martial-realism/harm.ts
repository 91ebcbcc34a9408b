import { survivesAtOne } from "../../engine/combat/damage";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import { tell } from "../../engine/core/tell";
import { dropsOutOfForm } from "../../engine/features/forms";
import { removeCondition } from "../../engine/fight/conditions";
import { hasKnack } from "../../engine/passives/passives";
import { amountOf, type Harm } from "../../records/harm";
import { PRONE } from "./conditions";
import { martialRules, type Wound } from "./rule";
import { editTopOfSheet, setHp } from "./sheet";

export function knocksOut({ victim, hpLeft }: Wound): boolean {
  return victim.status.hp > 0 && hpLeft === 0;
}

function loseHp(play: Play, { victim, amount, hpLeft }: Wound): void {
  const { id, status } = victim;
  editTopOfSheet(play, victim, (sheet) => setHp(sheet, hpLeft));
  play.log({
    text: words`${victim} takes ${amount} damage, and has ${hpLeft} of ${status.maxHp} HP.`,
    damage: { token: id, amount },
  });
}

function isFatal(play: Play, wound: Wound): boolean {
  if (martialRules(play.state, "spares").some((rule) => rule.spares(wound))) return false;
  if (wound.hpLeft === 0 && hasKnack({ state: play.state, self: wound.victim }, "lingers")) return false;
  // Core rules come first in the list but are asked last, so the GM is not asked to confirm what is certain.
  return martialRules(play.state, "kills").findLast((rule) => rule.kills(play, wound)) !== undefined;
}

function goDown(play: Play, victim: Combatant): void {
  // Stances and openings go with consciousness. What a feature has done to it stays.
  removeCondition(
    play,
    victim,
    ({ id, expires, origin }) => id === PRONE.id || (expires.includes("turn") && !origin),
  );
  tell(play, victim, "is down", undefined, { kind: "down" });
}

export function die(play: Play, victim: Combatant, account?: string): void {
  editTopOfSheet(play, victim, (sheet) => {
    sheet.dead = true;
    sheet.hp = 0;
  });
  // Conditions without a badge are their rules' own to clear, and a light burns on.
  removeCondition(play, victim, ({ icon, light }) => icon !== undefined && !light);
  tell(play, victim, "dies", account, { kind: "death" });
}

export function suffer(play: Play, victim: Combatant, harm: Harm): void {
  const { hp, posture } = victim.status;
  if (posture === "dead") {
    play.log({ text: words`${victim} is already dead.` });
    return;
  }
  const amount = martialRules(play.state, "soak").reduce(
    (left, rule) => rule.soak(play, victim, left),
    amountOf(harm),
  );
  if (amount === 0 && !harm.finishing) {
    tell(play, victim, "is unharmed");
    return;
  }
  if (amount >= hp && dropsOutOfForm(play, victim)) {
    const portions = [{ type: harm.portions[0]?.type ?? "", amount: amount - hp }];
    if (amount > hp) suffer(play, combatantOf(play.state, victim.id), { ...harm, portions });
    return;
  }
  const holdsOn = hp > 0 && amount >= hp && survivesAtOne(play, victim, harm);
  const wound = { victim, harm, amount, hpLeft: holdsOn ? 1 : Math.max(0, hp - amount) };
  if (amount > 0) loseHp(play, wound);
  if (!holdsOn && isFatal(play, wound)) {
    die(play, victim);
    return;
  }
  play.aside(() => {
    if (knocksOut(wound)) goDown(play, victim);
    for (const rule of martialRules(play.state, "afterWound")) rule.afterWound(play, wound);
  });
}
