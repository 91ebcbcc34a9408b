import { combatantOf } from "../../../engine/core/combatant";
import { canAct } from "../../../engine/passives/requirements";
import { areFoes, figuresNear, inReach } from "../../../geometry";
import { ARMS_LENGTH } from "../../../supplements/martial-realism/attack-modes";
import type { MartialAttack, MartialRule } from "../../../supplements/martial-realism/rule";
import { edgeFrom } from "../base";
import { canSee } from "../seeing";
import { FIGHTING } from "../terms";

const ID = "d20-range";

function adjacentFoe({ state, board, actor }: MartialAttack) {
  return figuresNear(board, actor.figure, ARMS_LENGTH)
    .filter((figure) => areFoes(figure, actor) && inReach(board, figure, actor.figure, ARMS_LENGTH))
    .map(({ id }) => combatantOf(state, id))
    .find((foe) => canAct(foe) && canSee(state, foe, actor));
}

export const range: MartialRule = {
  id: ID,
  title: "Normal and long range",
  group: FIGHTING,
  core: true,
  yieldsTo: ["range"],
  explanation: "A ranged attack has disadvantage beyond its normal range, or with a foe beside you.",
  rulings: [
    "Nothing can be hit beyond long range. A spell has one range, and no disadvantage within it.",
    "The foe beside you must see you and be able to act.",
  ],
  column: {
    header: "Normal/long",
    cell: ({ bands }) => (bands.length > 0 ? `${bands[0]}/${bands.at(-1)} ft` : ""),
  },
  rings: ({ kind, bands }) => [...new Set([...bands.slice(0, kind === "spell" ? 0 : 1), ...bands.slice(-1)])],
  attackModifiers(attack) {
    const { missile, mode, feet } = attack;
    if (!missile) return [];
    const foe = adjacentFoe(attack);
    const isFar = missile.band > 0 && mode.kind !== "spell";
    return [
      ...(isFar
        ? [{ ...edgeFrom(ID, "Long range", "disadvantage"), reason: `${feet} ft`, ignoredAs: "range" }]
        : []),
      ...(foe
        ? [{ ...edgeFrom(ID, "Foe adjacent", "disadvantage"), reason: foe.name, ignoredAs: "foe-adjacent" }]
        : []),
    ];
  },
};
