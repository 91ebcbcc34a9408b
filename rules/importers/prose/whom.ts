// The words that say whom something is aimed at.
import type { Activity } from "../../records/features/feature";
import type { Requirement } from "../../records/features/requirements";
import { SIZE_WORDS, sizeNamed, sizeRankOf } from "../../records/sizes";
import { itemsIn, patternOf } from "./clause";
import { HELD, HELPLESS, inAir, inPlace, is, not, type Of, sees } from "./requirements";
import { countOf, widthOf } from "./wording";

const SIZE = `(${SIZE_WORDS.join("|")})`;
const KIND =
  "(?:aberration|beast|celestial|construct|demon|devil|dragon|elemental|elf|elve|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead)s?";
export const KIND_WORD = new RegExp(`^${KIND}$`, "i");
/** A creature's own kind stands in quotes. */
const KINDS = `((?:an? )?(?:${KIND}|"[^"]+")(?:,? (?:or |and )?(?:an? )?${KIND})*)`;

const kindOf = (list = "", of: Of = "target"): Requirement => ({
  kind: "creature",
  of,
  any: itemsIn(list.replace(/(?<=^|, |or |and )an? /g, "")).flatMap((each) =>
    each.replace("elves", "elf").replace(/"|s$/g, "").split("/"),
  ),
});

function atMost(size = "", of: Of = "target"): Requirement {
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
  isOne?: boolean;
  /** They are in an area that was told of before. */
  isInArea?: boolean;
  within?: number;
  /** What `within` is measured from, if not from the user. "it" may be either. */
  from?: "target" | "it" | "space left";
  /** What the user must meet. */
  when?: Requirement[];
  /** It may hold so many at a time. */
  holds?: number;
  someAlwaysSave?: boolean;
  /** "Allies" are others, unless it is named with them. */
  sparesItself?: boolean;
  withItself?: boolean;
};

const only = (...requirements: Requirement[]) => ({ only: requirements });

const HALF_HP = "half (?:of )?(?:its )?(?:hp(?: maximum)?|(?:maximum |total )?health|total hp)";
export const HEALTH = [
  [
    `(?:is |are |was )?(?:(?:already )?bloodied|at or below ${HALF_HP})|(?:has|is at) ${HALF_HP} or (?:fewer|less)`,
    "half",
  ],
  [`(?:is |are )?(?:below|under) ${HALF_HP}|ha(?:s|ve) (?:less|fewer) than ${HALF_HP}`, "under-half"],
  [
    "(?:doesn't|don't) have all (?:of )?its hp|(?:is |are )?(?:missing (?:any )?hp|below its hp maximum)",
    "hurt",
  ],
] as const;

type Qualifier = [string, (found: string[]) => Partial<Aim>];

/** The parts of "each creature of @'s choice within 30 ft that can see it". */
const QUALIFIERS: Qualifier[] = [
  ["each|every|any|all|anyone|everyone|everybody", () => ({ isEach: true })],
  ["one", () => ({ isOne: true })],
  ["one or more", () => ({ isEach: true, affects: "foes" })],
  ["(?:up to )?(two|three|four|five|six|[2-6])(?! ft| hp)", ([count]) => ({ targets: countOf(count) })],
  [
    "an?|other|another|single|these|that is|that are|that|who|and|creatures?|targets?|beings?|willing",
    () => ({}),
  ],
  [
    "aware of (?:it|@)",
    () => ({ only: [{ kind: "health", of: "target", is: "up" }, not(is("target", "unconscious"))] }),
  ],
  [
    "enem(?:y|ies)|foes?|opponents?|hostile(?: to {self})?|of (?:@'s|its) cho(?:ice|osing)",
    () => ({ affects: "foes" }),
  ],
  ["(?:of )?(?:its |@'s )?all(?:y|ies)(?: of @)?|allied", () => ({ affects: "friends", sparesItself: true })],
  ["friendly", () => ({ affects: "friends" })],
  ["(?:@|itself) and", () => ({ isEach: true, withItself: true })],
  ["(?:standing )?on the ground|(?:isn't|aren't|not) flying", () => only(not(inAir("target")))],
  ["flying", () => only(inAir("target"))],
  ["\\(?(?:other than|except|excluding) (?:@|itself)\\)?", () => ({ sparesItself: true })],
  ["each object that isn't being worn or carried", () => ({})],
  [
    `\\(${KINDS} (?:succeed automatically|automatically succeed)\\)`,
    ([kinds]) => ({ ...only(not(kindOf(kinds))), someAlwaysSave: true }),
  ],
  [
    "\\({self} can have (?:only|up to) {count} creatures? swallowed at a time\\)",
    ([count]) => ({ holds: countOf(count) }),
  ],
  ["while (?:it|@) is underwater", () => ({ when: [inPlace("underwater")] })],
  [`${SIZE} or smaller`, ([size]) => only(atMost(size))],
  [
    `${SIZE} or larger`,
    ([size = ""]) =>
      only({ kind: "creature", of: "target", any: SIZE_WORDS.slice(sizeRankOf(sizeNamed(size))) }),
  ],
  [`(?:other than|except(?: for)?|isn't|aren't|non-) ?${KINDS}`, ([kinds]) => only(not(kindOf(kinds)))],
  [KINDS, ([kinds]) => only(kindOf(kinds))],
  ["living", () => only(not(kindOf("undead, construct")))],
  [
    "(?:is )?{conditions} by (?:{self}|(?:@'s|its) [a-z]+(?: (?!up\\b|within\\b|that\\b)[a-z]+)?)",
    ([names]) => only({ ...HELD, any: itemsIn(names) }),
  ],
  ["not grappled by {self}", () => only(not(HELD))],
  ["(?:isn't|not) (?:currently|already) affected by [a-z]+(?: (?!gain|ha[sv]|must)[a-z]+)?", () => ({})],
  [
    "hasn't (?:yet )?(?:taken a turn|acted)(?: yet)?(?: in (?:the )?combat)?(?: yet)?",
    () => only({ kind: "yet-to-act" }),
  ],
  ["can't see {self}", () => only(not(sees("target")))],
  [
    "(?:is |are )?within {n} ft of (?:an ally of @|one of (?:@'s|its) allies)(?: that isn't incapacitated)?",
    ([feet]) => only({ kind: "friend-near", of: "target", feet: Number(feet) }),
  ],
  ["cursed", () => only(is("target", "Cursed"))],
  ["{self} (?:is (?:currently )?grappling|has grappled)", () => only(HELD)],
  ["(?:is |{self} has )?surprised", () => only(is("target", "surprised"))],
  ["(?:is )?{conditions}", ([names]) => only(is("target", ...itemsIn(names)))],
  [
    "(?:(?:that )?is willing or|willing creature, or a creature) that is (grappled by @, )?{conditions}",
    ([held, names = ""]) => {
      const helpless = is(
        "target",
        ...itemsIn(names),
        ...(names.includes("incapacitated") ? HELPLESS : []),
        "charmed",
      );
      return only(held ? { kind: "any", of: [HELD, helpless] } : helpless);
    },
  ],
  ...HEALTH.map(([source, is]): Qualifier => [source, () => only({ kind: "health", of: "target", is })]),
  ["has 0 hp(?: and is still alive)?", () => only({ kind: "health", of: "target", is: "down" })],
  ["(?:has|with) {n} hp or fewer", ([amount = ""]) => only({ kind: "hp-at-most", of: "target", amount })],
  ["(?:which )?{self} can see|(?:is |are )?visible to {self}", () => only(sees("self"))],
  ["can see (?:@'s (?:true form|eyes)|@|it|the light)", () => only(sees("target"))],
  [
    "(?:can|able to) hear(?: and understand)? (?:it|@|(?:its|@'s|the) (?:magical )?[a-z]+)",
    () => only(not(is("target", "deafened"))),
  ],
  [
    "(?:within|in) an? {n} ft radius(?:(?! sphere)(?: (?:of|around|centered on) (?:itself|it|@))?| sphere centered on (?:itself|@))|within {n} ft(?: of (?:itself|@))?",
    ([a, b]) => ({ within: Number(a ?? b) }),
  ],
  ["within {n} ft of it", ([feet]) => ({ within: Number(feet), from: "it" })],
  ["within {n} ft of T", ([feet]) => ({ within: Number(feet), from: "target" })],
  ["within {n} ft of the space it left", ([feet]) => ({ within: Number(feet), from: "space left" })],
  ["more than {n} ft away", ([feet]) => only(not({ kind: "within", feet: Number(feet) }))],
  ["at its destination space", () => ({})],
  ["in @'s space|{self} touches", () => ({ within: 5 })],
  [
    "in an? {n} ft emanation(?: (?:originating from|centered on) (?:itself|{self}))?",
    ([feet]) => ({ within: Number(feet) }),
  ],
  ["(?:with)?in an? {n} ft cone(?: in front of {self})?", ([size]) => ({ aim: "cone", size: Number(size) })],
  [
    "in an? {n} ft cube (?:(?:originating from|in front of) {self}|(?:(?:centered on|originating from) a point(?: {self} can see)? )?within {n} ft)",
    ([size, range]) => ({ aim: "cube", size: Number(size), ...(range && { range: Number(range) }) }),
  ],
  [
    "within {n} ft of a point(?: (?:that )?{self} can see)? within {n} ft(?: of (?:it|@))?",
    ([size, range]) => ({ aim: "burst", size: Number(size), range: Number(range) }),
  ],
  [
    "in an? {n} ft(?: long)?(?:(?:,| by) {n} ft wide)? line(?: that is {n} ft wide)?",
    ([size, a, b]) => ({ aim: "line", size: Number(size), ...widthOf(Number(a ?? b)) }),
  ],
  [
    "in an? {n} ft radius(?: sphere|, \\d+ ft[- ]\\w+ cylinder) (?:centered on|originating from) a point(?: {self} can see)? within {n} ft",
    ([size, range]) => ({ aim: "burst", size: Number(size), range: Number(range) }),
  ],
  [
    "(?:in an? {n} ft radius(?: sphere|,? \\d+ ft[- ]\\w+ cylinder)? (?:centered on|around|of)|within (?:an? )?{n} ft(?: radius)? of) (?:(?:that|this|the) (?:point|spot|location)(?: of impact)?|the (?:flash|impact|explosion)|where it lands)",
    ([a, b]) => ({ aim: "burst", size: Number(a ?? b) }),
  ],
  [
    "(?:caught |standing )?(?:with)?in (?:that|the|this) (?:area(?: of effect)?|line|cone|cube|cylinder|cloud|aura|sphere|radius|blast|burst|breath|spray|gas)|in it|in (?:its|@'s) path|(?:that )?{self} (?:moves|passes) through|whose space {self} enters|when it (?:first )?appears",
    () => ({ isInArea: true }),
  ],
];

const qualifiers = QUALIFIERS.map(([source, read]) => ({ pattern: patternOf(source), read }));

/** "Creatures within 30 ft" are all of them. */
const BARE_PLURAL =
  /^(?!two|three|four|five|six)(?:[a-z@'-]+ )?(?:creatures|targets|enemies|foes|opponents|allies)\b/;

const FARTHEST_HOLD = 60;

/** How far off they may be. Those that it holds or has charmed are near enough, wherever they are. */
export const reachOf = ({ within, only }: Aim): number | undefined =>
  within ?? (only.some((each) => each.kind === "condition" && each.mine) ? FARTHEST_HOLD : undefined);

/** Undefined unless every word is understood. */
export function readWhom(text: string): Aim | undefined {
  let aim: Aim = { only: [], ...(BARE_PLURAL.test(text) && { isEach: true }) };
  for (let rest = text.trim(); rest; ) {
    const matches = qualifiers.flatMap(({ pattern, read }) => {
      const found = pattern.exec(rest);
      return found ? { found, read } : [];
    });
    const [best] = matches.sort((a, b) => b.found[0].length - a.found[0].length);
    if (!best) return undefined;
    const part = best.read(best.found.slice(1));
    if (aim.affects && part.affects && aim.affects !== part.affects && !/cho(?:ice|osing)/.test(text))
      return undefined;
    const isFriend = aim.affects === "friends" && { affects: aim.affects };
    aim = { ...aim, ...part, ...isFriend, only: [...aim.only, ...(part.only ?? [])] };
    rest = rest.slice(best.found[0].length).replace(/^,? /, "");
  }
  return aim;
}

/** Undefined unless the words only say what kind of creature it must be. */
export function kindIn(words: string): Requirement[] | undefined {
  const whom = readWhom(words);
  return whom?.only.length && !whom.within && !whom.aim && !whom.affects ? whom.only : undefined;
}
