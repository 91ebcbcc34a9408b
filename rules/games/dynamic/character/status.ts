import type { Status } from "../../../engine/core/game";
import type { State } from "../../../engine/core/state";
import { conditionOn } from "../../../engine/fight/conditions";
import { withFeatures } from "../../../engine/passives/status";
import type { Character } from "../../../records/character";
import { ACTIONS_IN_A_TURN } from "../core/actions";
import { isDead } from "../core/dying";
import { MOST_INCREMENTS } from "../core/range";
import { dynamicRules } from "../core/rule";
import { weaponsAtHand } from "../core/weapons";
import { hpOf, sheetOf } from "../sheet/sheet";

function postureOf(character: Character, { hp, floor }: Status): Status["posture"] {
  if (isDead(character)) return "dead";
  if (hp === 0 || hp < floor || conditionOn({ character }, "unconscious")) return "down";
  return conditionOn({ character }, "prone") ? "prone" : "standing";
}

export function status(state: State, character: Character): Status {
  const { maxHp, speed, abilities } = sheetOf(character);
  const weapons = weaponsAtHand(character);
  const unhindered: Status = {
    hp: hpOf(character),
    maxHp,
    floor: 0,
    posture: "standing",
    reach: Math.max(0, ...weapons.map(({ reach }) => reach)),
    range: Math.max(0, ...weapons.map(({ range }) => range * MOST_INCREMENTS)),
    speed,
    actions: ACTIONS_IN_A_TURN,
    agility: abilities.agility,
    prevented: {},
    badges: [],
  };
  const adjusted = dynamicRules(state, "adjustStatus").reduce(
    (soFar, rule) => rule.adjustStatus(character, soFar),
    unhindered,
  );
  return withFeatures(state, character, { ...adjusted, posture: postureOf(character, adjusted) });
}
