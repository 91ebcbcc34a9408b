import type { Intent } from "../../engine/core/action";
import { combatantOf } from "../../engine/core/combatant";
import type { State } from "../../engine/core/state";
import { STUNT } from "../../engine/specials/actions";
import type { Character } from "../../records/character";
import { type SpecialInput, specialSchema } from "../../records/special";

/** Format 1 has the GM type a spell or a hazard on the card, and keeps a caster's last one as a condition. */
const FIRST_TYPED = { save: "reflex", dc: "15", damage: "2d6", type: "fire" };

const ANY_RANGE = 500;

function asSpecial(kind: "spell" | "hazard", typed: Record<string, unknown>) {
  const { save, dc, damage, type } = { ...FIRST_TYPED, ...typed };
  const dice = String(damage).trim();
  const special: SpecialInput = {
    name: kind === "spell" ? "Spell" : "Hazard",
    kind,
    actions: 2,
    aim: kind === "spell" ? "foe" : "self",
    range: ANY_RANGE,
    test: "save",
    against: save,
    difficulty: Math.min(99, Math.max(0, Math.trunc(Number(dc)) || 0)),
    outcomes: dice === "" ? [] : [{ kind: "damage", dice, type, half: true }],
  };
  return specialSchema.parse(special);
}

export function upgradeCharacter(character: Character): Character {
  const last = character.conditions.find(({ id }) => id === "last-spell");
  if (!last) return character;
  return {
    ...character,
    conditions: character.conditions.filter(({ id }) => id !== last.id && id !== "spell-victim"),
    specials: [...character.specials, asSpecial("spell", last.details ?? {})],
  };
}

export function upgradeIntent(state: State, intent: Intent): Intent {
  const { action, choices } = intent;
  if (action === "restore") {
    const stunt = specialSchema.parse({
      name: "Restore",
      kind: "spell",
      actions: 2,
      aim: "ally",
      outcomes: [{ kind: "restore" }],
    });
    return { ...intent, action: STUNT, stunt };
  }
  if (action !== "spell" && action !== "hazard") return intent;
  const last = combatantOf(state, intent.actor).character.specials.find(({ name }) => name === "Spell");
  const [harm] = last?.outcomes ?? [];
  const remembered = action === "spell" &&
    harm?.kind === "damage" && {
      save: last?.against,
      dc: last?.difficulty,
      damage: harm.dice,
      type: harm.type,
    };
  return { ...intent, action: STUNT, stunt: asSpecial(action, { ...remembered, ...choices }) };
}
