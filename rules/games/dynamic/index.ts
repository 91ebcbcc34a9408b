import type { Game } from "../../engine/core/game";
import { optionsFrom } from "../../engine/dice/questions";
import { howSeen } from "../../perception/light";
import { SIZE_WORDS, sizeTagsOf } from "../../records/sizes";
import { backAttack } from "../../supplements/any-game/back-attack";
import { exponentialFalling } from "../../supplements/any-game/exponential-falling";
import { firingIntoMelee } from "../../supplements/any-game/firing-into-melee";
import { highGround } from "../../supplements/any-game/high-ground";
import { readyBonus } from "../../supplements/any-game/ready-bonus";
import { trajectory } from "../../supplements/any-game/trajectory";
import { ammunition } from "../../supplements/gear/ammunition";
import { droppedWeapons } from "../../supplements/gear/dropped-weapons";
import { IMPROVISING } from "../../supplements/improvising";
import { hiding } from "../../supplements/improvising/hiding";
import { countdownTurns } from "../../supplements/turn-orders/countdown-turns";
import { declarationTurns } from "../../supplements/turn-orders/declaration-turns";
import { sideBasedTurns } from "../../supplements/turn-orders/side-based-turns";
import { sheetForm } from "./character/form";
import { levelling } from "./character/level-up";
import { rosterColumns } from "./character/roster";
import { status } from "./character/status";
import { summarise } from "./character/summary";
import { checksInPlay, combat } from "./combat";
import { actions, movementLeft, payForMove } from "./core/actions";
import { checks } from "./core/checks";
import { concealment } from "./core/concealment";
import { conditions } from "./core/conditions";
import { cover } from "./core/cover";
import { damage, land } from "./core/damage";
import { dying } from "./core/dying";
import { flanking } from "./core/flanking";
import { handicaps } from "./core/handicaps";
import { HEALING_KINDS, heal, healing } from "./core/healing";
import { initiative } from "./core/initiative";
import { maneuvers } from "./core/maneuvers";
import { multipleAttacks } from "./core/multiple-attacks";
import { nonLethal } from "./core/non-lethal";
import { bestArmor } from "./core/numbers";
import { persistentDamage } from "./core/persistent-damage";
import { proficiency } from "./core/proficiency";
import { range } from "./core/range";
import { rest, restOneNight } from "./core/rest";
import type { DynamicRule } from "./core/rule";
import { saves } from "./core/saves";
import { stacking } from "./core/stacking";
import { holdable, isUnarmed, weapons, weaponsAtHand } from "./core/weapons";
import { impairment } from "./impairment";
import { injury } from "./injury";
import { injuryBook } from "./injury/forms";
import { care } from "./injury/recovery";
import { sheetOf, sheetSchema } from "./sheet/sheet";
import { blankSheet, stockFoes } from "./stock";
import { strike, strikes } from "./strike/strikes";
import { ABILITIES, DAMAGE_TYPES } from "./terms";
import { weaponTechniques } from "./weapon-techniques";
import { techniqueBook } from "./weapon-techniques/book";

const baseGame = [
  strikes,
  actions,
  multipleAttacks,
  maneuvers,
  weapons,
  nonLethal,
  flanking,
  cover,
  range,
  concealment,
  checks,
  proficiency,
  stacking,
  saves,
  damage,
  persistentDamage,
  dying,
  conditions,
  handicaps,
  healing,
  rest,
  ...IMPROVISING,
  droppedWeapons(holdable),
  hiding({ sneaking: "agility", watching: "perception" }),
];
const systems = [weaponTechniques, injury, impairment];
const borrowed = [
  backAttack,
  highGround,
  firingIntoMelee,
  trajectory,
  ammunition,
  readyBonus,
  exponentialFalling,
];
const turnOrders = [initiative, countdownTurns("Agility"), sideBasedTurns, declarationTurns];
const rules: DynamicRule[] = [...baseGame, ...systems, ...borrowed, ...turnOrders];

function withInitiative(...chosen: DynamicRule[]): string[] {
  return [...chosen, initiative].map(({ id }) => id);
}

export const dynamic: Game = {
  id: "dynamic",
  title: "Dynamic Combat",
  pitch: "A d20 game of three actions a turn, with weapon techniques, lasting injuries and impairment.",
  terms: {
    defense: "AC",
    difficulty: "DC",
    creatures: SIZE_WORDS,
    mechanics: ["advantage", "several-actions", "bonus-types"],
  },
  credit:
    "Weapon techniques, injury and impairment are optional rules for Realm of Runes, whose published description has no tables. This is not the official text: the base game follows the numbers of Pathfinder 2e, and the techniques’ numbers, the injury tables and the stock characters are Riposte’s own. If you own the book, you can enter its techniques and tables in their place.",
  rules,
  presets: [
    { title: "Core only", rules: withInitiative() },
    { title: "Dynamic Combat", rules: withInitiative(...systems) },
    { title: "Everything", rules: withInitiative(...systems, ...borrowed) },
  ],
  standard: { rules: withInitiative(...systems), grid: "hex-pointy", diagonals: "alternating" },
  attackAction: strike.id,
  books: [techniqueBook, injuryBook],
  checks: checksInPlay,
  combat,

  sheetSchema,
  blankSheet,
  sheetForm,
  summarise,
  rosterColumns,
  stockFoes,
  levelling,

  status,
  movementLeft: (_, mover) => movementLeft(mover),
  payForMove,

  figureOf(character, name) {
    if (name === "size") return character.size;
    if (name === "shield") return bestArmor(sheetOf(character), "shield")?.bonus ?? 0;
    const { level, abilities } = sheetOf(character);
    const ability = ABILITIES.find(
      (each) => each === (name === "spellcasting" ? checksInPlay.usualStat : name),
    );
    return name.endsWith("level") ? level : ability && abilities[ability];
  },
  tagsOf: (character) => [
    ...sizeTagsOf(character),
    ...(weaponsAtHand(character).every(isUnarmed) ? [] : ["armed"]),
  ],
  canSee: (state, viewer, target) => howSeen(state, viewer, target) !== "no",
  damageKinds: () => optionsFrom(DAMAGE_TYPES),
  healingKinds: () => HEALING_KINDS,

  heal,
  land,
  restKinds: [{ value: "night", label: "A night’s rest" }],
  restOneDay: restOneNight,
  care,
};
