// A Foundry actor's weapons.
import type { Loose } from "../../basics/loose-json";
import { martialArtsDie, STYLE_BONUS } from "../../games/classic/wielding";
import { type FiledAttack, plainText, plus } from "./filed-hero";
import { type FoundryActor, hasProperty, inFeet, systemOf } from "./foundry-actor";
import { damageOf, textOf } from "./foundry-items";

export function isAttack(item: Loose): boolean {
  const system = systemOf(item);
  if (system.has("activities"))
    return system.list("activities").some((each) => each.text("type") === "attack");
  return system.text("actionType") !== "save";
}

/** What a foe's attack says after its damage, which its text either spells out or leaves to a button. */
function riderOf(item: Loose, owner: string): string {
  const text = plainText(textOf(item, owner));
  const afterDamage = /Hit:.*? damage(?:,? (?:plus|or) [^.]*? damage[^.,]*)?(?:\.|, and| and)(.*)/.exec(
    text,
  )?.[1];
  const hasButtons = systemOf(item).text("description.value").includes("[[/attack");
  return (afterDamage ?? (hasButtons ? text : "")).replace(/^[\s.,]+(?:and )?/, "");
}

export function attackOf(actor: FoundryActor, item: Loose, owner: string): FiledAttack {
  const system = systemOf(item);
  const activity = system.list("activities").find((each) => each.text("type") === "attack") ?? system;
  const kind = system.text("type.value") || system.text("weaponType");
  const base = system.text("type.baseItem") || system.text("baseItem");
  const isRanged =
    kind.endsWith("R") ||
    system.text("actionType") === "rwak" ||
    (kind === "natural" && activity.text("attack.type.value") === "ranged");
  const isMonks =
    actor.items.some((each) => each.text("name") === "Martial Arts") &&
    !isRanged &&
    (actor.edition === "2024"
      ? kind !== "martialM" || hasProperty(system, "lgt")
      : (kind !== "martialM" || base === "shortsword") && !hasProperty(system, "two"));
  // Foundry leaves Dueling to the player, unless an effect has been made for it.
  const duels =
    actor.itemsOf("feat").some((each) => /\bDueling\b/.test(each.text("name"))) &&
    /^(?:simple|martial)M$/.test(kind) &&
    !/^unarmed/i.test(item.text("name")) &&
    !hasProperty(system, "two");
  const chosen = [
    ...activity.texts("attack.abilities"),
    activity.text("attack.ability") || system.text("ability"),
  ]
    .filter(Boolean)
    .map((each) => each.replace("spellcasting", actor.text("attributes.spellcasting")));
  const usual = hasProperty(system, "fin") || isMonks ? ["str", "dex"] : [isRanged ? "dex" : "str"];
  const modifier = Math.max(...(chosen.length > 0 ? chosen : usual).map((each) => actor.modifier(each)));
  const known = actor.texts("traits.weaponProf.value");
  const isTrained = system.has("proficient")
    ? system.is("proficient")
    : actor.level === 0 || kind === "natural" || known.includes(kind.slice(0, 3)) || known.includes(base);
  const magic = actor.magicOf(item, "magicalBonus");
  const own = actor.calculate(activity.text("attack.bonus") || system.text("attackBonus"));
  const bonuses = `bonuses.${isRanged ? "rwak" : "mwak"}`;
  const [first = system.at("damage.base"), ...more] = [
    ...(system.has("damage.base") && activity.at("damage.includeBase").value !== false
      ? [system.at("damage.base")]
      : []),
    ...activity.list("damage.parts"),
  ];
  const added =
    magic +
    actor.calculate(system.text("damage.bonus")) +
    (actor.number(`${bonuses}.damage`) || (duels ? STYLE_BONUS : 0)) +
    (first.has("0") && !first.text("0").includes("@mod") ? 0 : modifier);
  const main = damageOf(actor, first, modifier, added);
  if (isMonks) {
    const die = martialArtsDie(actor.levelIn("monk") ?? 1, actor.edition);
    const [, sides = 0] = /^1?d(\d+)/.exec(main.amount) ?? [];
    const isLarger = sides ? die > Number(sides) : !main.amount.includes("d");
    if (isLarger) main.amount = sides ? main.amount.replace(/d\d+/, `d${die}`) : `1d${die}${plus(added)}`;
  }
  const parts = [main, ...more.map((part) => damageOf(actor, part, modifier))];
  const feetOf = (key: string) => inFeet(system.number(`range.${key}`), system.text("range.units"));
  const range = `(${feetOf("value")}/${feetOf("long") || feetOf("value")})`;
  const usualReach = isRanged || system.is("range.long") ? 5 : feetOf("value");
  const reach = feetOf("reach") ?? (hasProperty(system, "rch") ? 10 : usualReach);
  const thrown = hasProperty(system, "thr") ? `Thrown ${range}` : "";
  return {
    name: item.text("name"),
    base,
    bonus: activity.is("attack.flat")
      ? own
      : modifier + (isTrained ? actor.proficiency : 0) + magic + own + actor.number(`${bonuses}.attack`),
    damage: parts
      .flatMap(({ amount, more, type }) => [amount, ...more].map((each) => `${each} ${type}`))
      .join(" + "),
    notes: `${isRanged ? `Range ${range}` : thrown} reach ${reach ?? 5}`,
    magical: hasProperty(system, "mgc") || magic > 0,
    rider: actor.level === 0 ? riderOf(item, owner) : undefined,
    mastered: actor.texts("traits.weaponProf.mastery.value").includes(base),
  };
}
