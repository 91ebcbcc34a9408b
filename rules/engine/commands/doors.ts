import { z } from "zod";
import { Refusal } from "../play/refusal";
import { idSchema } from "../records/shapes";
import { rowOf } from "../records/state";
import { command } from "./command";

export const doorCommands = {
  swingDoor: command(z.object({ door: idSchema }), (play, { door: id }) => {
    const barrier = rowOf(play.state, "barriers", id);
    if (barrier.kind !== "door") throw new Refusal("That is not a door.");
    if (barrier.door === "locked") play.object("This door is locked.");
    if (barrier.door === "secret") play.object("This door is secret: opening it shows it to the players.");
    const door = barrier.door === "open" ? "closed" : "open";
    play.put("barriers", [{ ...barrier, door }]);
    return door === "open" ? "Open a door" : "Close a door";
  }),
};
