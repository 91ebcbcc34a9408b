import { lightOn } from "../../perception/light";
import { hiding } from "../../supplements/improvising/hiding";
import { gameOn } from "../../supplements/martial-realism/game";
import type { MartialRule } from "../../supplements/martial-realism/rule";
import { martialRealism, TACTICAL } from "../../supplements/martial-realism/rules";
import { rolledInitiative } from "../../supplements/turn-orders/rolled-initiative";
import { sideBasedTurns } from "../../supplements/turn-orders/side-based-turns";
import { d20 } from "./base";
import { orAsBonus } from "./bonus-actions";

import { creatureNamed, loadLibrary, tagsOf } from "./creatures";
import { sheetForm } from "./form";
import { forms } from "./forms";
import { hitDice } from "./hit-dice";
import { loot } from "./loot";
import { figureOf, initiativeOf } from "./numbers";
import { rosterColumns } from "./roster";
import { attacks } from "./rules/attacks";
import { bonusActionSpells } from "./rules/bonus-action-spells";
import { conditions } from "./rules/conditions";
import { cover } from "./rules/cover";
import { critical } from "./rules/critical";
import { damage } from "./rules/damage";
import { deathSaves } from "./rules/death-saves";
import { dodge } from "./rules/dodge";
import { grapple } from "./rules/grapple";
import { help } from "./rules/help";
import { morale } from "./rules/morale";
import { mounted } from "./rules/mounted";
import { movement } from "./rules/movement";
import { withFreePickUp } from "./rules/objects";
import { prone } from "./rules/prone";
import { range } from "./rules/range";
import { reactionAttacks } from "./rules/reaction-attacks";
import { regeneration } from "./rules/regeneration";
import { rest, slowHealing } from "./rules/rest";
import { temporaryHp } from "./rules/temporary-hp";
import { turn } from "./rules/turn";
import { underwater } from "./rules/underwater";
import { unseen } from "./rules/unseen";
import { zeroHp } from "./rules/zero-hp";
import { canSee } from "./seeing";
import { classicSheetOf, sheetSchema } from "./sheet";
import { stockFeatures, stockFoes } from "./stock";
import { summarise } from "./summary";
import { CONDITION_NAMES } from "./terms";

const initiative = rolledInitiative("Dexterity", (_, roller) => initiativeOf(classicSheetOf(roller)));
const hide = hiding({ sneaking: "stealth", watching: "perception" });

const common = martialRealism(d20);
/** Every game has these, so they get no switch. */
const improvising = common.filter(({ group }) => group === hide.group);
export const SUPPLEMENT = common.filter((rule) => !improvising.includes(rule));

/** Here even the supplement's core rules can be switched off, and this game's own conditions stand in for its. */
function withSwitch(rule: MartialRule): MartialRule {
  return {
    ...rule,
    core: false,
    group: rule.turnOrder ? rule.group : `Martial Realism: ${rule.group.toLowerCase()}`,
    marks: rule.marks?.filter(({ condition }) => !CONDITION_NAMES.some((name) => name === condition.id)),
  };
}

function asPlayedHere(rule: MartialRule): MartialRule {
  if (rule.id === mounted.id) return mounted;
  if (rule.pickUp) return withFreePickUp(rule);
  // A thief may use an item as a bonus action.
  return { ...rule, actions: rule.actions?.map((each) => (each.id === "use-gear" ? orAsBonus(each) : each)) };
}

/** Hooks are asked in this order, so the critical doubles a weapon's dice before another rule adds its own. */
const rules: MartialRule[] = [
  attacks,
  turn,
  bonusActionSpells,
  critical,
  reactionAttacks,
  dodge,
  help,
  grapple,
  cover,
  range,
  prone,
  unseen,
  underwater,
  morale,
  zeroHp,
  deathSaves,
  regeneration,
  conditions,
  damage,
  rest,
  slowHealing,
  ...improvising.map(asPlayedHere),
  { ...hide, actions: hide.actions?.map(orAsBonus) },
  ...SUPPLEMENT.map(withSwitch),
  // After the rules that slow walking, or that have their own dice for a fall.
  movement,
  initiative,
  // Last, so that they soak what is left once any rule on resistance has spoken.
  temporaryHp,
];

const FIFTH = [reactionAttacks, deathSaves, initiative];
const OLD_SCHOOL = [morale, slowHealing, sideBasedTurns];
const REALISM = SUPPLEMENT.filter(({ id, core }) => core || TACTICAL.includes(id));

const idsOf = (chosen: MartialRule[]) => chosen.map(({ id }) => id);

const CREATURES = [
  "tiny small medium large huge gargantuan",
  "aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead",
].flatMap((names) => names.split(" "));

export const classic = gameOn(d20, {
  id: "classic",
  title: "Classic d20",
  pitch:
    "The d20 game that you already play, 5E compatible or old school, with Martial Realism as you like it.",
  terms: {
    defense: "AC",
    difficulty: "DC",
    creatures: CREATURES,
    mechanics: ["advantage", "bonus-actions", "spell-slots", "short-rests", "death-saves"],
  },
  credit:
    "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode. This work includes material from the System Reference Document 5.2 (“SRD 5.2”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode. Riposte has changed that material.",
  rules,
  presets: [
    { title: "5E compatible", rules: idsOf(FIFTH) },
    { title: "Old school", rules: idsOf(OLD_SCHOOL) },
    { title: "5E with Martial Realism", rules: idsOf([...FIFTH, ...REALISM]) },
    { title: "Old school with Martial Realism", rules: idsOf([...OLD_SCHOOL, ...REALISM]) },
  ],
  standard: { rules: idsOf(FIFTH), grid: "square", diagonals: "equal" },

  sheetSchema,
  blankSheet: () => sheetSchema.parse({}),
  sheetForm,
  summarise,
  rosterColumns,
  stockFoes,
  loadLibrary,
  readsStatBlocks: true,
  creatureNamed,
  forms,
  isInBrightLight: (state, one) => lightOn(state, one) === "bright",
  stockFeatures,
  figureOf: (character, name) => figureOf(classicSheetOf({ character }), name),
  tagsOf,
  canSee,
  hitDice,
  loot,
  restKinds: [
    { value: "rest", label: "A night’s rest" },
    { value: "bed-rest", label: "Bed rest" },
  ],
});
