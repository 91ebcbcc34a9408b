// Advantage and disadvantage, and the rolls that they are on.
import type { Passive, RollName } from "../../records/features/passives";
import type { Requirement } from "../../records/features/requirements";
import { type Clause, clause, itemsIn, predicate } from "./clause";
import { isFlourish } from "./colour";
import type { Reading } from "./reading";
import { inPlace, involves, is, NOT_ITS_SOURCE, not } from "./requirements";
import { readWhom } from "./whom";

type Rolls = { to: RollName[]; when?: Requirement[] };

const on = (to: RollName, ...when: Requirement[]): Rolls => ({ to: [to], ...(when.length > 0 && { when }) });
const SAVED_AGAINST: Record<string, string[]> = {
  spell: ["spell"],
  magic: ["magical"],
  poison: ["poison", "poisoned"],
  illusion: ["illusion"],
  charm: ["charmed"],
  disease: ["diseased"],
  fear: ["frightened"],
};

const PERIL = `(?:${Object.keys(SAVED_AGAINST).join("|")})s?`;

export const PERCEPTION = String.raw`(?:wis(?:dom)? \(perception\)|perception(?: \(wisdom\))?)`;
/** Skills that are not rolled in a fight. */
export const QUIET_SKILL =
  "(?:[a-z]+ \\()?(?:animal handling|arcana|deception|history|insight|intimidation|investigation|nature|performance|persuasion|religion|sleight of hand|survival)\\)?";
export const RELYING =
  "(?:(?:that |which )?(?:rely|relies|relying|based) (?:up)?on|that (?:involve|use)|involving|using|related to)";
const SENSE = "(?:sight|vision|hearing|sound|smell|scent)";

/** A Perception check is made by sight and by hearing, so smell adds nothing to it. */
function bySenses(senses: string): Rolls[] | undefined {
  const losses = [
    ...(/sight|vision/.test(senses) ? ["blinded"] : []),
    ...(/hearing|sound/.test(senses) ? ["deafened"] : []),
  ];
  if (losses.length === 0) return undefined;
  return [on("check", involves("perception"), ...(losses.length === 1 ? [not(is("self", ...losses))] : []))];
}

