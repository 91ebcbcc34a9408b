import { z } from "zod";
import type { Intent } from "../../engine/core/action";
import { combatantOf } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { specialActionsOf } from "../../engine/specials/actions";
import type { Character } from "../../records/character";
import type { Condition } from "../../records/condition";
import { type Special, specialSchema } from "../../records/special";
import { dropped, listedWeapons } from "../../supplements/gear/weapons-in-hand";

/** A spell as format 1 keeps it, on the sheet. */
const oldSpellSchema = z.object({
  name: z.string(),
  effect: z.enum(["attack", "heal"]),
  dice: z.string(),
  attackBonus: z.int(),
  range: z.object({ short: z.int(), medium: z.int(), long: z.int() }),
});

function asSpecial({ name, effect, dice, attackBonus, range }: z.infer<typeof oldSpellSchema>): Special {
  const common = {
    name: name.trim().slice(0, 200) || "Spell",
    kind: "spell",
    range: Math.max(range.short, range.medium, range.long),
  };
  if (effect === "heal")
    return specialSchema.parse({ ...common, aim: "ally", outcomes: [{ kind: "healing", dice }] });
  return specialSchema.parse({
    ...common,
    test: "attack",
    bonus: attackBonus,
    shortRange: range.short,
    mediumRange: range.medium,
    outcomes: [{ kind: "damage", dice }],
  });
}

/** Spells on the sheet become specials, with no limit on their uses. */
function withSpellsAsSpecials(character: Character): Character {
  const { spells, ...sheet } = character.sheet;
  if (spells === undefined) return character;
  const specials = [...oldSpellSchema.array().parse(spells).map(asSpecial), ...character.specials];
  return { ...character, sheet, specials };
}

/** Format 1 has a condition for having lost the first weapon on the sheet. */
function withDisarmedAsDropped(character: Character): Character {
  const others = character.conditions.filter(({ id }) => id !== "disarmed");
  if (others.length === character.conditions.length) return character;
  const lost = listedWeapons(character).slice(0, 1);
  const marks = lost.map(({ name }): Condition => ({ ...dropped(name), expires: "fight-end" }));
  return { ...character, conditions: [...others, ...marks] };
}

export function upgradeCharacter(character: Character): Character {
  return withDisarmedAsDropped(withSpellsAsSpecials(character));
}

/** Format 1 casts by three actions, which name the spell by its place on the sheet, or leave the pick to the card. */
export function upgradeIntent(state: State, intent: Intent): Intent {
  const [, place] = /^spell-(\d+)$/.exec(intent.choices.spell ?? intent.choices.weapon ?? "") ?? [];
  if (place === undefined && intent.action !== "cast" && intent.action !== "cast-healing") return intent;
  const known = specialActionsOf(state, combatantOf(state, intent.actor));
  const aim = intent.action === "cast-healing" ? "ally" : "foe";
  const spell =
    place === undefined ? known.find(({ special }) => special?.aim === aim) : known[Number(place)];
  return spell ? { ...intent, action: spell.id } : intent;
}
