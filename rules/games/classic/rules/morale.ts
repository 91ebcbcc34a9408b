import { type Combatant, combatantsIn, isOut } from "../../../engine/core/combatant";
import { ROUTED } from "../../../engine/core/condition-ids";
import { groupOf, textOf, words } from "../../../engine/core/phrase";
import type { Play } from "../../../engine/core/play";
import { logNews } from "../../../engine/core/tell";
import { dice } from "../../../engine/dice/dice";
import { addCondition, conditionOn } from "../../../engine/fight/conditions";
import { fightOf } from "../../../engine/fight/fight";
import type { Condition } from "../../../records/condition";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { CLASSIC_BOUNDS, classicSheetOf } from "../sheet";
import { FIGHTING } from "../terms";

const ID = "morale";

const lasting = { rule: ID, expires: "fight-end" } as const;
/** Its value is the last of `SHOCKS` that the bearer has rolled for. */
const TESTED: Condition = { ...lasting, id: "morale-tested", label: "Morale tested" };
const BROKEN: Condition = { ...lasting, id: ROUTED, label: "Routed", icon: "run" };

const SHOCKS = ["", "the first of them has fallen", "half of them have fallen"];

/** A dragon is not shaken by the fall of a kobold, who has less than this share of its HP. */
const MINION = 1 / 4;

function shockTo(side: Combatant[]): number {
  const fallen = side.filter(isOut).length;
  if (fallen === 0) return 0;
  return 2 * fallen >= side.length ? 2 : 1;
}

function checkMorale(play: Play, foe: Combatant): void {
  const { morale } = classicSheetOf(foe);
  if (foe.side !== "foes" || isOut(foe) || conditionOn(foe, ROUTED) || morale === CLASSIC_BOUNDS.morale.max)
    return;
  const side = combatantsIn(play.state, foe.token.encounter)
    .filter((each) => each.side === foe.side && each.status.maxHp >= MINION * foe.status.maxHp)
    .filter((each) => (isOut(each) ? each.token.presence !== "staged" : fightOf(play.state, each)));
  const shock = shockTo(side);
  if (shock <= (conditionOn(foe, TESTED.id)?.value ?? 0)) return;

  const alike = side.filter((each) => !isOut(each) && each.character.name === foe.character.name);
  const who = groupOf(foe, alike.length);
  const { total } = play.roll(dice(2, 6), `${textOf(who)}: morale ${morale}, as ${SHOCKS[shock]}`, foe.side);
  const holds = total <= morale;
  for (const each of alike) addCondition(play, each, holds ? { ...TESTED, value: shock } : BROKEN);
  logNews(play, words`${who} ${holds ? "fights on" : "breaks"}`, `${total} against morale ${morale}`, {
    tokens: alike.map(({ id }) => id),
  });
}

export const morale: MartialRule = {
  id: ID,
  title: "Morale",
  group: FIGHTING,
  explanation:
    "Foes roll 2d6 when the first of them falls, and again when half have, and break if it is over their morale.",
  rulings: [
    "Foes of one name roll once for all, as their next turn starts. A morale of 12 never rolls.",
    "Those who break are marked as routed, and the GM has them flee or surrender.",
  ],
  ours: "Morale is 7 unless the sheet says otherwise. A foe does not count those with less than a quarter of its HP maximum.",
  form: { health: [{ kind: "number", key: "morale", label: "Morale", ...CLASSIC_BOUNDS.morale }] },
  onTurnStart: checkMorale,
};
