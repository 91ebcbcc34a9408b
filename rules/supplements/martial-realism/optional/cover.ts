import { listed } from "../../../basics/words";
import { toggleSetting } from "../../../engine/core/settings";
import { meleeOf } from "../../../geometry";
import { bonusFrom, scaled } from "../../any-game/bonus";
import { whatCovers } from "../../any-game/cover-against";
import type { MartialAttack, MartialRule } from "../rule";
import type { Wording } from "../wording";

const ID = "cover";

const meleeGivesCover = toggleSetting({
  id: "cover.in-melee",
  label: "Being in a melee gives cover from shots made outside it",
  standard: false,
  ours: true,
});

function isScreenedByMelee({ state, board, actor, target, missile }: MartialAttack): boolean {
  if (!missile || !meleeGivesCover.in(state)) return false;
  const others = meleeOf(board, target.figure);
  return others.length > 0 && !others.some(({ id }) => id === actor.id);
}

export const cover = ({ defense }: Wording): MartialRule => ({
  id: ID,
  title: "Cover",
  group: "Position",
  explanation: `Partial cover gives +2 ${defense}.`,
  rulings: [
    "Cover is partial when the line between the two meets a wall, a standing creature at least half the target’s size, or a window or low barrier in the target’s half of it. It counts once, however much is in the way. A shot that arcs passes over creatures.",
    "Cover is full when walls block every line between the two. That stops a direct attack, with or without this rule.",
  ],
  settings: [meleeGivesCover],
  positionHint: (state) => ({ fact: "cover", label: `Cover +${scaled(state, 2)}` }),
  defenseModifiers(attack) {
    const solid = whatCovers(attack);
    const names = solid.length === 0 && isScreenedByMelee(attack) ? ["the melee"] : solid;
    return [
      {
        ...bonusFrom(attack.state, ID, "Cover", 2),
        applies: names.length > 0,
        reason: listed(names) || "none",
      },
    ];
  },
});
