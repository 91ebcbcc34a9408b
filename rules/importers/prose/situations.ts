// What may follow "if" or "while".
import type { Requirement } from "../../records/features/requirements";
import { itemsIn, patternOf } from "./clause";
import {
  ABLE,
  HELD,
  inAir,
  inPlace,
  involves,
  is,
  not,
  type Of,
  sees,
  WOUNDED,
  within,
} from "./requirements";
import { HEALTH, readWhom } from "./whom";
import { countOf } from "./wording";

type Situation = (of: Of, found: string[]) => Requirement[] | undefined;

/** "a Large or smaller creature within 5 ft". */
function testsIn(words: string): Requirement[] | undefined {
  const whom = readWhom(words);
  if (!whom || whom.aim || whom.affects) return undefined;
  return whom.within ? [...whom.only, within(String(whom.within))] : whom.only;
}

/** What follows can be asked only of the creature itself. */
const OF_BEARER = "(?<!T )";

/** Each follows "@", "T" or "it". */
const SITUATIONS: [string, Situation][] = [
  ...HEALTH.map(([source, is]): [string, Situation] => [source, (of) => [{ kind: "health", of, is }]]),
  ["is reduced to 0 hp by this (?:attack|damage)", (of) => [{ kind: "health", of, is: "down" }]],
  ["doesn't (?:already )?have an? (?:[a-z]+ )?wound", (of) => [not(is(of, WOUNDED))]],
  [
    "(?:still )?has (?:at least (?:1|one) hp|(?:1|one) or more hp|more than 0 hp)",
    (of) => [{ kind: "health", of, is: "up" }],
  ],
  ["has {n} hp or fewer", (of, [amount = ""]) => [{ kind: "hp-at-most", of, amount }]],
  [
    "(?:has (?:fewer|less) than|is below) {n} hp",
    (of, [hp]) => [{ kind: "hp-at-most", of, amount: String(Number(hp) - 1) }],
  ],
  ["(?:is )?(?:flying|airborne)", (of) => [inAir(of)]],
  ["(?:is |remains )?motionless(?: at the start of combat)?", (of) => [is(of, "Motionless")]],
  ["isn't incapacitated", (of) => (of === "self" ? [ABLE] : undefined)],
  ["is incapacitated", (of) => (of === "self" ? [not(ABLE)] : undefined)],
  ["(?<!@ )is grappled by (?:@|it)", () => [HELD]],
  ["(?:is )?{conditions}", (of, [names]) => [is(of, ...itemsIn(names))]],
  [
    "(?:is )?(underwater|in (?:direct )?(?:sun ?light|moonlight)|in (?:running )?water|in (?:snowy|rocky|forest|swampy) terrain)",
    (of, [place = ""]) => [inPlace(place.replace("direct ", ""), of)],
  ],
  ["(?:is )?(?:in contact with|touching|(?:submerged|immersed) in) water", (of) => [inPlace("in water", of)]],
  ["isn't in sun ?light or running water", (of) => [not(is(of, "In sunlight", "In running water"))]],
  ["(?:is )?in bright light", (of) => (of === "self" ? [{ kind: "bright-light" }] : undefined)],
  [
    "(?:is )?in (?:an area of )?(?:(?:shadows, )?dim light,? or darkness|darkness or dim light)",
    (of) => (of === "self" ? [{ kind: "bright-light", not: true }] : undefined),
  ],
  ["has a climb speed", (of) => [{ kind: "at-most", of, figure: "climb", amount: "0", not: true }]],
  ["is (?:in contact with|touching|on) the ground", (of) => [not(inAir(of))]],
  ["is a critical hit", () => [involves("critical")]],
  ["(?:is )?bleeding", (of) => [is(of, WOUNDED)]],
  ["enlarged", () => [is("self", "Enlarged")]],
  ["can see (?:@|it|T)", (of) => [sees(of)]],
  [
    `${OF_BEARER}(?:isn't already (?:grappling|constricting) a creature|has no creature grappled|doesn't have another creature grappled)`,
    () => [{ kind: "holds", least: 1, not: true }],
  ],
  [
    `${OF_BEARER}doesn't have {count} other creatures grappled`,
    (_, [count]) => [{ kind: "holds", least: countOf(count), not: true }],
  ],
  [`${OF_BEARER}is grappling a creature`, () => [{ kind: "holds", least: 1 }]],
  [
    "moved (?:at least )?{n}\\+? ft(?: straight)? towards? (?:it|T)(?: (?:immediately )?before (?:the hit|(?:making )?(?:the|this) attack|hitting)| this turn)?",
    (_, [feet]) => [{ kind: "charged", feet: Number(feet) }],
  ],
  [
    `${OF_BEARER}(?:had|has) advantage(?: on (?:the|an|its) attack(?: roll)?| against T)?`,
    () => [involves("advantage")],
  ],
  [
    "is within {n} ft of (?:an ally(?: of @)?|one of (?:@'s|its) allies)(?: that isn't incapacitated)?",
    (of, [feet]) => [{ kind: "friend-near", of, feet: Number(feet) }],
  ],
  [
    `${OF_BEARER}can see an (?:allied creature|ally) within {n} ft(?: of it)?`,
    (_, [feet]) => [{ kind: "friend-near", of: "self", feet: Number(feet) }],
  ],
  ["is a creature or a flammable object(?: that isn't being worn or carried)?", () => []],
  ["is (.+)", (of, [words = ""]) => (of === "target" ? testsIn(words) : undefined)],
];

const situations = SITUATIONS.map(([source, read]) => ({
  pattern: patternOf(`(?:(@|T|it|the attack roll) )?(?:${source})`, "$"),
  read,
}));

const PACK = patternOf(
  "(?:(?:at least )?one of (?:@'s|its) allies|(?:an|at least one) ally(?: of @)?) is within {n} ft of (?:T|it|its target)(?:,? and (?:the ally |that ally )?(?:isn't incapacitated|is able to (?:attack|act)|is conscious))?",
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
  const affirmed = text.replace(/\bisn't(?: already)?/, "is");
  const denied = affirmed === text || / and /.test(text) ? undefined : readSituation(affirmed, it);
  if (denied?.length === 1) return denied.map(not);
  const [, either, or] = /^(.+?),? or (?:if|when) (.+)$/.exec(text) ?? [];
  const sides = either && or ? [readSituation(either, it), readSituation(or, it)] : [];
  if (sides.length > 0 && sides.every((side) => side?.length === 1))
    return [{ kind: "any", of: sides.flatMap((side) => side ?? []) }];
  const [, first, second] = /^(.+?) and (.+)$/.exec(text) ?? [];
  const one = first && readSituation(first, it);
  const other = one && second && readSituation(second, first.startsWith("@") ? "self" : it);
  return one && other ? [...one, ...other] : undefined;
}
