import { z } from "zod";
import { propose } from "../engine/actions/offers";
import { intentSchema } from "../engine/core/action";
import { command } from "../engine/core/command";
import { rulesWith } from "../engine/core/rules-on";
import { fightOf } from "../engine/fight/fight";
import { face } from "../engine/fight/movement";
import { atOnce } from "../engine/fight/one-count";
import { spotlight } from "../engine/fight/turn-edges";
import { rowOf } from "../records/lookup";
import { sideSchema } from "../records/shapes";
import { rememberConditionsOf } from "./improvising";

const typedDiceSchema = z.union([z.boolean(), z.partialRecord(sideSchema, z.boolean())]);

export const actionCommands = {
  /** `typedDice` is who rolls real dice for this action alone: by side, or for the side that makes the check. */
  act: command(intentSchema.extend({ typedDice: typedDiceSchema.optional() }), (play, given) => {
    const { typedDice } = given;
    const { intent, action, actor, target, cost, objection, isSave, resolve } = propose(
      play.state,
      given,
      play.unwatched,
    );
    play.refuseUnlessForced(objection);
    play.realDice =
      typeof typedDice === "boolean" ? { [(isSave ? target : actor).side]: typedDice } : (typedDice ?? {});
    if (intent.stunt) rememberConditionsOf(play, intent.stunt);
    const label = `${action.title} by ${actor.name}`;
    if (action.anytime && cost === 0) {
      atOnce(play, actor, () => resolve(play));
      return label;
    }
    if (fightOf(play.state, actor) && !action.reaction) {
      const token = rowOf(play.state, "tokens", actor.id);
      play.put("tokens", [{ ...token, spent: { ...token.spent, actions: token.spent.actions + cost } }]);
    }
    spotlight(play, actor);
    atOnce(play, actor, () => {
      // Turning to a hidden friend would point them out on the TV.
      const isLurking = target.side === actor.side && target.token.presence !== "shown";
      if (target.id !== actor.id && !isLurking) face(play, actor, target);
      resolve(play);
      for (const rule of rulesWith(play.state, "afterAction")) rule.afterAction(play, intent, cost);
    });
    return label;
  }),
};
