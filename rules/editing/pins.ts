import { z } from "zod";
import { command } from "../engine/core/command";
import type { Play } from "../engine/core/play";
import { campaignOf, rowOf } from "../records/lookup";
import { pinSchema } from "../records/pin";
import { idSchema } from "../records/shapes";
import { addDrawn } from "./limits";
import { growToHold } from "./reframe";

export const pinShapeSchema = pinSchema.pick({ at: true, text: true });

export function addPins(
  play: Play,
  shapes: readonly z.infer<typeof pinShapeSchema>[],
  encounter = campaignOf(play.state).encounter,
): void {
  const rows = shapes.map(({ at, text }) => ({ id: play.newId("pin"), encounter, at, text }));
  addDrawn(play, "pins", rows);
}

export const pinCommands = {
  /** `encounter` is the one in which its note was begun, in case another has been opened since. */
  placePin: command(pinShapeSchema.extend({ encounter: idSchema.optional() }), (play, pin) => {
    const open = campaignOf(play.state).encounter;
    const { id } = rowOf(play.state, "encounters", pin.encounter ?? open);
    addPins(play, [pin], id);
    if (id === open) growToHold(play, [pin.at]);
    return "Place a pin";
  }),

  editPin: command(z.object({ pin: idSchema, text: pinSchema.shape.text }), (play, { pin, text }) => {
    play.put("pins", [{ ...rowOf(play.state, "pins", pin), text }]);
    return "Edit a pin";
  }),
};
