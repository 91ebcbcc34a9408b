import type { Action } from "../../../engine/core/action";
import { STEP_FEET } from "../../../engine/fight/movement";
import type { Condition } from "../../../records/condition";
import { scaled } from "../../any-game/bonus";
import { gains, stance } from "../../any-game/stances";
import { stepObjection } from "../conditions";
import { defenseWith } from "../paper";
import type { MartialRule } from "../rule";
import { sheetOf } from "../sheet";
import type { Wording } from "../wording";

const ID = "all-out-defense";

const DEFENDING: Condition = {
  id: "defending",
  rule: ID,
  label: "All-out defense",
  icon: "checked-shield",
  expires: "next-turn-start",
  moveLimit: STEP_FEET,
};

const defend = ({ defense }: Wording): Action => ({
  id: "defend",
  title: "All-out defense",
  keywords: "defend",
  summary: `+2 ${defense} until the next turn, with a step at most.`,
  onPaper: (state, actor) => `${defenseWith(state, sheetOf(actor), 2)} until your next turn. A step at most.`,
  icon: "checked-shield",
  key: "o",
  cost: 1,
  barred: (_, actor) => stepObjection(actor),
  plan: gains(DEFENDING, "defends"),
});

export const allOutDefense = (wording: Wording): MartialRule => ({
  id: ID,
  title: "All-out defense",
  group: "Manoeuvres",
  explanation: `Spend your action on staying alive: +2 ${wording.defense} until your next turn.`,
  rulings: ["It counts against every attack, and leaves you only a step, before or after."],
  actions: [defend(wording)],
  stances: (state) => ({ [DEFENDING.id]: stance(DEFENDING.label, scaled(state, 2), ["defense"]) }),
});
