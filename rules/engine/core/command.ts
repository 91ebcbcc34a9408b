import { z } from "zod";
import type { Play } from "./play";

export interface CommandHandler<Schema extends z.ZodType = z.ZodType> {
  payload: Schema;
  /** Returns the step's name, as the undo button will show it: "Move Raider 3". */
  run(play: Play, payload: z.output<Schema>): string;
}

export const noPayload = z.unknown();

export function command<Schema extends z.ZodType>(
  payload: Schema,
  run: (play: Play, payload: z.output<Schema>) => string,
): CommandHandler<Schema> {
  return { payload, run };
}
