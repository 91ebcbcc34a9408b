import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import { rowOf } from "../../records/lookup";
import { type Combatant, combatantOf, isOut } from "../core/combatant";
import { words } from "../core/phrase";
import type { Play } from "../core/play";
import { rulesWith } from "../core/rules-on";
import { removeCondition, reviseConditions } from "./conditions";
import { amendFight } from "./fight";
import { giveSecondTurn } from "./second-turn";

function countsTurnsOf({ id, character }: Combatant, condition: Condition, bearer: Character): boolean {
  return condition.clock ? condition.clock === id : bearer.id === character.id;
}

export function playTurnStart(play: Play, before: Combatant): void {
  play.put("tokens", [{ ...before.token, spent: { actions: 0, feet: 0 } }]);
  reviseConditions(play, (borne, bearer) => {
    const { rounds } = borne;
    const condition = rounds && bearer.id === before.character.id ? { ...borne, rounds: rounds - 1 } : borne;
    if (!countsTurnsOf(before, condition, bearer)) return condition;
    if (condition.expires === "next-turn-start") return undefined;
    return condition.expires === "next-turn-end" ? { ...condition, expires: "turn-end" } : condition;
  });
  for (const rule of rulesWith(play.state, "onTurnStart"))
    rule.onTurnStart(play, combatantOf(play.state, before.id));
  for (const rule of rulesWith(play.state, "afterTurnStart")) rule.afterTurnStart(play, before);
}

/** A turn comes up even if it is lost. Returns whether the combatant gets to take it. */
export function beginTurn(play: Play, tokenId: string): boolean {
  const combatant = combatantOf(play.state, tokenId);
  const lostTo =
    combatant.character.conditions.find(({ losesTurn }) => losesTurn)?.label ??
    combatant.status.prevented.turn;
  const fight = rowOf(play.state, "fights", combatant.token.encounter);
  amendFight(play, fight.id, { turns: { ...fight.turns, [tokenId]: "begun" } });
  removeCondition(play, combatant, ({ losesTurn }) => losesTurn === true);
  playTurnStart(play, combatant);

  if (isOut(combatantOf(play.state, tokenId))) return false;
  if (lostTo) {
    const text = words`${combatant} loses this turn (${lostTo.toLowerCase()}).`;
    play.log({ text, headline: words`${combatant} loses a turn` });
  }
  return !lostTo;
}

/** Gives the combatant as the rules’ work left it. */
export function playTurnEnd(play: Play, tokenId: string): Combatant {
  for (const rule of rulesWith(play.state, "onTurnEnd"))
    rule.onTurnEnd(play, combatantOf(play.state, tokenId));
  const combatant = combatantOf(play.state, tokenId);
  reviseConditions(play, (condition, bearer) =>
    condition.expires === "turn-end" && countsTurnsOf(combatant, condition, bearer) ? undefined : condition,
  );
  return combatant;
}

export function endTurn(play: Play, tokenId: string): void {
  const combatant = playTurnEnd(play, tokenId);
  for (const rule of rulesWith(play.state, "afterTurn")) rule.afterTurn(play, combatant);
  const fight = rowOf(play.state, "fights", combatant.token.encounter);
  amendFight(play, fight.id, {
    turns: { ...fight.turns, [tokenId]: "ended" },
    acting: fight.acting.filter((token) => token !== tokenId),
    declarations: fight.declarations.filter(({ token }) => token !== tokenId),
  });
  if (fight.round === 1) giveSecondTurn(play, combatant);
}

/** Among those who share a turn, the spotlight follows whoever last did something. */
export function spotlight(play: Play, { id, token }: Combatant): void {
  const fight = play.state.fights.get(token.encounter);
  if (!fight?.acting.includes(id) || fight.acting[0] === id) return;
  play.put("fights", [{ ...fight, acting: [id, ...fight.acting.filter((other) => other !== id)] }]);
}
