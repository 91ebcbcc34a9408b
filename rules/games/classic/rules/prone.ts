import { type Combatant, combatantOf } from "../../../engine/core/combatant";
import { allowanceOf } from "../../../engine/fight/movement";
import { dropProne } from "../../../supplements/martial-realism/actions";
import { ARMS_LENGTH } from "../../../supplements/martial-realism/attack-modes";
import { isProne, STAND_UP } from "../../../supplements/martial-realism/conditions";
import type { MartialRule } from "../../../supplements/martial-realism/rule";
import { half } from "../../../supplements/martial-realism/sheet";
import { edgeFrom } from "../base";
import { FIGHTING } from "../terms";

const ID = "d20-prone";

const standingCostOf = ({ status }: Combatant) => half(status.speeds?.walk || status.speed);

export const prone: MartialRule = {
  id: ID,
  title: "Lying prone",
  group: FIGHTING,
  core: true,
  yieldsTo: ["prone"],
  explanation: "Attacks on someone prone have advantage from within 5 ft, and disadvantage from farther off.",
  rulings: [
    "While prone you attack with disadvantage and crawl, which takes twice the movement.",
    "Dropping is free. Standing up takes half your speed.",
  ],
  actions: [dropProne],
  status: (status) => (status.posture === "prone" ? { ...status, mobility: { crawls: true } } : status),
  attackModifiers: ({ actor, target, feet }) => [
    ...(isProne(actor) ? [edgeFrom(ID, "Prone", "disadvantage")] : []),
    ...(target.status.posture === "standing"
      ? []
      : [edgeFrom(ID, "Target is prone", feet <= ARMS_LENGTH ? "advantage" : "disadvantage")]),
  ],
  objection(state, intent) {
    if (intent.action !== STAND_UP) return undefined;
    const actor = combatantOf(state, intent.actor);
    const { speed } = actor.status;
    const isStuck = speed === 0 || actor.character.conditions.some(({ moveLimit }) => moveLimit === 0);
    if (isStuck) return `${actor.name} cannot move, and so cannot stand up.`;
    return allowanceOf(state, actor) && speed - actor.token.spent.feet < standingCostOf(actor)
      ? `Standing up takes half of ${actor.name}’s speed.`
      : undefined;
  },
  afterAction(play, intent) {
    if (intent.action !== STAND_UP) return;
    const actor = combatantOf(play.state, intent.actor);
    if (!allowanceOf(play.state, actor)) return;
    play.update("tokens", actor.id, ({ spent }) => {
      spent.feet += standingCostOf(actor);
    });
  },
};
