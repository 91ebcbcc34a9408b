// A phone has room for three buttons, so it shows only what is of use now, and fewer if little is.
import { likelyFeatures } from "../../engine/actions/likely-features";
import type { Offer } from "../../engine/actions/offers";
import { usualAttack } from "../../engine/actions/usual-attack";
import { type Combatant, combatantsIn, isOut } from "../../engine/core/combatant";
import { boardOf } from "../../engine/fight/board";
import { isFighting } from "../../engine/fight/fight";
import { allowanceOf } from "../../engine/fight/movement";
import { areFoes, distance, FEET_PER_CELL } from "../../geometry";
import type { PlayerKnowledge } from "../tv/player-view";
import { isForSomeFoes, publicStateOf } from "./public-state";

/** The likeliest first. */
export function likelyOffers(knowledge: PlayerKnowledge, hero: Combatant, open: Offer[]): Offer[] {
  const state = publicStateOf(knowledge);
  const { encounter } = hero.token;
  const isFight = isFighting(state, hero);
  const present = combatantsIn(state, encounter).filter(({ token }) => token.presence !== "staged");
  const isAnyoneHurt = present.some(({ side, status }) => side === hero.side && status.hp < status.maxHp);
  const feetToFoe = Math.min(
    ...present
      .filter((each) => areFoes(hero, each) && !isOut(each))
      .map((foe) => distance(boardOf(state, encounter), hero.figure, foe.figure)),
  );
  const seesFoe = feetToFoe < Infinity;
  const reach = Math.max(FEET_PER_CELL, hero.status.reach);
  const isEngaged = feetToFoe <= reach;
  const canClose =
    feetToFoe <= reach + Math.min(hero.status.speed, allowanceOf(state, hero)?.feet ?? Infinity);

  // The players are not told whether a foe is undead, so what works only on such is not put forward.
  const guesses = (knowledge.state.characters.get(hero.character.id)?.features ?? [])
    .filter(isForSomeFoes)
    .map(({ name }) => name);
  const features = likelyFeatures(state, hero, open, isFight ? "fair" : "good").filter(
    ({ action }) => !guesses.includes(action.feature?.name ?? ""),
  );

  function isOfUse({ action }: Offer): boolean {
    if (!isFight) return Boolean(action.key) && action.target === "ally" && isAnyoneHurt;
    if (action.serves === "speed") return !canClose;
    if (action.serves === "disengaging") return isEngaged;
    if (!action.key) return false;
    return action.target === "foe" ? canClose : action.cost > 0 && seesFoe;
  }

  const usual = seesFoe ? usualAttack(state, hero, open) : undefined;
  const ranked = [
    ...open.filter(({ action }) => action === usual),
    ...open.filter(({ action }) => action.pressing && (isFight || !action.reaction)),
    ...features,
    ...open.filter(isOfUse),
  ];
  return [...new Set(ranked)];
}
