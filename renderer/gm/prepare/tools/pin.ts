import { Pin } from "lucide-preact";
import { openPin } from "../../map/menus/pin-note";
import { pinAt } from "../../map/state/places";
import type { SketchTool } from "./sketch-tool";

export const pinTool: SketchTool = {
  name: "Pin",
  key: "p",
  icon: Pin,
  advice: "Click a place and write a note on it. You can read it during the fight, and the TV never gets it.",
  cursor: "crosshair",
  press: () => ({ click: ({ at, client }) => openPin(pinAt(at) ?? { at, text: "" }, client) }),
};
