// A Foundry actor's features and magic items.
import type { Loose } from "../../basics/loose-json";
import { ABILITIES } from "../../games/classic/terms";
import { plusIn } from "../../games/classic/wielding";
import { activityFrom } from "./figured-activity";
import type { Entry, Reach } from "./filed-hero";
import { type FoundryActor, hasProperty, inFeet, isInUse, lacksAttunement, systemOf } from "./foundry-actor";
import { isAttack } from "./foundry-attacks";
import { changesOf } from "./foundry-effects";
import { damageOf, textOf } from "./foundry-items";

const OF_TOTALS =
  /\.(?:ac|hp|movement)\.|\.(?:abilities\.save|save\.bonus|abilities\.\w+\.value|d[ri]\.value)$/;
const COSTS = ["action", "bonus", "reaction", "legendary"] as const;

function usesOf(actor: FoundryActor, system: Loose): Entry["uses"] {
  const recharge = system.list("uses.recovery").find((each) => each.text("period") === "recharge");
  const rechargeOn = recharge?.number("formula") ?? system.number("recharge.value");
  if (rechargeOn) return { count: 1, refill: "recharge", rechargeOn };
  const count = actor.calculate(system.text("uses.max"));
  const periods = [
    system.text("uses.per"),
    ...system.list("uses.recovery").map((each) => each.text("period")),
  ];
  return count > 0 ? { count, refill: periods.includes("sr") ? "short-rest" : "day" } : undefined;
}

/** Older versions count the uses that are left, and newer ones those that are gone. */
function spentOf(system: Loose, uses: Entry["uses"]): number | undefined {
  return system.number("uses.spent") ?? (uses && uses.count - (system.number("uses.value") ?? uses.count));
}

export function entryOf(actor: FoundryActor, item: Loose, owner: string): Entry & { reach: Reach } {
  const system = systemOf(item);
  const activities = system.list("activities");
  const activity =
    activities.find((each) => /save|attack/.test(each.text("type"))) ?? activities[0] ?? system;
  const either = (path: string) => (activity.text(path) ? activity : system).at(path);
  const isSpell = item.text("type") === "spell";
  const save = activity.text("save.ability.0") || activity.text("save.ability");
  const basis = activity.text("save.dc.calculation") || activity.text("save.scaling");
  const stated = activity.number("save.dc") ?? actor.calculate(activity.text("save.dc.formula"));
  const difficulty = basis.length === 3 ? 8 + actor.proficiency + actor.modifier(basis) : stated;
  const [part] = activity.list("damage.parts");
  const changes = changesOf(item.list("effects").filter((each) => each.is("transfer")));
  const uses = usesOf(actor, system) ?? usesOf(actor, activity);
  const range = (!isSpell && activity.text("range.value") ? activity : system).at("range");
  const reach = {
    range: inFeet(range.number("value"), range.text("units")),
    shape: either("target.template.type").text() || system.text("target.type"),
    size:
      inFeet(either("target.template.size").number(), either("target.template.units").text()) ??
      (system.is("target.units")
        ? inFeet(system.number("target.value"), system.text("target.units"))
        : undefined),
  };
  return {
    name: item.text("name"),
    text: textOf(item, owner, isSpell ? undefined : difficulty),
    cost: COSTS.find((cost) => cost === (system.text("activation.type") || activity.text("activation.type"))),
    uses,
    spent: spentOf(system, uses),
    reach,
    isInTotals:
      activities.length === 0 &&
      changes.length > 0 &&
      changes.every((each) => OF_TOTALS.test(each.text("key"))),
    isRacial: system.text("type.value") === "race" || /halfling/i.test(system.text("requirements")),
    activity: activityFrom({
      ...reach,
      isAttack: isSpell && (activity.text("type") === "attack" || system.text("actionType").endsWith("sak")),
      save: ABILITIES.find((each) => each.slice(0, 3) === save),
      difficulty: isSpell ? undefined : difficulty,
      damage: part && damageOf(actor, part, actor.modifier(actor.text("attributes.spellcasting"))),
      half:
        activity.text("damage.onSave") === "half" || /half as much/.test(system.text("description.value")),
    }),
  };
}

export const consumableKindOf = (item: Loose) =>
  systemOf(item).text("type.value") || systemOf(item).text("consumableType");
const isWand = (item: Loose) => ["wand", "rod"].includes(consumableKindOf(item));

/** What has charges is taken out when it is needed, so it need not be ticked as equipped. */
export const isAtHand = (item: Loose) =>
  isInUse(item) || (systemOf(item).is("uses.max") && !lacksAttunement(item));

export function entriesOf(actor: FoundryActor, owner: string): Entry[] {
  // All that a plain +1 weapon or suit does is in the totals.
  const isWondrous = (item: Loose) => {
    const isArms = item.text("type") === "weapon" || systemOf(item).is("armor.value");
    const isPlain = isArms && (plusIn(item.text("name")) > 0 || actor.level === 0);
    return isAtHand(item) && (hasProperty(systemOf(item), "mgc") || isWand(item)) && !isPlain;
  };
  const items = [
    ...actor.itemsOf("feat"),
    ...actor.itemsOf("weapon").filter((item) => !isAttack(item)),
    ...actor.itemsOf("equipment", "weapon").filter(isWondrous),
    ...actor.itemsOf("consumable").filter(isWand).filter(isWondrous),
  ];
  // A player may count ki or sorcery points in the sheet's own boxes.
  const counters = actor.system
    .list("resources")
    .filter((each) => actor.level > 0 && each.text("label") && each.is("max"))
    .map((each): Entry => {
      const count = each.number("max") ?? 1;
      const uses = { count, refill: each.is("sr") ? ("short-rest" as const) : ("day" as const) };
      return { name: each.text("label"), text: "", uses, spent: count - (each.number("value") ?? 0) };
    });
  return [...items.map((item) => entryOf(actor, item, owner)), ...counters];
}
