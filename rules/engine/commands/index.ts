import type { z } from "zod";
import { fogCommands } from "../fog/commands";
import { prepareCommands } from "../prepare/commands";
import { actionCommands } from "./actions";
import { campaignCommands } from "./campaign";
import { characterCommands } from "./characters";
import { doorCommands } from "./doors";
import { healthCommands } from "./health";
import { movementCommands } from "./movement";
import { placingCommands } from "./placing";
import { ruleCommands } from "./rules";
import { tokenCommands } from "./tokens";
import { turnCommands } from "./turns";

export const commands = {
  ...actionCommands,
  ...campaignCommands,
  ...characterCommands,
  ...doorCommands,
  ...fogCommands,
  ...healthCommands,
  ...movementCommands,
  ...placingCommands,
  ...prepareCommands,
  ...ruleCommands,
  ...tokenCommands,
  ...turnCommands,
};

type Commands = typeof commands;
type CommandType = keyof Commands;
export type Command = { [T in CommandType]: { type: T } & z.input<Commands[T]["payload"]> }[CommandType];
