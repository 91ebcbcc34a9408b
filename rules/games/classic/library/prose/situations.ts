// What may follow "if" or "while", and the words that say whom something is aimed at.

import { capitalised } from "../../../../basics/words";
import type { Activity } from "../../../../records/features/feature";
import type { Requirement } from "../../../../records/features/requirements";
import { SIZE_WORDS, sizeNamed, sizeRankOf } from "../../../../records/sizes";
import { itemsIn, patternOf } from "./reading";
import { countOf, widthOf } from "./wording";

type Of = "self" | "target";

const SIZE = `(${SIZE_WORDS.join("|")})`;
const KIND =
  "(?:aberration|beast|celestial|construct|demon|devil|dragon|elemental|elf|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)";
const KINDS = `((?:an? )?${KIND}(?:,? (?:or |and )?(?:an? )?${KIND})*)`;

export const involves = (...any: string[]): Requirement => ({ kind: "involves", any });
export const is = (of: Of, ...any: string[]): Requirement => ({ kind: "condition", of, any });
export const not = (requirement: Requirement): Requirement => {
  const { not: was, ...rest } = requirement;
  return was ? rest : { ...rest, not: true };
};
export const HELD: Extract<Requirement, { kind: "condition" }> = {
  kind: "condition",
  of: "target",
  any: ["grappled"],
  mine: true,
};
export const sees = (of: Of): Requirement => ({ kind: "sees", of });
const HELPLESS = ["paralyzed", "petrified", "stunned", "unconscious"];
export const ABLE = not(is("self", "incapacitated", ...HELPLESS));

const kindOf = (list = "", of: Of = "target"): Requirement => ({
  kind: "creature",
  of,
  any: itemsIn(list.replace(/\ban? /g, "")),
});

export function atMost(size = "", of: Of = "target"): Requirement {
  return {
    kind: "creature",
    of,
    any: SIZE_WORDS.slice(0, sizeRankOf(sizeNamed(size)) + 1),
  };
}

export type Aim = Partial<Pick<Activity, "aim" | "size" | "range" | "targets" | "affects">> & {
  only: Requirement[];
  /** It takes all who fit, and not one. */
  isEach?: boolean;
  within?: number;
};

const only = (...requirements: Requirement[]) => ({ only: requirements });

/** The parts of "each creature of @'s choice within 30 ft that can see it". */
const QUALIFIERS: [string, (found: string[]) => Partial<Aim>][] = [
  ["each|every|any|all|anyone", () => ({ isEach: true })],
  ["one or more", () => ({ isEach: true, affects: "foes" })],
  ["up to {count}", ([count]) => ({ targets: countOf(count) })],
  [
    "one|an?|other|another|that is|that are|that|and|creatures?|targets?|willing|aware of (?:it|@)",
    () => ({}),
  ],
  ["enem(?:y|ies)|hostile(?: to @)?|of (?:@'s|its) choice", () => ({ affects: "foes" })],
  ["\\(other than @\\)|other than @", () => ({})],
  [`${SIZE} or smaller`, ([size]) => only(atMost(size))],
  [`(?:other than|isn't|non-) ?${KINDS}`, ([kinds]) => only(not(kindOf(kinds)))],
  [KINDS, ([kinds]) => only(kindOf(kinds))],
  ["living", () => only(not(kindOf("undead, construct")))],
  ["(?:is )?(grappled|charmed|frightened) by {self}", ([name = ""]) => only({ ...HELD, any: [name] })],
  ["not grappled by {self}", () => only(not(HELD))],
  ["isn't currently affected by this [a-z]+", () => ({})],
  ["{self} is grappling", () => only(HELD)],
  ["(?:is )?{conditions}", ([names]) => only(is("target", ...itemsIn(names)))],
  [
    "is willing or that is {conditions}",
    ([names]) => only(is("target", "charmed", ...itemsIn(names), ...HELPLESS)),
  ],
  ["(?:is )?bloodied", () => only({ kind: "health", of: "target", is: "half" })],
  ["has 0 hp(?: and is still alive)?", () => only({ kind: "health", of: "target", is: "down" })],
  ["has {n} hp or fewer", ([amount = ""]) => only({ kind: "hp-at-most", of: "target", amount })],
  ["{self} can see", () => only(sees("self"))],
  ["can see (?:@'s (?:true form|eyes)|@|it|the light)", () => only(sees("target"))],
  [
    "(?:can|able to) hear (?:it|@|(?:its|the) (?:magical )?[a-z]+)",
    () => only(not(is("target", "deafened"))),
  ],
  [
    "within {n} ft(?: of (?:itself|it|@))?|in a {n} ft radius(?! sphere)",
    ([a, b]) => ({ within: Number(a ?? b) }),
  ],
  ["in @'s space", () => ({ within: 5 })],
  ["in an? {n} ft emanation(?: originating from {self})?", ([feet]) => ({ within: Number(feet) })],
  ["in an? {n} ft cone", ([size]) => ({ aim: "cone", size: Number(size) })],
  [
    "in an? {n} ft(?: long, {n} ft wide)? line",
    ([size, width]) => ({ aim: "line", size: Number(size), ...widthOf(Number(width)) }),
  ],
  [
    "in an? {n} ft radius(?: sphere|, \\d+ ft[- ]\\w+ cylinder) (?:centered on|originating from) a point(?: {self} can see)? within {n} ft",
    ([size, range]) => ({ aim: "burst", size: Number(size), range: Number(range) }),
  ],
  [
    "(?:in an? {n} ft radius sphere centered on|within {n} ft of) (?:that point|the flash)",
    ([a, b]) => ({ aim: "burst", size: Number(a ?? b) }),
  ],
  ["in (?:that|the|this) (?:area|line|cone|cloud|aura)|in it", () => ({})],
];

