import { combatantOf } from "../../engine/core/combatant";
import type { Rule } from "../../engine/core/rule";
import { tell } from "../../engine/core/tell";
import { dice } from "../../engine/dice/dice";
import { meleeOf } from "../../geometry";

export const firingIntoMelee: Rule = {
  id: "firing-into-melee",
  title: "Firing into melee",
  group: "Shooting",
  explanation: "The lowest roll on a shot or spell into a melee hits someone else in it.",
  rulings: [
    "The victim is picked at random from the rest of that melee, never the shooter, and takes normal damage. The shot flies no further.",
    "You are in a melee while a foe who is not down has you in reach, or you have one in yours.",
  ],
  afterMiss(play, { attack: { board, actor, target }, fumbled, wound }) {
    if (!fumbled) return false;
    const others = meleeOf(board, target.figure).filter(({ id }) => id !== actor.id);
    const members = others.map(({ id }) => combatantOf(play.state, id));
    const faces = members.map(({ name }, index) => `${index + 1} ${name}`).join(", ");
    const pick =
      members.length > 1 ? play.roll(dice(1, members.length), `Who is hit? ${faces}`, actor).total : 1;
    const victim = members[pick - 1];
    if (!victim) return false;
    tell(play, victim, "is hit by mistake", undefined, { kind: "stray" });
    wound(victim);
    return true;
  },
};
