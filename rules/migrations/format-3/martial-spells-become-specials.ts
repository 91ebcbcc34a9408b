import { type Json, listIn, objectIn } from "../json";
import { characterOfToken, type Migration } from "../migration";
import { wholeSpecial } from "./whole-special";

function asSpecial({ name, effect, dice, attackBonus, range }: Json): Json {
  const { short, medium, long } = objectIn(range);
  const common = {
    name: String(name).trim().slice(0, 200) || "Spell",
    kind: "spell",
    range: Math.max(Number(short), Number(medium), Number(long)),
  };
  if (effect === "heal")
    return wholeSpecial({ ...common, aim: "ally", outcomes: [{ kind: "healing", dice }] });
  return wholeSpecial({
    ...common,
    test: "attack",
    bonus: attackBonus,
    shortRange: short,
    mediumRange: medium,
    outcomes: [{ kind: "damage", dice }],
  });
}

function withSpellsAsSpecials(character: Json): Json {
  const { spells, ...sheet } = objectIn(character.sheet);
  if (spells === undefined) return character;
  return { ...character, sheet, specials: [...listIn(spells).map(asSpecial), ...listIn(character.specials)] };
}

/** The id of the action for a character's special, in format 2. */
function actionOf(specials: Json[], index: number): string | undefined {
  const name = specials[index]?.name;
  if (typeof name !== "string") return undefined;
  const twins = specials.slice(0, index).filter((special) => special.name === name).length;
  return `special:${name.slice(0, 80)}${twins > 0 ? `:${twins}` : ""}`;
}

/**
 * Format 1 keeps spells on the sheet, with no limit on their uses. It casts by three actions,
 * which name the spell by its place on the sheet, or leave the pick to the card.
 */
export const martialSpellsBecomeSpecials: Migration = {
  game: "martial",
  character: withSpellsAsSpecials,
  intent(intent, campaign) {
    const { spell, weapon } = objectIn(intent.choices);
    const [, place] = /^spell-(\d+)$/.exec(String(spell ?? weapon)) ?? [];
    if (place === undefined && intent.action !== "cast" && intent.action !== "cast-healing") return intent;
    const specials = listIn(withSpellsAsSpecials(characterOfToken(campaign, intent.actor) ?? {}).specials);
    const aim = intent.action === "cast-healing" ? "ally" : "foe";
    const index = place === undefined ? specials.findIndex((special) => special.aim === aim) : Number(place);
    return { ...intent, action: actionOf(specials, index) ?? intent.action };
  },
};
