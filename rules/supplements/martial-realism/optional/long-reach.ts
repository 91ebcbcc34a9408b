import { ARMS_LENGTH, type AttackMode } from "../attack-modes";
import { asImprovised } from "../damage";
import { IN_MELEE } from "../fields";
import type { MartialRule } from "../rule";

const LONG_REACH = 10;

function isLong({ kind, weapon }: AttackMode): boolean {
  return kind === "melee" && weapon?.longReach === true;
}

export const longReach: MartialRule = {
  id: "long-reach",
  title: "Long reach",
  group: "Weapons",
  explanation: "A long weapon strikes at 10 ft, but does improvised damage within 5 ft.",
  rulings: [
    "Spears, polearms and greatswords are long. They flank from 10 ft too.",
    "Against a foe within 5 ft there is no room to use one, and it does 1d3 plus the modifier.",
  ],
  form: { weapon: [{ kind: "toggle", key: "longReach", label: "Long reach", shownWhen: IN_MELEE }] },
  adaptMode: (mode) => (isLong(mode) ? { ...mode, reach: Math.max(mode.reach, LONG_REACH) } : mode),
  damage: (damage, { mode, feet }) => (isLong(mode) && feet <= ARMS_LENGTH ? asImprovised(damage) : damage),
};
