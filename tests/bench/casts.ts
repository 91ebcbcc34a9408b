import type { Game } from "../../rules/engine/core/game";
import { classic } from "../../rules/games/classic";
import { library } from "../../rules/games/classic/library";
import { heroes as classicHeroes } from "../../rules/games/classic/stock";
import { dynamic } from "../../rules/games/dynamic";
import { heroes as dynamicHeroes } from "../../rules/games/dynamic/stock";
import { martial } from "../../rules/games/martial";
import { heroes as martialHeroes } from "../../rules/games/martial/stock";
import type { Profile } from "../../rules/records/character";

export interface Cast {
  game: Game;
  party: Profile[];
  foes: Profile[];
}

/** Between them they have riders, reactions, spells, flight, regeneration and a breath. */
const CLASSIC_FOES = ["Wolf", "Ghoul", "Troll", "Mage", "Knight", "Wyvern", "Goblin", "Young Red Dragon"];

export const martialCast = (): Cast => ({ game: martial, party: martialHeroes(), foes: martial.stockFoes() });

export const everyCast = (): Cast[] => [
  martialCast(),
  { game: dynamic, party: dynamicHeroes(), foes: dynamic.stockFoes() },
  {
    game: classic,
    party: classicHeroes(),
    foes: library.foes().filter(({ name }) => CLASSIC_FOES.includes(name)),
  },
];
