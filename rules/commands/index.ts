import type { z } from "zod";
import { awardCommands } from "../editing/awards";
import { campaignCommands } from "../editing/campaign";
import { characterCommands } from "../editing/characters";
import { prepareCommands } from "../editing/commands";
import { fogCommands } from "../editing/fog";
import { handoutCommands } from "../editing/handouts";
import { heroFileCommands } from "../editing/hero-updates";
import { placingCommands } from "../editing/placing";
import { ruleCommands } from "../editing/rules";
import { tokenCommands } from "../editing/tokens";
import { waveCommands } from "../editing/waves";
import { actionCommands } from "./actions";
import { doorCommands } from "./doors";
import { healthCommands } from "./health";
import { improvisingCommands } from "./improvising";
import { movementCommands } from "./movement";
import { rollCommands } from "./rolls";
import { shortRestCommands } from "./short-rest";
import { turnCommands } from "./turns";

export const commands = {
  ...actionCommands,
  ...campaignCommands,
  ...characterCommands,
  ...heroFileCommands,
  ...awardCommands,
  ...doorCommands,
  ...fogCommands,
  ...handoutCommands,
  ...healthCommands,
  ...improvisingCommands,
  ...movementCommands,
  ...placingCommands,
  ...prepareCommands,
  ...rollCommands,
  ...ruleCommands,
  ...shortRestCommands,
  ...tokenCommands,
  ...turnCommands,
  ...waveCommands,
};

type Commands = typeof commands;
type CommandType = keyof Commands;
export type Command = { [T in CommandType]: { type: T } & z.input<Commands[T]["payload"]> }[CommandType];
