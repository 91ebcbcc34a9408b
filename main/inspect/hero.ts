import { sum } from "../../rules/engine/dice/dice";
import { quickHero } from "../../rules/games/classic/library/heroes";
import { checkBonus, SPELLCASTING } from "../../rules/games/classic/numbers";
import { ownSheet } from "../../rules/games/classic/sheet";
import type { Profile } from "../../rules/records/character";
import { isPartlyByHand } from "../../rules/records/features/nesting";

/** A hero's totals. `hp` is the maximum, and `slots` are the most of each spell level. */
export function totalsOfHero({ name, sheet: plain, features }: Profile) {
  const sheet = ownSheet(plain);
  const counts = features.flatMap(({ slots }) => (slots ? [slots.counts] : []));
  const length = Math.max(0, ...counts.map((each) => each.length));
  const casts = sheet.spellAttack !== undefined || features.some(({ kind }) => kind === "spell");
  return {
    name,
    level: sheet.level,
    ac: sheet.ac,
    hp: sheet.maxHp,
    attacks: sheet.weapons.map(({ name, attackBonus, damage }) => ({
      name,
      bonus: attackBonus,
      damage: damage.replace("−", "-"),
    })),
    spellDc: casts ? 8 + checkBonus(sheet, SPELLCASTING) : null,
    slots: Array.from({ length }, (_, level) => sum(counts.map((each) => each[level] ?? 0))),
    byHand: [...features.filter(isPartlyByHand), ...sheet.traits].map((each) => each.name),
    features: features.map((each) => each.name),
  };
}

export function describeHero(named: string) {
  const hero = quickHero(named);
  if (!hero) throw new Error("Name a class and a level, such as “fighter 5”.");
  return totalsOfHero(hero);
}
