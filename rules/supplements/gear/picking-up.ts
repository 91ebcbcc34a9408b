import { type Action, choice } from "../../engine/core/action";
import { type Combatant, combatantOf, combatantsIn } from "../../engine/core/combatant";
import { words } from "../../engine/core/phrase";
import type { Play } from "../../engine/core/play";
import type { State } from "../../engine/core/state";
import { tell } from "../../engine/core/tell";
import { optionFor } from "../../engine/dice/questions";
import { boardOf } from "../../engine/fight/board";
import { addCondition } from "../../engine/fight/conditions";
import { inflict } from "../../engine/fight/effects";
import { recount } from "../../engine/fight/gear";
import { FEET_PER_CELL, inReach } from "../../geometry";
import type { Item } from "../../records/item";
import { rowsIn } from "../../records/lookup";
import { LIT_TORCH } from "../improvising/torches";
import { DROPPED, listedWeapons, sheafOf, stopMissing } from "./weapons-in-hand";

type Lying = Pick<Item, "id" | "name" | "owner" | "data" | "light">;

function withinReach(state: State, { token, figure, character }: Combatant): Lying[] {
  const lying = rowsIn(state.items, token.encounter);
  const beside = lying.filter(({ at }) => {
    const spot = { ...figure, id: "", at, size: 1, height: 0 } as const;
    return inReach(boardOf(state, token.encounter), figure, spot, FEET_PER_CELL);
  });
  // One that was dropped on another map has no place here and is near enough.
  const placeless = character.conditions
    .flatMap(({ id, variant }) => (id === DROPPED && variant !== undefined ? [variant] : []))
    .filter((weapon) => !lying.some(({ name, owner }) => name === weapon && owner === character.id))
    .map((name) => ({ id: name, name, owner: character.id }));
  const isOwn = ({ owner }: Lying) => Number(owner === character.id);
  return [...beside, ...placeless].sort((a, b) => isOwn(b) - isOwn(a));
}

/** A weapon that changes hands goes from one sheet to the other. */
function takeFromOwner(play: Play, { name, owner = "" }: Lying): void {
  const character = play.state.characters.get(owner);
  if (!character || !stopMissing(play, character, name)) return;
  const weapons = listedWeapons(character);
  const index = weapons.findIndex((weapon) => weapon.name === name);
  play.update("characters", owner, ({ sheet }) => {
    sheet.weapons = weapons.filter((_, place) => place !== index);
  });
}

function take(play: Play, taker: Combatant, thing: Lying): void {
  const { character } = taker;
  const isOwn = thing.owner === character.id;
  const sheaf = sheafOf(character, thing.name);
  const isListed = listedWeapons(character).some(({ name }) => name === thing.name);
  if (play.state.items.has(thing.id)) play.remove("items", [thing.id]);
  if (thing.light) {
    addCondition(play, taker, { ...LIT_TORCH, light: thing.light });
    return;
  }
  if (!isOwn) takeFromOwner(play, thing);
  if (sheaf) recount(play, taker, sheaf, sheaf.count + 1);
  const wasMissed = (isOwn || sheaf) && stopMissing(play, character, thing.name);
  if (wasMissed || !thing.data || (isListed && (isOwn || sheaf))) return;
  const weapons = [...listedWeapons(character), thing.data];
  const sheet = play.state.game.sheetSchema.parse({ ...character.sheet, weapons });
  play.update("characters", character.id, (draft) => {
    draft.sheet = sheet;
  });
}

/** Of two who reach for one thing on a shared count, whoever was placed on the map first gets it. */
export function takeUp(play: Play, taker: Combatant, id: string): void {
  const thing = play.state.items.get(id) ?? withinReach(play.state, taker).find((each) => each.id === id);
  if (thing) take(play, taker, thing);
  tell(play, taker, thing ? `picks up the ${thing.name.toLowerCase()}` : "is too late to pick it up");
}

export const pickUp: Action = {
  id: "pick-up",
  title: "Pick up",
  serves: "rearming",
  summary: "Spend an action to take up a weapon or a torch that lies beside you.",
  icon: "switch-weapon",
  key: "k",
  pressing: true,
  cost: 1,
  suits: (state, actor) => withinReach(state, actor).length > 0,
  plan({ state, intent, actor }) {
    const things = withinReach(state, actor);
    const options = things.map(optionFor);
    const picked = choice(intent, { id: "item", label: "What", options });
    const thing = things.find(({ id }) => id === picked.value);
    return {
      choices: things.length > 1 ? [picked] : [],
      objection: thing ? undefined : `Nothing lies beside ${actor.name}.`,
      resolve(play) {
        if (thing) inflict(play, actor, { target: actor.id, pickUp: thing.id });
      },
    };
  },
};

/** Nobody wants to walk the map for a dagger once the fight is won. */
export function gatherWeapons(play: Play, encounter: string): void {
  for (const hero of combatantsIn(play.state, encounter)) {
    const { id, character, status } = hero;
    if (character.role !== "party" || status.posture === "dead") continue;
    const own = rowsIn(play.state.items, encounter).filter(({ owner }) => owner === character.id);
    for (const item of own) take(play, combatantOf(play.state, id), item);
    if (own.length > 0) play.log({ text: words`${hero}’s weapons are gathered up.` });
  }
}
