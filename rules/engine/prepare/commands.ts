import { barrierCommands } from "./barriers";
import { drawingCommands } from "./drawing";
import { encounterCommands } from "./encounters";
import { groundCommands } from "./ground";
import { mapCommands } from "./maps";
import { propCommands } from "./props";
import { roomCommands } from "./rooms";

export const prepareCommands = {
  ...barrierCommands,
  ...drawingCommands,
  ...encounterCommands,
  ...groundCommands,
  ...mapCommands,
  ...propCommands,
  ...roomCommands,
};
