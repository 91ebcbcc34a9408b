import { z } from "zod";
import { call } from "./call";

export const windowCalls = {
  /** Answers "window.finish-typing", after whatever that has saved. */
  "window.typing-finished": call(z.undefined()).returning(),
};

export interface WindowEvents {
  /** The campaign is about to be left. */
  "window.finish-typing": undefined;
}
