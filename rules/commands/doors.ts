import { z } from "zod";
import { Refusal } from "../basics/refusal";
import { command } from "../engine/core/command";
import { rowOf } from "../records/lookup";
import { idSchema } from "../records/shapes";

export const doorCommands = {
  swingDoor: command(z.object({ door: idSchema }), (play, { door: id }) => {
    const barrier = rowOf(play.state, "barriers", id);
    if (barrier.kind !== "door") throw new Refusal("That is not a door.");
    if (barrier.door === "locked") play.refuseUnlessForced("This door is locked.");
    if (barrier.door === "secret")
      play.refuseUnlessForced("This door is secret: opening it shows it to the players.");
    const door = barrier.door === "open" ? "closed" : "open";
    play.put("barriers", [{ ...barrier, door }]);
    if (play.state.fights.has(barrier.encounter))
      play.log({ text: door === "open" ? "A door is opened." : "A door is closed.", secret: true });
    return door === "open" ? "Open a door" : "Close a door";
  }),
};
