import { combatantOf } from "../../engine/fight/combatant";
import type { State } from "../../engine/records/state";
import { toggleSetting } from "../../engine/rules/settings";
import { listed } from "../../engine/words";
import { type CoverSource, cover as coverBetween, meleeOf } from "../../geometry";
import { modifierFrom } from "../checks";
import type { MartialAttack, MartialRule } from "../rule";

const ID = "cover";

const meleeGivesCover = toggleSetting({
  id: "cover.in-melee",
  label: "Being in a melee gives cover from shots made outside it",
  standard: false,
  ours: true,
});

const BARRIER_NAMES = { wall: "a wall", door: "a door", window: "a window", low: "a low barrier" };

function nameOf(state: State, source: CoverSource): string {
  if (source.kind === "creature") return combatantOf(state, source.figure.id).name;
  const prop = state.props.get(state.barriers.get(source.barrier.id)?.prop ?? "");
  return prop ? `a ${prop.kind}` : BARRIER_NAMES[source.barrier.kind];
}

function isScreenedByMelee({ state, board, actor, target, missile }: MartialAttack): boolean {
  if (!missile || !meleeGivesCover.in(state)) return false;
  const others = meleeOf(board, target.figure);
  return others.length > 0 && !others.some(({ id }) => id === actor.id);
}

function whatCovers(attack: MartialAttack): string[] {
  const { sources } = coverBetween(attack.board, attack.actor.figure, attack.target.figure);
  if (sources.length === 0) return isScreenedByMelee(attack) ? ["the melee"] : [];
  return [...new Set(sources.map((source) => nameOf(attack.state, source)))];
}

export const cover: MartialRule = {
  id: ID,
  title: "Cover",
  group: "Position",
  explanation: "Partial cover gives +2 Defense.",
  rulings: [
    "Cover is partial when the line between the two meets a wall, a standing creature at least half the target’s size, or a window or low barrier in the target’s half of it. It counts once, however much is in the way.",
    "Cover is full when walls block every line between the two. That stops a direct attack, with or without this rule.",
  ],
  settings: [meleeGivesCover],
  price: () => ({ fact: "cover", label: "Cover +2" }),
  defenseModifiers(attack) {
    const names = whatCovers(attack);
    return [{ ...modifierFrom(ID, "Cover", 2), applies: names.length > 0, reason: listed(names) || "none" }];
  },
};
