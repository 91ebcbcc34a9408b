import { type Choice, choice } from "../../engine/actions/action";
import { addCondition, conditionOn, removeCondition } from "../../engine/fight/conditions";
import { signed } from "../../engine/play/dice";
import { numberSetting } from "../../engine/rules/settings";
import { whyClosed } from "../attack";
import { modifierFrom } from "../checks";
import { IN_MELEE } from "../fields";
import { type Means, meansOf } from "../means";
import type { MartialAttack, MartialRule } from "../rule";
import { sheetOf } from "../sheet";

const ID = "dual-wielding";
const SECOND_BLOW = "second-blow";

const penalty = numberSetting({
  id: `${ID}.penalty`,
  label: "Penalty on each attack",
  standard: -2,
  min: -10,
  max: 0,
  ours: true,
});

function fitsOneHand({ kind, weapon }: Means): boolean {
  return kind === "melee" && weapon?.twoHanded === false;
}

function handsChoice({ state, intent, actor, means, followUp }: MartialAttack): Choice | undefined {
  const sheet = sheetOf(actor);
  if (followUp || sheet.shield || !fitsOneHand(means)) return undefined;
  const atHand = meansOf(state, sheet).filter((each) => fitsOneHand(each) && !whyClosed(state, actor, each));
  if (atHand.length < 2) return undefined;
  const options = [
    { value: "one", label: "One weapon" },
    { value: "both", label: "Both weapons", note: `Two attacks at ${signed(penalty.in(state))}` },
  ];
  return choice(intent, { id: "hands", label: "Hands", options });
}

const usesBoth = (attack: MartialAttack) => handsChoice(attack)?.value === "both";

export const dualWielding: MartialRule = {
  id: ID,
  title: "Dual-wielding",
  group: "Weapons",
  explanation: "With a melee weapon in each hand, one action attacks with both, at a penalty.",
  rulings: [
    "Pick both weapons on the first attack. The second then costs no action, uses the other weapon, and may have another target.",
    "A bonus that is spent by attacking goes to the first. A shield or a two-handed weapon leaves no hand free.",
  ],
  settings: [penalty],
  form: { weapon: [{ kind: "toggle", key: "twoHanded", label: "Two-handed", shownWhen: IN_MELEE }] },
  attackChoices: (attack) => [handsChoice(attack)].filter((each) => each !== undefined),
  attackModifiers: (attack) =>
    attack.followUp || usesBoth(attack) ? [modifierFrom(ID, "Two weapons", penalty.in(attack.state))] : [],
  owesFollowUp: (actor) => conditionOn(actor, SECOND_BLOW) !== undefined,
  closesMeans(actor, means) {
    const owed = conditionOn(actor, SECOND_BLOW);
    if (!owed) return undefined;
    if (means.id === owed.details?.first) return "Already used";
    return fitsOneHand(means) ? undefined : "The second blow needs the other weapon";
  },
  afterAttack(play, attack) {
    const { actor, means } = attack;
    removeCondition(play, actor, SECOND_BLOW);
    if (!usesBoth(attack)) return;
    const details = { first: means.id };
    addCondition(play, actor, {
      id: SECOND_BLOW,
      rule: ID,
      label: "Second blow to come",
      icon: "daggers",
      expires: "turn-end",
      details,
    });
    play.log({ text: `${actor.name} has a second blow to strike.`, tokens: [actor.id] });
  },
};
