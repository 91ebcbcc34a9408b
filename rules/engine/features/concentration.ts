import { words } from "../../engine/core/phrase";
import type { Condition, Origin } from "../../records/condition";
import { amountOf, type Harm } from "../../records/harm";
import { IN_ZONE } from "../../records/zone";
import { resists, statAmong } from "../combat/checks";
import { type Combatant, combatantOf, findCombatant } from "../core/combatant";
import type { Play } from "../core/play";
import type { State } from "../core/state";
import { logNews } from "../core/tell";
import { addCondition, conditionOn, removeCondition, reviseConditions } from "../fight/conditions";
import { sourceOf } from "../passives/circumstance";
import { canAct } from "../passives/requirements";

export const CONCENTRATING = "concentrating";
const LEAST_DIFFICULTY = 10;

/** Whether what has this origin has nothing left to keep it up. */
function hasLapsed(state: State, origin: Origin | undefined): boolean {
  if (!origin?.concentration) return false;
  const character = sourceOf(state, { origin });
  return !character || conditionOn({ character }, CONCENTRATING)?.details?.feature !== origin.feature;
}

function removeLapsed(play: Play): void {
  const { state } = play;
  reviseConditions(play, (condition) => (hasLapsed(state, condition.origin) ? undefined : condition));
  const zones = [...state.zones.values()].filter(({ origin }) => hasLapsed(state, origin));
  play.remove(
    "zones",
    zones.map(({ id }) => id),
  );
}

export function endConcentration(play: Play, { id }: Combatant): void {
  const caster = combatantOf(play.state, id);
  const held = conditionOn(caster, CONCENTRATING);
  if (!held) return;
  removeCondition(play, caster, CONCENTRATING);
  removeLapsed(play);
  logNews(play, words`${caster}’s ${String(held.details?.feature)} ends`);
}

/** `isLasting` is whether it leaves conditions or zones, without which there is nothing to concentrate on. */
export function beginConcentration(play: Play, caster: Combatant, feature: string, isLasting: boolean): void {
  endConcentration(play, caster);
  addCondition(play, caster, {
    id: CONCENTRATING,
    label: `Concentrating: ${feature}`,
    icon: "meditation",
    expires: "rest",
    details: { feature, token: caster.id, isLasting },
  });
}

/** The turn may pass on before the command is over, and the spells of one who has just fallen must not act in it. */
export function endSpellsOfFallen(play: Play, fallen: Combatant): void {
  endConcentration(play, fallen);
  removeLapsed(play);
}

export function saveToConcentrate(play: Play, roller: Combatant, harm: Harm): void {
  const held = conditionOn(roller, CONCENTRATING);
  if (!held || !canAct(roller)) return;
  const terms = {
    roller,
    stat: statAmong(play.state.game.checks.saves, "constitution", "fortitude").value,
    difficulty: Math.max(LEAST_DIFFICULTY, Math.floor(amountOf(harm) / 2)),
    tags: ["concentration"],
    stake: `or lose ${held.details?.feature}`,
  };
  if (!resists(play, terms, (kept) => `${kept ? "keeps" : "loses"} concentration`))
    endConcentration(play, roller);
}

function isAnythingLeft(state: State, { details }: Condition): boolean {
  const isOfIt = ({ origin }: Pick<Condition, "origin">) =>
    origin?.concentration === true && origin.token === details?.token && origin.feature === details.feature;
  // What a zone keeps on those inside it is about to go if the zone has gone.
  const stands = (condition: Condition) => isOfIt(condition) && !condition.id.startsWith(IN_ZONE);
  const waiting = [...state.fights.values()].flatMap(({ held }) => held);
  return (
    [...state.characters.values()].some(({ conditions }) => conditions.some(stands)) ||
    [...state.zones.values()].some(isOfIt) ||
    waiting.some((effect) => "condition" in effect && isOfIt(effect.condition))
  );
}

/** Concentration ends once its caster cannot act, or nothing of its spell is left. What it kept up goes with it. */
export function keepConcentrationCurrent(play: Play): void {
  let isAnyKeptUp = false;
  for (const character of play.state.characters.values()) {
    for (const condition of character.conditions) {
      if (condition.origin?.concentration) isAnyKeptUp = true;
      if (condition.id !== CONCENTRATING) continue;
      const caster = findCombatant(play.state, String(condition.details?.token));
      if (!caster || (condition.details?.isLasting && !isAnythingLeft(play.state, condition)))
        removeCondition(play, { character }, CONCENTRATING);
      else if (!canAct(caster)) endConcentration(play, caster);
    }
  }
  if (isAnyKeptUp || play.state.zones.size > 0) removeLapsed(play);
}
