import { countdownTurns } from "../shared/countdown-turns";
import { hiding } from "../shared/hiding";
import { sheetForm } from "./form";
import { gameOn } from "./game";
import { rosterColumns } from "./roster";
import type { MartialRule } from "./rule";
import { martialRealism, TACTICAL } from "./rules";
import { stockFoes, stockSpecials } from "./stock";
import { twoDice } from "./two-dice/base";
import { baseGame } from "./two-dice/base-game";
import { darkness } from "./two-dice/darkness";
import { upgradeCharacter, upgradeIntent } from "./two-dice/old-spells";
import { sheetSchema } from "./two-dice/sheet";
import { summarise } from "./two-dice/summary";

const idsOf = (rules: MartialRule[]) => rules.map(({ id }) => id);

const rules = [
  baseGame,
  darkness,
  ...martialRealism(twoDice),
  hiding({ sneaking: "agility", watching: "willpower" }),
];

export const martial = gameOn(twoDice, {
  id: "martial",
  title: "Martial Realism",
  pitch: "Short, deadly 2d6 fights with few hit points, where position decides who walks away.",
  credit:
    "After the TTRPG Martial Realism supplement. The base game, the stock characters and every number marked as a default are Riposte’s own.",
  rules,
  presets: [
    { title: "Core only", rules: [] },
    { title: "Tactical", rules: idsOf(TACTICAL) },
    { title: "Everything", rules: idsOf(rules.filter(({ core, turnOrder }) => !core && !turnOrder)) },
  ],
  standard: { rules: idsOf([...TACTICAL, countdownTurns]), grid: "square", diagonals: "equal" },

  sheetSchema,
  blankSheet: () => sheetSchema.parse({}),
  sheetForm,
  summarise,
  rosterColumns,
  stockFoes,
  stockSpecials,
  upgradeCharacter,
  upgradeIntent,

  restKinds: [
    { value: "rest", label: "Up and about", note: "1 HP a day" },
    { value: "bed-rest", label: "Bed rest", note: "2 HP a day" },
  ],
});
