import { type Json, listIn, objectIn } from "../json";
import { characterOfToken, type Migration } from "../migration";
import { wholeSpecial } from "./whole-special";

const FIRST_TYPED = { save: "reflex", dc: "15", damage: "2d6", type: "fire" };
const ANY_RANGE = 500;

const RESTORE = { name: "Restore", kind: "spell", actions: 2, aim: "ally", outcomes: [{ kind: "restore" }] };

function asSpecial(kind: "spell" | "hazard", typed: Json): Json {
  const { save, dc, damage, type } = { ...FIRST_TYPED, ...typed };
  const dice = String(damage).trim();
  return wholeSpecial({
    name: kind === "spell" ? "Spell" : "Hazard",
    kind,
    actions: 2,
    aim: kind === "spell" ? "foe" : "self",
    range: ANY_RANGE,
    test: "save",
    against: save,
    difficulty: Math.min(99, Math.max(0, Math.trunc(Number(dc)) || 0)),
    outcomes: dice === "" ? [] : [{ kind: "damage", dice, type, half: true }],
  });
}

const lastSpellOf = (character?: Json) => listIn(character?.conditions).find(({ id }) => id === "last-spell");

/** Format 1 has the GM type a spell or a hazard on the card, and keeps a caster's last spell as a condition. */
export const dynamicSpellsBecomeSpecials: Migration = {
  game: "dynamic",
  character(character) {
    const last = lastSpellOf(character);
    if (!last) return character;
    return {
      ...character,
      conditions: listIn(character.conditions).filter(({ id }) => id !== last.id && id !== "spell-victim"),
      specials: [...listIn(character.specials), asSpecial("spell", objectIn(last.details))],
    };
  },
  intent(intent, campaign) {
    const { action, actor, choices } = intent;
    if (action === "restore") return { ...intent, action: "stunt", stunt: wholeSpecial(RESTORE) };
    if (action !== "spell" && action !== "hazard") return intent;
    const last = action === "spell" ? lastSpellOf(characterOfToken(campaign, actor)) : undefined;
    const stunt = asSpecial(action, { ...objectIn(last?.details), ...objectIn(choices) });
    return { ...intent, action: "stunt", stunt };
  },
};