const qualifiers = QUALIFIERS.map(([source, read]) => ({ pattern: patternOf(source), read }));

/** Undefined unless every word is understood. */
export function readWhom(text: string): Aim | undefined {
  let aim: Aim = { only: [] };
  for (let rest = text.trim(); rest; ) {
    const matches = qualifiers.flatMap(({ pattern, read }) => {
      const found = pattern.exec(rest);
      return found ? { found, read } : [];
    });
    const [best] = matches.sort((a, b) => b.found[0].length - a.found[0].length);
    if (!best) return undefined;
    const part = best.read(best.found.slice(1));
    aim = { ...aim, ...part, only: [...aim.only, ...(part.only ?? [])] };
    rest = rest.slice(best.found[0].length).replace(/^,? /, "");
  }
  return aim;
}

/** Places that a map does not know of. The GM marks a creature as being in one. */
export const inPlace = (place: string, of: Of = "self") =>
  is(of, capitalised(place.replace("sun light", "sunlight")));

type Situation = (of: Of, found: string[]) => Requirement[] | undefined;

/** Each follows "@", "T" or "it". */
const SITUATIONS: [string, Situation][] = [
  [
    "(?:is |was )?bloodied|has half (?:of )?its hp(?: maximum)? or (?:fewer|less)",
    (of) => [{ kind: "health", of, is: "half" }],
  ],
  ["doesn't have all (?:of )?its hp|is missing any hp", (of) => [{ kind: "health", of, is: "hurt" }]],
  ["has at least 1 hp", (of) => [{ kind: "health", of, is: "up" }]],
  ["has {n} hp or fewer", (of, [amount = ""]) => [{ kind: "hp-at-most", of, amount }]],
  ["isn't incapacitated", (of) => (of === "self" ? [ABLE] : undefined)],
  ["is incapacitated", (of) => (of === "self" ? [not(ABLE)] : undefined)],
  ["is grappled by (?:@|it)", () => [HELD]],
  ["(?:is )?{conditions}", (of, [names]) => [is(of, ...itemsIn(names))]],
  ["isn't (?:already )?{conditions}", (of, [names]) => [not(is(of, ...itemsIn(names)))]],
  ["(?:is )?(underwater|in sun ?light)", (of, [place = ""]) => [inPlace(place, of)]],
  ["isn't in sun ?light or running water", () => [not(is("self", "In sunlight", "In running water"))]],
  ["(?:is )?in bright light", () => [{ kind: "bright-light" }]],
  ["(?:is )?in dim light or darkness|isn't in bright light", () => [{ kind: "bright-light", not: true }]],
  ["has a climb speed", () => [{ kind: "at-most", of: "self", figure: "climb", amount: "0", not: true }]],
  ["enlarged", () => [is("self", "Enlarged")]],
  ["can see (?:@|it|T)", (of) => [sees(of)]],
  [
    "isn't already (?:grappling|constricting) a creature|has no creature grappled",
    () => [{ kind: "holds", least: 1, not: true }],
  ],
  [
    "doesn't have {count} other creatures grappled",
    (_, [count]) => [{ kind: "holds", least: countOf(count), not: true }],
  ],
  ["is grappling a creature", () => [{ kind: "holds", least: 1 }]],
  [
    "moved (?:at least )?{n}\\+? ft straight toward (?:it|T) immediately before the hit",
    (_, [feet]) => [{ kind: "charged", feet: Number(feet) }],
  ],
  ["(?:had|has) advantage(?: on the attack roll| against T)?", () => [involves("advantage")]],
  [
    "is within {n} ft of an ally of @ that isn't incapacitated",
    (_, [feet]) => [{ kind: "friend-near", of: "target", feet: Number(feet) }],
  ],
  [
    "can see an (?:allied creature|ally) within {n} ft of it",
    (_, [feet]) => [{ kind: "friend-near", of: "self", feet: Number(feet) }],
  ],
  ["is a creature or a flammable object", () => []],
  ["is (.+)", (of, [whom = ""]) => (of === "target" ? readWhom(whom)?.only : undefined)],
];

const situations = SITUATIONS.map(([source, read]) => ({
  pattern: patternOf(`(?:(@|T|it|the attack roll) )?(?:${source})`, "$"),
  read,
}));

const PACK = patternOf(
  "at least one of (?:@'s|its) allies is within {n} ft of T and the ally isn't incapacitated",
  "$",
);

/** `it` is whom the word "it" stands for. Undefined unless every word is understood. */
export function readSituation(text: string, it: Of): Requirement[] | undefined {
  const feet = PACK.exec(text)?.[1];
  if (feet) return [{ kind: "friend-near", of: "target", feet: Number(feet) }];
  for (const { pattern, read } of situations) {
    const [, who = "it", ...found] = pattern.exec(text) ?? [];
    const of = ({ "@": "self", T: "target" } as const)[who] ?? it;
    const whole = pattern.test(text) ? read(of, found) : undefined;
    if (whole) return whole;
  }
  const [, first, second] = /^(.+?) and (.+)$/.exec(text) ?? [];
  const one = first && readSituation(first, it);
  const other = one && second && readSituation(second, first.startsWith("@") ? "self" : it);
  return one && other ? [...one, ...other] : undefined;
}
