// A Foundry actor's spells, with those that its items cast.
import type { Loose } from "../../basics/loose-json";
import type { FiledSpell } from "./filed-hero";
import { type FoundryActor, hasProperty, systemOf } from "./foundry-actor";
import { consumableKindOf, entryOf, isAtHand } from "./foundry-entries";

const ALWAYS_PREPARED = 2;

const isScroll = (item: Loose) =>
  item.text("type") === "consumable" && ["scroll", ""].includes(consumableKindOf(item));

function isCastFrom(spell: Loose, item: Loose): boolean {
  return spell.text("flags.dnd5e.cachedFor").includes(`Item.${item.text("_id")}.`);
}

/** Such a scroll is counted among the spells, where a line of gear would be wrong once it is read. */
export function isPlayedScroll(actor: FoundryActor, item: Loose): boolean {
  const isItsSpell = (spell: Loose) => isCastFrom(spell, item) && Boolean(systemOf(spell).number("level"));
  return isScroll(item) && actor.itemsOf("spell").some(isItsSpell);
}

/** A scroll is used up, and a potion is played as itself. Once a day stands in where an item has no charges. */
function castFrom(source: Loose, item: Loose, spell: FiledSpell): FiledSpell[] {
  const system = systemOf(source);
  if (isScroll(source))
    return [{ ...spell, uses: { count: system.number("quantity") ?? 1, refill: "never" } }];
  if (consumableKindOf(source) === "potion" || !isAtHand(source)) return [];
  const activity = item.text("flags.dnd5e.cachedFor").split(".").at(-1);
  const count = system.number(`activities.${activity}.consumption.targets.0.value`) || 1;
  return [{ ...spell, uses: { count: 1, refill: "day" }, charges: { item: source.text("name"), count } }];
}

export function spellsOf(actor: FoundryActor): FiledSpell[] {
  const isPrepared = (system: Loose) => system.is("prepared") || system.is("preparation.prepared");
  const methodOf = (system: Loose) => system.text("method") || system.text("preparation.mode");
  const isChosen = (system: Loose) => system.is("level") && ["spell", "prepared"].includes(methodOf(system));
  // Where no spell of a class is ticked as prepared, the player does not keep track.
  const ticked = actor
    .itemsOf("spell")
    .map(systemOf)
    .filter((each) => isChosen(each) && isPrepared(each) && each.number("prepared") !== ALWAYS_PREPARED);
  const prepares = (system: Loose) =>
    actor.level > 0 &&
    ticked.some(
      (each) => new Set([each, system].map((one) => one.text("sourceClass")).filter(Boolean)).size < 2,
    );
  return actor.itemsOf("spell").flatMap((item) => {
    const system = systemOf(item);
    const spell: FiledSpell = {
      ...entryOf(actor, item, ""),
      level: system.number("level") ?? 0,
      concentration: hasProperty(system, "concentration") || system.is("components.concentration"),
      atWill: ["atwill", "innate"].includes(methodOf(system)),
      unprepared: prepares(system) && isChosen(system) && !isPrepared(system),
    };
    const source = actor.items.find((each) => isCastFrom(item, each));
    if (source && spell.level > 0) return castFrom(source, item, { ...spell, unprepared: false });
    return spell.uses && isChosen(system) && actor.level > 0
      ? [
          { ...spell, uses: undefined },
          { ...spell, unprepared: false },
        ]
      : [spell];
  });
}
