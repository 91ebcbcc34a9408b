import { combatantOf } from "../../../engine/core/combatant";
import type { Modifier } from "../../../engine/core/modifiers";
import { numberSetting } from "../../../engine/core/settings";
import { bonusFrom } from "../../any-game/bonus";
import { dropProne } from "../actions";
import { isProne, limitToStep, STAND_UP, stepObjection } from "../conditions";
import type { MartialAttack, MartialRule } from "../rule";

const ID = "prone";

const crawl = numberSetting({
  id: `${ID}.crawl`,
  label: "Most feet crawled in a turn",
  standard: 15,
  min: 0,
  max: 100,
  ours: true,
});

function ownPosture({ state, actor, mode, missile }: MartialAttack): Modifier[] {
  if (!isProne(actor)) return [];
  if (!missile) return [bonusFrom(state, ID, "Fighting prone", -1)];
  return mode.kind === "shot" && mode.weapon?.braced ? [bonusFrom(state, ID, "Braced", 1)] : [];
}

function targetPosture({ state, target, missile }: MartialAttack): Modifier[] {
  return isProne(target)
    ? [{ ...bonusFrom(state, ID, "Target is prone", missile ? -1 : 1), id: "prone-target" }]
    : [];
}

export const prone: MartialRule = {
  id: ID,
  title: "Prone",
  group: "Position",
  explanation: "Someone lying flat is +1 to hit in melee, and −1 to hit at range.",
  rulings: [
    "Dropping is free. Standing up leaves you your action, but only a step.",
    "While you are prone your melee attacks are at −1, and a ranged weapon that can be braced on the ground is at +1.",
  ],
  settings: [crawl],
  form: {
    weapon: [
      {
        kind: "toggle",
        key: "braced",
        label: "Can be braced",
        shownWhen: { key: "kind", oneOf: ["ranged"] },
      },
    ],
  },
  actions: [dropProne],
  status: (status, _, state) =>
    status.posture === "prone" ? { ...status, speed: Math.min(status.speed, crawl.in(state)) } : status,
  attackModifiers: (attack) => [...ownPosture(attack), ...targetPosture(attack)],
  objection: (state, { actor, action }) =>
    action === STAND_UP ? stepObjection(combatantOf(state, actor)) : undefined,
  afterAction(play, { actor, action }) {
    if (action === STAND_UP) limitToStep(play, combatantOf(play.state, actor), ID, "Just stood up");
  },
};
