import { z } from "zod";
import { intentSchema } from "../actions/action";
import { propose } from "../actions/offers";
import { fightOf } from "../fight/fight";
import { face } from "../fight/movement";
import { spotlight } from "../fight/turn-edges";
import { rulesOn } from "../rules/rules-on";
import { setTypedDice } from "./campaign";
import { command } from "./command";

export const actionCommands = {
  /** `typedDice` is how the side that makes the check rolls, from this roll on. */
  act: command(
    intentSchema.extend({ typedDice: z.boolean().optional() }),
    (play, { typedDice, ...intent }) => {
      const { action, actor, target, cost, objection, isSave, resolve } = propose(play.state, intent);
      play.object(objection);
      if (typedDice !== undefined) setTypedDice(play, (isSave ? target : actor).side, typedDice);
      if (fightOf(play.state, actor) && !action.reaction) {
        play.update("tokens", actor.id, (token) => {
          token.spent.actions += cost;
        });
      }
      spotlight(play, actor);
      if (target.id !== actor.id) face(play, actor, target);
      resolve(play);
      for (const rule of rulesOn(play.state)) rule.afterAction?.(play, intent, cost);
      return `${action.title} by ${actor.name}`;
    },
  ),
};
