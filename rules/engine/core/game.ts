import type { z } from "zod";
import type { Diagonals, Grid, Mobility } from "../../geometry";
import type { Character, Profile, Sheet } from "../../records/character";
import type { Feature } from "../../records/features/feature";
import type { Gait, Sense } from "../../records/features/passives";
import type { Option } from "../dice/questions";
import type { FormSection } from "../forms/forms";
import type { RosterColumn } from "../forms/roster";
import type { Summary } from "../forms/summary";
import type { Book } from "./book";
import type { Checks, Combat } from "./combat";
import type { Combatant } from "./combatant";
import type { Levelling, Library } from "./library";
import type { Play } from "./play";
import type { Rule } from "./rule";
import type { State } from "./state";

export interface Badge {
  icon: string;
  label: string;
  value?: number;
  /** Shown to the GM but not on the TV. */
  secret?: boolean;
}

/** What the engine and the screens know of a character, whatever the game. */
export interface Status {
  hp: number;
  maxHp: number;
  /** The character is out while its HP is below this. */
  floor: number;
  posture: "standing" | "prone" | "down" | "dead";
  /** Feet of melee reach; 0 with none. */
  reach: number;
  /** Feet of its longest ranged attack; 0 with none. */
  range: number;
  /** The better of walking and flying. */
  speed: number;
  /** Each speed, for one who has more than walking. */
  speeds?: Partial<Record<Gait | "walk", number>>;
  /** It can leave the ground, and stay in the air. */
  flies?: boolean;
  hovers?: boolean;
  mobility?: Mobility;
  /** It takes up one size less, in a narrow place. */
  squeezed?: boolean;
  /** Ranges in feet, besides the character's own darkvision. */
  senses?: Partial<Record<Sense, number>>;
  /** Actions in a turn. */
  actions: number;
  agility: number;
  /** What it cannot do, such as "action" or "healing", each with the name of the cause. */
  prevented: Partial<Record<string, string>>;
  /** What follows from the sheet, such as an injury. Conditions bring their own badges. */
  badges: Badge[];
}

/** What only some games have. */
export type Mechanic =
  | "advantage"
  | "bonus-actions"
  | "several-actions"
  | "bonus-types"
  | "spell-slots"
  | "short-rests"
  | "death-saves";

/** How a game's features are worded, and what their editor offers. */
export interface Terms {
  /** "AC" or "Defense". */
  defense: string;
  difficulty: "DC" | "difficulty";
  /** The sizes and types that a feature can ask about. */
  creatures: readonly string[];
  mechanics: Mechanic[];
}

/** How one of the party tends another through a rest. */
export interface Care {
  /** "Medicine". */
  skill: string;
  bonusOf(state: State, carer: Character): number;
  isNeededBy(state: State, patient: Character): boolean;
  /** One day's care, which comes before that night's rest. */
  give(play: Play, carer: Character, patient: Character): void;
}

/** The dice that a short rest spends. */
export interface HitDice {
  /** The sides of each, spent or not, largest first. There are none under rules that heal slowly. */
  of(state: State, character: Character): number[];
  /** What is added to each. */
  bonus(character: Character): number;
  heal(play: Play, character: Character, amount: number): void;
}

/** What a game makes of awarded things, beyond the items in its stock. */
export interface Loot {
  /** The experience that this hero's level takes, which one who started at that level is taken to have. */
  leastExperience(hero: Character): number;
  /** As they are in this hero's hands. */
  items(hero?: Character): Feature[];
  /** The spell of this name in the hero's edition, once the library is loaded. */
  spell(hero: Character, name: string): Feature | undefined;
  /** The hero with this weapon or armor in use, if it is one. */
  equip(hero: Character, thing: string): Character | undefined;
}

/** How a game changes a creature's form. With `formHp`, the form has HP of its own. */
export interface Forms {
  /** The stock creatures that are open, by name: the strongest first or else the weakest, and last those that cannot leave the water. */
  among(kinds: string[], mostChallenge: number, withoutSpeeds: string[], weakestFirst: boolean): Option[];
  into(own: Sheet, form: Sheet, formHp: boolean, keepsMind: boolean): Sheet;
  withMaxHp(sheet: Sheet, more: number): Sheet;
  backFrom(own: Sheet, form: Sheet, formHp: boolean): Sheet;
}

/** All that a rule set tells the engine. Neither the engine nor a screen ever asks which game is on. */
export interface Game {
  id: string;
  title: string;
  /** One sentence, for choosing between games. */
  pitch: string;
  /** Whose rules these are, and how much Riposte supplies. */
  credit: string;
  rules: Rule[];
  presets: { title: string; rules: string[] }[];
  /** How a new campaign starts. */
  standard: { rules: string[]; grid: Grid["kind"]; diagonals: Diagonals };
  /** The action that a click on a foe proposes. */
  attackAction: string;
  books: Book[];
  terms: Terms;
  checks: Checks;
  combat: Combat;

  /** Checks a sheet and puts it right where it can, such as HP above a lowered maximum. */
  sheetSchema: z.ZodType<Sheet>;
  blankSheet(): Sheet;
  sheetForm(state: State): FormSection[];
  summarise(state: State, character: Character): Summary;
  rosterColumns: RosterColumn[];
  /** The foes that are always at hand. A library may have many more. */
  stockFoes(): Profile[];
  /** A creature for a feature to call up. The library’s are found only once it has been loaded. */
  creatureNamed?(name: string): Profile | undefined;
  forms?: Forms;
  isInBrightLight?(state: State, one: Combatant): boolean;
  loadLibrary?(): Promise<Library>;
  /** The readers of stat blocks and of their prose make sheets and features of this game. */
  readsStatBlocks?: boolean;
  /** For a game whose library does not see to it. */
  levelling?: Levelling;

  /** Cached until the character, the campaign record or an edition changes: read nothing else. */
  status(state: State, character: Character): Status;
  /** Feet left this turn, before conditions limit them. */
  movementLeft(state: State, mover: Combatant): number;
  /** For a game where moving costs actions. Called before the feet are added to `token.spent`. */
  payForMove?(play: Play, mover: Combatant, feet: number): void;

  /** A number that an amount may name, such as "level" or "strength". */
  figureOf(character: Character, name: string): number | undefined;
  /** What kind of creature it is, in lower case: "undead", "large". */
  tagsOf(character: Character): string[];
  canSee(state: State, viewer: Combatant, target: Combatant): boolean;
  /** The first of each list is what the GM gets without choosing. */
  damageKinds(state: State): Option[];
  healingKinds(state: State): Option[];

  heal(play: Play, patient: Combatant, amount: number, kind: string): void;
  /** The end of a fall, with its damage rolled. */
  land(play: Play, faller: Combatant, damage: number): void;
  /** A game without them has no short rest. */
  hitDice?: HitDice;
  loot?: Loot;
  restKinds: Option[];
  restOneDay(play: Play, character: Character, kind: string): void;
  care?: Care;
}
