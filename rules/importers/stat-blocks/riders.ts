// What an attack says beyond its plain figures: whom it can be made on, other dice, and what follows a hit.
import { parseDice } from "../../engine/dice/formula";
import type { Activity, Feature, Step } from "../../records/features/feature";
import type { Passive } from "../../records/features/passives";
import { readFeature } from "../prose";
import { isFlourish } from "../prose/colour";
import { sweep } from "../prose/deeds";
import type { Context } from "../prose/reading";
import { involves, not } from "../prose/requirements";
import { shortForm } from "../prose/short-form";
import { readSituation } from "../prose/situations";
import { readWhom } from "../prose/whom";
import type { Attack } from "./attacks";
import type { WeaponInput } from "./draft";

/** An edge on terms that were not read, more targets than one, or a save. */
const SAYS_MORE = /advantage|\b(?:targets|creatures|each|if|while|only|dc|save)\b/;

const VICTIM = /\bone ([^.]+)$/;

const SEVERAL =
  /\b(?:(?:up to |one or )?(two|three|four|[2-4]) (?:targets|creatures)|(?:all|each|every) (?:creatures?|targets?|enem(?:y|ies)) (?:with)?in (?:its )?reach)(?=\.? Hit|$)/;

/** Undefined where the words are not understood. */
function limitsOn(aimWords: string, self: RegExp): Passive[] | undefined {
  const words = shortForm(aimWords.replace(/, an? /, ", one "), self).replace(
    /\.? ?hit:?$|\btargets (?=one )/g,
    "",
  );
  const edge = /\(with advantage if ([^)]+)\)/.exec(words)?.[1];
  const when = edge ? readSituation(edge, "target") : [];
  const whom = VICTIM.exec(words)?.[1] ?? "target";
  const only = readWhom(whom)?.only;
  if (!when || !only || SAYS_MORE.test(words.replace(`(with advantage if ${edge})`, "").replace(VICTIM, "")))
    return undefined;
  return [
    ...(edge ? [{ kind: "advantage" as const, to: ["attack" as const], when }] : []),
    ...only.map((each): Passive => ({ kind: "prevents", what: ["attack"], when: [not(each)] })),
  ];
}

/** "or 3 (1d6) if it has half its HP", as changes to the usual dice. */
function otherDice(
  usual: string,
  { dice, words }: NonNullable<Attack["other"]>,
  self: RegExp,
): Passive[] | undefined {
  const short = shortForm(words, self);
  if (short.includes("shillelagh")) return [];
  const when =
    short === "at range"
      ? [involves("ranged")]
      : readSituation(short.replace(/^(?:if|while|when) /, "").replace(/^against /, "T is "), "self");
  const [from, to] = [parseDice(usual), parseDice(dice)];
  if (!when || !from || !to) return undefined;
  const bonus = (amount: string): Passive => ({ kind: "bonus", to: ["damage"], amount, when });
  if (from.count === 0) return [bonus(`${dice}-${usual}`)];
  const count = to.count - from.count;
  const more: Passive = {
    kind: "weapon-dice",
    count,
    ...(to.sides !== from.sides && { sides: to.sides }),
    when,
  };
  // A critical doubles the dice that take the usual ones' place.
  const doubled: Passive = { kind: "weapon-dice", count, when: [...when, involves("critical")] };
  return [
    more,
    ...(count ? [doubled] : []),
    ...(to.bonus === from.bonus ? [] : [bonus(String(to.bonus - from.bonus))]),
  ];
}

/** Whether what stands before an attack's figures only says how it looks. */
const isMereLook = (description: string, self: RegExp) =>
  isFlourish(shortForm(description, self).replace(/\b(?:attacks?|T)\b/g, ""));

export function readRider({ weapon, rider, aimWords, other, description }: Attack, context: Context) {
  const { name } = weapon;
  const read = rider ? readFeature(name, rider, { ...context, section: "hit" }) : undefined;
  const [words = "", count] = (weapon.kind === "melee" && !other && SEVERAL.exec(aimWords)) || [];
  const limits = limitsOn(words ? aimWords.replace(words, "one target") : aimWords, context.self);
  const several = words ? sweep(weapon.reach ?? 5, count) : undefined;
  const changes = other ? otherDice(weapon.damage ?? "0", other, context.self) : [];
  const { note, ...feature }: Feature = read?.feature ?? { name };
  const passives = [...(limits ?? []), ...(changes ?? []), ...(feature.passives ?? [])];
  const unread = [
    !isMereLook(description, context.self) && description,
    !limits && aimWords.replace(/^to hit,? |,? ?Hit:?$/g, ""),
    !changes && `Or ${other?.dice} ${other?.words}.`,
  ]
    .filter(Boolean)
    .join(" ");
  const byHand = unread
    ? [{ event: "hits" as const, steps: [{ kind: "by-hand" as const, text: unread }] }]
    : [];
  const triggers = [...(feature.triggers ?? []), ...byHand];
  const parts = { ...(passives.length > 0 && { passives }), ...(triggers.length > 0 && { triggers }) };
  return {
    feature: passives.length + triggers.length > 0 ? { ...feature, ...parts } : undefined,
    isWhole: !unread && (read?.isWhole ?? true),
    played: read?.played ?? 0,
    several,
  };
}

/** An attack that has only so many uses or several targets is a feature, since a weapon never runs out and strikes one. */
export function asActivity(
  weapon: WeaponInput,
  rider: Feature | undefined,
  several?: Partial<Activity>,
): NonNullable<Feature["activity"]> {
  const { damage = "0", damageTypes: [type] = [], extraDamage = [], kind, range, reach = 5 } = weapon;
  const parts = [...(damage === "0" ? [] : [{ dice: damage, type }]), ...extraDamage];
  const works: Step[] = [
    ...parts.map(({ dice, type }): Step => ({ kind: "damage", amount: dice, type })),
    ...(rider?.triggers ?? [])
      .filter(({ event }) => event === "hits")
      .flatMap(({ when, steps }): Step[] => (when ? [{ kind: "if", when, steps }] : steps)),
  ];
  const only = (rider?.passives ?? []).flatMap((each) =>
    each.kind === "prevents" && each.when?.length === 1 ? each.when.map(not) : [],
  );
  const carry =
    kind === "melee" || !range
      ? { melee: true, ...(several && { range: reach }) }
      : { shortRange: range.normal, mediumRange: range.normal };
  return {
    ...(weapon.bonusAction && { cost: "bonus" }),
    aim: "foe",
    range: "melee" in carry ? reach : range?.long,
    ...(several && { range: undefined, ...several }),
    ...(only.length > 0 && { only }),
    steps: [{ kind: "attack", total: weapon.attackBonus, ...carry, works }],
  };
}
