import { type Action, choice } from "../../engine/core/action";
import { type Combatant, combatantOf } from "../../engine/core/combatant";
import type { Play } from "../../engine/core/play";
import type { Rule } from "../../engine/core/rule";
import { tell } from "../../engine/core/tell";
import { optionNamed } from "../../engine/dice/questions";
import type { Cell } from "../../geometry";
import type { Character } from "../../records/character";
import { gatherWeapons, pickUp, takeUp } from "./picking-up";
import { isDropped, loseOne, type NamedWeapon, weaponInHand, wield } from "./weapons-in-hand";

function letGo(play: Play, holder: Combatant, weapon: NamedWeapon, at: Cell): void {
  const { encounter, character: owner } = holder.token;
  const name = weapon.name.trim() || "Weapon";
  loseOne(play, holder, weapon.name);
  play.put("items", [{ id: play.newId("item"), encounter, at, owner, name, data: weapon }]);
}

/** The game says which weapons on a sheet can leave the hand. */
export function droppedWeapons(holdable: (character: Character) => NamedWeapon[]): Rule {
  const stillHeld = ({ character }: Combatant) =>
    holdable(character).filter((weapon) => !isDropped(character, weapon));
  const inHand = ({ character }: Combatant) => weaponInHand(character, holdable(character));

  function disarm(play: Play, holder: Combatant, named?: string): void {
    const weapon =
      named === undefined ? inHand(holder) : stillHeld(holder).find(({ name }) => name === named);
    if (!weapon) return;
    letGo(play, holder, weapon, holder.token.at);
    tell(play, holder, `drops the ${weapon.name.toLowerCase()}`);
  }

  const drop: Action = {
    id: "drop-weapon",
    title: "Drop a weapon",
    summary: "Let go of a weapon, or be disarmed. It costs no action.",
    icon: "drop-weapon",
    cost: 0,
    anytime: true,
    suits: (_, actor) => inHand(actor) !== undefined,
    plan({ intent, actor }) {
      const names = [...new Set(stillHeld(actor).map(({ name }) => name))];
      const options = names.map(optionNamed);
      const picked = choice(intent, { id: "item", label: "Weapon", options }, inHand(actor)?.name);
      return {
        choices: names.length > 1 ? [picked] : [],
        resolve: (play) => disarm(play, actor, picked.value),
      };
    },
  };

  return {
    id: "dropped-weapons",
    title: "Dropped and thrown weapons",
    group: "Improvising",
    core: true,
    explanation: "A weapon that is thrown, dropped or knocked away lies on the map until it is picked up.",
    rulings: [
      "Picking it up takes an action from beside it. Anyone may, and it then moves to their sheet with its figures.",
      "The weapon in hand is the one last used, or else the first on the sheet. Changing weapons is free.",
      "A line of gear such as “3 javelins” says how many there are to throw. Heroes gather their own when the fight ends.",
    ],
    ours: "All of it.",
    actions: [pickUp, drop],
    disarm,
    pickUp: takeUp,
    afterAttack(play, { actor, target, missile, weaponName }) {
      const wielder = combatantOf(play.state, actor.id);
      const weapon = stillHeld(wielder).find(({ name }) => name === weaponName);
      if (!weapon) return;
      if (missile?.thrown) letGo(play, wielder, weapon, target.token.at);
      else if (weapon.name !== inHand(wielder)?.name) wield(play, wielder, weapon.name);
    },
    onFightEnd: gatherWeapons,
  };
}
