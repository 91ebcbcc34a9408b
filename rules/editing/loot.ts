import type { Game } from "../engine/core/game";
import { type Character, MOST_EXPERIENCE } from "../records/character";
import { attunedAmong, MOST_ATTUNED } from "../records/features/attunement";
import type { Feature } from "../records/features/feature";
import { countedThing, itemKeyOf } from "../records/gear";

/** One casting, with no slot, of the spell that "scroll of fireball" or "Spell Scroll (Fireball)" names. */
function scrollIn(game: Game, hero: Character, thing: string): Feature | undefined {
  const name = thing.replace(/\b(spell )?scrolls?\b( of\b)?/i, "");
  if (name === thing) return undefined;
  const spell =
    game.loot?.spell(hero, name.replace(/^\P{L}+/u, "")) ??
    game.combat.stock().find((each) => each.kind === "spell" && itemKeyOf(each.name) === itemKeyOf(name));
  return spell && { ...spell, name: `${spell.name} (scroll)`, uses: { count: 1, refill: "never" } };
}

function withItem(hero: Character, item: Feature, count: number): Character {
  const own = hero.features.find(({ name }) => name === item.name);
  if (item.uses?.refill !== "never") {
    const hasRoom = attunedAmong(hero.features).length < MOST_ATTUNED;
    const gained = item.attuned === undefined ? item : { ...item, attuned: hasRoom };
    return own ? hero : { ...hero, features: [...hero.features, gained] };
  }
  const more: Feature = {
    ...(own ?? item),
    uses: { count: (own?.uses?.count ?? 0) + count, refill: "never" },
  };
  return {
    ...hero,
    features: own ? hero.features.map((each) => (each === own ? more : each)) : [...hero.features, more],
  };
}

/** The hero with whichever of these things the game can play, and those that are to be written down. */
export function withLoot(
  game: Game,
  before: Character,
  things: string[],
): { hero: Character; written: string[]; unplayed: string[] } {
  let hero = before;
  const written: string[] = [];
  const unplayed: string[] = [];
  for (const thing of things) {
    const { name, count } = countedThing(thing);
    const items = [...hero.features, ...(game.loot?.items(hero) ?? []), ...game.combat.stock()];
    const item =
      items.find((each) => each.kind === "item" && itemKeyOf(each.name) === itemKeyOf(name)) ??
      scrollIn(game, hero, name);
    const equipped = item ? withItem(hero, item, count) : game.loot?.equip(hero, name);
    if (equipped) hero = equipped;
    else unplayed.push(thing);
    // What is used up is counted on the item, where a line of loot would soon be wrong.
    if (item?.uses?.refill !== "never") written.push(thing);
  }
  return { hero, written, unplayed };
}

/** A hero's experience once it has gained so much. */
export function experienceWith(game: Game, hero: Character, gain: number): number {
  const least = gain > 0 && hero.experience === undefined ? game.loot?.leastExperience(hero) : undefined;
  return Math.min(MOST_EXPERIENCE, (hero.experience ?? least ?? 0) + gain);
}
