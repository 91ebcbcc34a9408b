import type { Command } from "../../commands";
import { profile } from "../../records/character";
import { Stage, type StageOptions } from "../../testing/stage";
import { martial } from ".";
import type { SheetInput } from "./sheet";
import { stockWeapons } from "./stock";

/** The two people of the worked examples. Both have Defense 9. */
const SHEETS: Record<"fighter" | "raider", SheetInput> = {
  fighter: { maxHp: 12, strength: 1, agility: 1, constitution: 1, armor: "light", ...armedWith("sword") },
  raider: { maxHp: 8, strength: 1, armor: "light", shield: true, ...armedWith("axe") },
};

export const EVERYTHING = martial.presets.find(({ title }) => title === "Everything")?.rules ?? [];

/** Every capital is a fighter, and every small letter a raider. */
export function stage(picture: string, options?: StageOptions): Stage {
  const cast = (side: string) =>
    profile({ name: side, sheet: side === "party" ? SHEETS.fighter : SHEETS.raider });
  return new Stage(martial, cast, picture, options);
}

/** Sheet fields for someone who carries just these. */
export function armedWith(...names: string[]) {
  const named = (wanted: string) => stockWeapons.filter(({ name }) => name.toLowerCase() === wanted);
  return { weapons: names.flatMap(named) };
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
