import type { LevelUp } from "../../../../engine/core/library";
import type { State } from "../../../../engine/core/state";
import { signed } from "../../../../engine/dice/dice";
import { describeFeature, describeUses } from "../../../../engine/features/sentences";
import type { Profile, Sheet } from "../../../../records/character";
import type { Feature } from "../../../../records/features/feature";
import { proficiencyOf } from "../../numbers";
import { ownSheet } from "../../sheet";
import { HIGHEST_LEVEL } from "./classes";
import { builtFrom, follow } from "./follow";
import { fieldFor } from "./form";

export function canLevelUp(sheet: Sheet): boolean {
  const { build, level } = ownSheet(sheet);
  return build !== undefined && level < HIGHEST_LEVEL;
}

export function nextLevel<Some extends Profile>(hero: Some): Some {
  return follow(hero, { ...hero, sheet: { ...hero.sheet, level: ownSheet(hero.sheet).level + 1 } });
}

function figuresOf({ sheet: plain }: Profile): Record<string, string | number> {
  const sheet = ownSheet(plain);
  return {
    "Hit points": sheet.maxHp,
    AC: sheet.ac,
    Speed: sheet.speed,
    Proficiency: signed(proficiencyOf(sheet)),
    "Spell DC": sheet.spellAttack === undefined ? "" : 8 + sheet.spellAttack,
    "Attacks in one action": sheet.multiattack,
    ...Object.fromEntries(
      sheet.weapons.map(({ name, attackBonus, damage }) => [name, `${signed(attackBonus)} for ${damage}`]),
    ),
  };
}

function describeGain(state: State, feature: Feature, old?: Feature): string {
  const { slots, uses } = feature;
  if (slots) return `Slots by level: ${slots.counts.join(", ")}`;
  const hasMore = uses && old?.uses && uses.count !== old.uses.count;
  return hasMore ? `${describeUses(feature)}, from ${old.uses?.count}` : describeFeature(state, feature);
}

export function describeLevelUp(state: State, before: Profile, after: Profile): LevelUp {
  const built = builtFrom(ownSheet(after.sheet));
  const made = ownSheet(before.sheet).build?.choices ?? {};
  const fresh = built?.choices.filter(({ id }) => !(id in made)) ?? [];
  const was = figuresOf(before);
  const figures = Object.entries(figuresOf(after))
    .filter(([name, value]) => value !== was[name])
    .map(([name, value]) => ({ name, text: `${value}, from ${was[name]}` }));
  const features = after.features.flatMap((feature) => {
    const old = before.features.find(({ name }) => name === feature.name);
    const isPicked = fresh.some(({ value }) => value === feature.name);
    if (isPicked || JSON.stringify(old) === JSON.stringify(feature)) return [];
    return { name: feature.name, text: describeGain(state, feature, old) };
  });
  return {
    title: `${after.name} reaches level ${ownSheet(after.sheet).level}`,
    choices: built ? fresh.map((each) => fieldFor(state, built, each)) : [],
    news: [...figures, ...features],
  };
}
