import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { command } from "../engine/core/command";
import { handoutSchema } from "../records/handout";
import { rowOf } from "../records/lookup";
import { idSchema } from "../records/shapes";

export const handoutCommands = {
  /** The sender picks the id. One that an undo had freed would put the next handout on the TV unasked. */
  addHandout: command(z.object({ handout: handoutSchema }), (play, { handout }) => {
    if (!handout.text && !handout.picture) throw new Refusal("A handout needs some words or a picture.");
    play.put("handouts", [handout]);
    return `Add the handout “${handout.name}”`;
  }),

  removeHandout: command(z.object({ handout: idSchema }), (play, { handout }) => {
    const { name } = rowOf(play.state, "handouts", handout);
    play.remove("handouts", [handout]);
    return `Delete the handout “${name}”`;
  }),
};
