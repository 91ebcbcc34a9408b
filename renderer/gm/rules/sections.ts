import type { Game } from "../../../rules/engine/core/game";
import { groupsOf } from "../../../rules/views/paper/reference";

export const THE_TABLE = "At the table";
export const ALWAYS_ON = "Always on";

/** The rules that have switches, under their headings, and those that have none. */
export function sectionsOf({ rules }: Game) {
  return {
    optional: groupsOf(rules.filter(({ core }) => !core)),
    core: groupsOf(rules.filter(({ core }) => core)),
  };
}
