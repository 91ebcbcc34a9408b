import { barrierCommands } from "./barriers";
import { drawingCommands } from "./drawing";
import { encounterCommands } from "./encounters";
import { groundCommands } from "./ground";
import { lightCommands } from "./lights";
import { mapCommands } from "./maps";
import { pinCommands } from "./pins";
import { propCommands } from "./props";
import { roomCommands } from "./rooms";
import { zoneCommands } from "./zones";

export const prepareCommands = {
  ...barrierCommands,
  ...drawingCommands,
  ...encounterCommands,
  ...groundCommands,
  ...lightCommands,
  ...mapCommands,
  ...pinCommands,
  ...propCommands,
  ...roomCommands,
  ...zoneCommands,
};
