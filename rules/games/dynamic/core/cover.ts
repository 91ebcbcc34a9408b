import type { Action } from "../../../engine/core/action";
import { combatantOf } from "../../../engine/core/combatant";
import { type Modifier, totalOf } from "../../../engine/core/modifiers";
import { conditionOn, removeCondition } from "../../../engine/fight/conditions";
import { isFighting } from "../../../engine/fight/fight";
import type { Condition } from "../../../records/condition";
import type { Feature } from "../../../records/features/feature";
import { gains } from "../../../supplements/any-game/stances";
import { sheetOf } from "../sheet/sheet";
import { acParts, bestArmor } from "./numbers";
import type { DynamicRule } from "./rule";
import type { Strike } from "./strike";

const TAKING_COVER: Condition = {
  id: "taking-cover",
  label: "Taking cover",
  icon: "brick-wall",
  expires: "fight-end",
};
const SHIELD_RAISED: Condition = {
  id: "shield-raised",
  label: "Shield raised",
  icon: "round-shield",
  expires: "next-turn-start",
};

const takeCover: Action = {
  id: "take-cover",
  title: "Take Cover",
  summary: "Whatever cover you have gives +4 AC, until you move or attack.",
  icon: "brick-wall",
  key: "v",
  cost: 1,
  suits: (state, actor) => isFighting(state, actor) && !conditionOn(actor, "taking-cover"),
  plan: gains(TAKING_COVER, "takes cover"),
};

const raiseShield: Action = {
  id: "raise-shield",
  title: "Raise a Shield",
  summary: "Add your shield’s bonus to AC until your next turn.",
  onPaper(state, { character }) {
    const sheet = sheetOf(character);
    return `AC ${totalOf(acParts(state, sheet)) + (bestArmor(sheet, "shield")?.bonus ?? 0)} until your next turn.`;
  },
  icon: "round-shield",
  key: "r",
  cost: 1,
  suits: (state, actor) =>
    isFighting(state, actor) && bestArmor(sheetOf(actor.character), "shield") !== undefined,
  barred: (_, actor) => conditionOn(actor, "shield-raised") && "The shield is already raised.",
  plan: gains(SHIELD_RAISED, "raises a shield"),
};

function coverBonus({ state, target, cover, missile }: Strike): Modifier[] {
  const bonus = { id: "cover", source: "cover", label: "Cover", type: "circumstance" };
  const [nearest] = cover.sources;
  if (!nearest) return missile ? [{ ...bonus, value: 2, applies: false, reason: "a clear line" }] : [];

  const terrain = cover.sources.some(({ kind }) => kind !== "creature");
  const creature =
    !terrain && nearest.kind === "creature" ? combatantOf(state, nearest.figure.id) : undefined;
  const usual = creature ? { value: 1, reason: `behind ${creature.name}` } : { value: 2, reason: "terrain" };
  const given = conditionOn(target, "taking-cover") ? { value: 4, reason: "taking cover" } : usual;

  if (creature && missile?.arc) return [{ ...bonus, ...given, applies: false, reason: "the shot arcs over" }];
  return [{ ...bonus, ...given, applies: true }];
}

const BEHIND_A_SHIELD: Feature = {
  name: "Raised shield",
  passives: [
    {
      kind: "bonus",
      to: ["defense"],
      amount: "shield",
      stacking: "circumstance",
      when: [{ kind: "at-most", not: true, of: "self", figure: "shield", amount: "0" }],
    },
  ],
};

export const cover: DynamicRule = {
  id: "cover",
  title: "Cover and shields",
  group: "Position",
  core: true,
  explanation: "A creature in the way gives +1 AC, terrain +2, and either gives +4 after Take Cover.",
  rulings: [
    "A target that is wholly walled off cannot be attacked. A shot that arcs passes over creatures.",
    "Taking cover lasts until you move or attack. A raised shield lasts until your next turn.",
    "Cover and a shield are both circumstance bonuses, so only the better counts.",
  ],
  actions: [raiseShield, takeCover],
  positionHint: () => ({ fact: "cover", label: "Cover +1 to +4 AC" }),
  defenseModifiers: coverBonus,
  stances: () => ({ [SHIELD_RAISED.id]: BEHIND_A_SHIELD }),
  afterMove: (play, mover) => removeCondition(play, mover, "taking-cover"),
};
