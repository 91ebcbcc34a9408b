import { WEAPONS } from "../../assets/martial/weapons";
import type { Command } from "../engine/commands";
import { profile } from "../engine/records/character";
import { Stage, type StageOptions } from "../engine/testing/stage";
import { martial } from "./index";
import type { SheetInput } from "./sheet";

/** The two people of the worked examples. Both have Defense 9. */
const SHEETS: Record<"fighter" | "raider", SheetInput> = {
  fighter: { maxHp: 12, strength: 1, agility: 1, constitution: 1, armor: "light", weapons: [WEAPONS.sword] },
  raider: { maxHp: 8, strength: 1, armor: "light", shield: true, weapons: [WEAPONS.axe] },
};

export const EVERYTHING = martial.presets.find(({ title }) => title === "Everything")?.rules ?? [];

/** Every capital is a fighter, and every small letter a raider. */
export function stage(picture: string, options?: StageOptions): Stage {
  const cast = (side: string) =>
    profile({ name: side, sheet: side === "party" ? SHEETS.fighter : SHEETS.raider });
  return new Stage(martial, cast, picture, options);
}

/** Sheet fields for someone who carries just these. */
export function armedWith(...names: (keyof typeof WEAPONS)[]) {
  return { weapons: names.map((name) => WEAPONS[name]) };
}

export function damage(token: string, amount: number, kind?: string): Command {
  return { type: "damage", tokens: [token], amount, kind };
}

export function healing(token: string, amount: number, kind?: string): Command {
  return { type: "heal", tokens: [token], amount, kind };
}

export function move(token: string, x: number, y = 0): Command {
  return { type: "move", token, to: { x, y } };
}

export function mark(token: string, condition: string): Command {
  return { type: "mark", tokens: [token], condition };
}

export function switchOff(rule: string): Command {
  return { type: "switchRule", rule, on: false };
}