/** What may follow "advantage on". */
const ROLLS: [string, (found: string[]) => Rolls[] | undefined][] = [
  [
    "(?:an |all |its )?(melee |ranged )?(weapon )?attack rolls?(?: against a (?:creature|target))?",
    (kinds) => [on("attack", ...kinds.filter(Boolean).map((kind) => involves(kind.trim())))],
  ],
  [
    "(?:all |any )?(melee )?attack rolls?(?: made)? against ([^,]+?)$",
    ([melee, words = ""]) => {
      const whom = readWhom(words);
      if (!whom?.only.length || whom.within || whom.aim || whom.affects === "friends") return undefined;
      return [on("attack", ...(melee ? [involves("melee")] : []), ...whom.only)];
    },
  ],
  [
    "attack rolls against (?:any |all )?(?:creature|target)s? other than @",
    () => [on("attack", NOT_ITS_SOURCE)],
  ],
  [
    "saves against (?:spells (?:and|or) )?(?:abilities|effects) that deal {types} damage",
    ([types]) => [on("save", involves(...itemsIn(types)))],
  ],
  [
    "strength-based attack rolls",
    () => [on("attack", involves("melee"), involves("weapon"), not(involves("finesse")))],
  ],
  [
    "strength-based d20 tests",
    () => [
      on("attack", involves("melee"), involves("weapon")),
      { to: ["check", "save"], when: [involves("strength")] },
    ],
  ],
  ["d20 tests", () => [{ to: ["attack", "check", "save"] }]],
  ["(?:its )?initiative(?: rolls?| checks)?", () => [on("initiative")]],
  ["(?:all )?ability checks", () => [on("check")]],
  [
    "(?:ability )?checks (?:and saves )?(?:made )?to (?:contest or )?escape (?:from )?(?:a )?grapples?",
    () => [on("check", involves("escape"))],
  ],
  [
    "(?:constitution )?saves (?:made |that it makes? )?to maintain (?:its )?concentration(?: on (?:a spell|spells))?|concentration (?:saves|checks)",
    () => [on("save", involves("concentration"))],
  ],
  ["(?:all )?saves", () => [on("save")]],
  ["death saves", () => [on("death-save")]],
  [
    "{abilities} (check|save)s",
    ([abilities, roll]) => [on(roll === "save" ? "save" : "check", involves(...itemsIn(abilities)))],
  ],
  [
    "{abilities} (?:saves and (?:ability )?checks|(?:ability )?checks and saves)",
    ([abilities]) => [{ to: ["check", "save"], when: [involves(...itemsIn(abilities))] }],
  ],
  [
    "(?:saves and (?:ability )?checks|(?:ability )?checks and saves) (?:made )?(?:against|to avoid|to resist) being {conditions}",
    ([names]) => [{ to: ["check", "save"], when: [involves(...itemsIn(names))] }],
  ],
  [
    `(?:[a-z]+ \\()?(perception|athletics|acrobatics|stealth)(?:\\)| \\([a-z]+\\))?(?: (?:and|or) ${QUIET_SKILL})? checks(?: it makes)?(?: (?:made )?to (?:hide|move silently)$)?`,
    ([skill = ""]) => [on("check", involves(skill))],
  ],
  [
    `${PERCEPTION} checks(?: it makes)? ${RELYING} (?:its )?(${SENSE}(?:,? (?:or |and )?${SENSE})*)`,
    ([senses = ""]) => bySenses(senses),
  ],
  [
    "(?:dexterity \\(stealth\\)|stealth) checks (?:made |it makes )?(?:to hide |while |when )*(in [a-z-]+(?:, [a-z-]+)*,? or [a-z-]+ terrain|in [a-z ]+|underwater(?: or in [a-z ]+)?)",
    ([place = ""]) => {
      if (!isFlourish(place.replace(/terrain|obscuring/g, "")) || /\bwhen\b/.test(place)) return undefined;
      const isDark = place === "in dim light or darkness";
      return [
        on("check", involves("stealth"), isDark ? { kind: "bright-light", not: true } : inPlace(place)),
      ];
    },
  ],
  [
    "saves against (?:all other )?spells (?:and|or) (?:all )?(?:other )?magical effects|saves against magical effects",
    () => [on("save", involves("magical"))],
  ],
  [
    "(?:saves (?:made )?(?:against(?: being| becoming)?|to resist(?: being)?|to avoid(?: or end| being))|(?:to )?resist being) {conditions}",
    ([names]) => [on("save", involves(...itemsIn(names)))],
  ],
  [
    `(?:all |{abilities} )?saves (?:made )?against (${PERIL}(?:,? (?:and |or )?${PERIL})*)(?: effects)?`,
    ([abilities, list]) => [
      on(
        "save",
        ...(abilities ? [involves(...itemsIn(abilities))] : []),
        involves(...itemsIn(list).flatMap((each) => SAVED_AGAINST[each.replace(/s$/, "")] ?? [])),
      ),
    ],
  ],
  [
    "{abilities} saves (?:made )?(?:against (?:effects that would knock it|being knocked)|to (?:avoid|resist) being knocked) prone",
    ([abilities]) => [on("save", involves(...itemsIn(abilities)), involves("prone"))],
  ],
  [
    "saves against (?:any )?effects? that turns? undead",
    () => [on("save", involves("turn undead", "turned"))],
  ],
];

function edges(source: string, rollsOf: (found: string[]) => Rolls[] | undefined): Clause[] {
  const give = (reading: Reading, edge: string | undefined, found: string[]) => {
    const kind = edge === "advantage" ? "advantage" : "disadvantage";
    const passives = rollsOf(found)?.map((rolls): Passive => ({ kind, ...rolls }));
    if (!passives || !reading.has(...passives)) return false;
    reading.edge = kind;
    return true;
  };
  return [
    predicate(
      `(?:has|have|gains?|suffers?) (advantage|disadvantage) on (?:${source})`,
      (reading, [edge, ...found]) => give(reading, edge, found),
    ),
    clause(
      `(?:as well as )?(?:(advantage|disadvantage) )?(?:on )?(?:${source})`,
      (reading, [edge = reading.edge, ...found]) =>
        edge !== undefined && Boolean(reading.edge ?? reading.last) && give(reading, edge, found),
    ),
  ];
}

export const ADVANTAGE: Clause[] = [
  ...ROLLS.flatMap(([source, rollsOf]) => edges(source, rollsOf)),
  clause(
    "(?:all )?(melee |ranged |opportunity )?(?:attack rolls|attacks)(?: made)? against (it|@|T) (?:have|are made (?:with|at)) (advantage|disadvantage)",
    (reading, [sort, whom, edge]) => {
      const range = sort?.replace("opportunity", "by reaction-attack");
      if (whom !== "it") reading.subject = whom === "@" ? "self" : "target";
      const kind = edge === "advantage" ? "advantage" : "disadvantage";
      return reading.has({ kind, ...on("attacked", ...(range ? [involves(range.trim())] : [])) });
    },
  ),
  clause("while (?:it|@) is conscious(?=, [^,]* within \\d+ ft)", ({ isStanding }) => isStanding),
  clause("@ has advantage on attack rolls against (?:T|it)", (reading) => {
    if (!reading.during || reading.during.on === "self") return false;
    reading.subject = "target";
    return reading.has({ kind: "advantage", ...on("attacked", { kind: "source" }) });
  }),
];
