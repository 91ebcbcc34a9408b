// Traits that add something to the creature's hits.
import type { Effects, Step } from "../../records/features/feature";
import type { Requirement } from "../../records/features/requirements";
import { type Clause, clause, damageSteps, patternOf } from "./clause";
import type { Reading } from "./reading";
import { HELD, inAir, involves, is, not } from "./requirements";
import { readSituation } from "./situations";
import { opens, whole } from "./triggers";
import { readWhom } from "./whom";
import { named } from "./wording";

function charge(reading: Reading, [dives, feet, words = ""]: string[]): boolean {
  const weapon = /^(?:melee|melee weapon|attack)$/.test(words)
    ? "melee"
    : named(reading.context.weapons, words)?.name;
  if (!weapon || !reading.isStanding) return false;
  reading.on({
    event: "hits",
    when: [
      involves(weapon.toLowerCase()),
      { kind: "charged", feet: Number(feet) },
      ...(dives ? [inAir("self")] : []),
    ],
  });
  reading.subject = "target";
  reading.last = undefined;
  return true;
}

function onHitWith(reading: Reading, [once, whom = "", words = ""]: string[]): boolean {
  const kinds = /^(?:(melee|ranged) ?)?(weapon|spell)?$/.exec(words.replace(/ ?attack$/, ""))?.slice(1);
  const weapon = named(reading.context.weapons, words)?.name.toLowerCase();
  const tags = kinds?.filter(Boolean) ?? (weapon && [weapon]);
  const { only, within, affects } = readWhom(whom.replace("T", "")) ?? {};
  if (!tags || !only || within || affects === "friends" || !reading.isStanding) return false;
  const when = [...tags.map((tag) => involves(tag)), ...only];
  reading.on({ event: "hits", ...(once && { oncePerTurn: true }), when });
  reading.subject = "target";
  reading.last = undefined;
  return true;
}

const WHEN_IT_HITS = patternOf(
  "(?: (?:to|against|when it hits) ?(.*?))??(?: (?:that )?it hits)?(?: (?:with|on) (?:(?:an?|its|all|each) )?(melee |ranged )?(weapon )?attacks?(?: roll)?)?(?: (?:if|when(?! it hits)|while|and(?= has advantage)) (.+))?",
  "$",
);

/** "An extra 2d6 damage to a prone creature that it hits with a melee attack, if it has advantage". */
function extraDamage(reading: Reading, [once, kind, damage, rest = ""]: string[]): boolean {
  const [isRead, whom = "", range, weapon, terms] =
    WHEN_IT_HITS.exec(
      rest
        .replace(/ when it hits(?= with)/, "")
        .replace(" on a critical hit", " if it is a critical hit")
        .replace(/ on a hit$/, ""),
    ) ?? [];
  const { only, within, affects } = readWhom(whom) ?? {};
  // After a victim has been named, "it" may be either.
  const isUnclear = whom !== "" && /^it (?!has advantage)/.test(terms ?? "");
  const asked = terms ? readSituation(terms, "self") : [];
  if (isRead === undefined || !only || within || affects || !asked || isUnclear) return false;
  const tags = [kind, range, weapon].flatMap((tag) => (tag ? involves(tag.trim()) : []));
  const head = {
    event: "hits" as const,
    ...(once && { oncePerTurn: true }),
    when: [...tags, ...only, ...asked],
  };
  if (reading.during?.on === "self" || (reading.endToCome && !reading.trigger && !reading.activity.aim)) {
    reading.subject = "self";
    reading.meanwhile({ ...head, steps: damageSteps(damage) });
    return true;
  }
  if (!reading.isStanding) return false;
  // With no terms to it, the damage may be in its attacks' figures already.
  const isUsual = !once && only.length + asked.length + reading.guard.length === 0;
  if (isUsual && !/hits/.test(rest)) return false;
  reading.on(head, damageSteps(damage));
  return true;
}

/** The first hit of a turn marks its target, and the second takes the mark off and does the rest. */
function onSecondHit(reading: Reading, [words = "", whom = ""]: string[]): boolean {
  const isRider = reading.context.section === "hit" && reading.isEmpty;
  const weapon = isRider ? reading.feature.name : named(reading.context.weapons, words)?.name;
  const only = readWhom(whom)?.only;
  if ((words && !weapon) || !only || !(reading.isStanding || isRider)) return false;
  const name = `Hit once by ${weapon ?? "it"}`;
  const steps: Step[] = [{ kind: "end", conditions: [name] }];
  const mark: Step = { kind: "condition", name, quiet: true, ends: "turn-end", usersTurn: true };
  const when: Requirement[] = [involves(weapon?.toLowerCase() ?? "weapon"), { kind: "own-turn" }, ...only];
  reading.on({ event: "hits", when }, [
    { kind: "if", when: [{ ...HELD, any: [name] }], steps, otherwise: [mark] },
  ]);
  reading.enter(steps, true);
  reading.subject = "target";
  reading.last = undefined;
  return true;
}

const SNEAKY: Requirement[] = [
  involves("weapon"),
  not(involves("disadvantage")),
  { kind: "any", of: [involves("advantage"), { kind: "friend-near", of: "target", feet: 5 }] },
];

/** What is told of one of its own attacks is borne as a condition for as long as that attack takes. */
function forThatAttack({ into, feature }: Reading, effects: Effects): boolean {
  if (into.at(-1)?.kind !== "weapon-attack" || into.at(-2)?.kind === "weapon-attack") return false;
  const name = `Using ${feature.name}`;
  into.splice(-1, 0, { kind: "condition", on: "self", name, quiet: true, ends: "turn-end", ...effects });
  into.push({ kind: "end", on: "self", conditions: [name] });
  return true;
}

/** What follows is a rider like any other, whose dice a critical doubles. */
function ifThatHits(reading: Reading): boolean {
  const steps: Step[] = [];
  const triggers = [{ event: "hits" as const, steps }];
  if (reading.trigger || !forThatAttack(reading, { triggers })) return false;
  reading.enter(steps, true);
  reading.trigger = triggers[0];
  reading.subject = "target";
  reading.last = undefined;
  return true;
}

export const HITS: Clause[] = [
  clause(
    "(?:on a (?:successful )?hit|if (?:(?:the|this|that) attack|it) hits)(?=[,:]| T )(?!, T (?:is (?:also )?swallowed|takes the))",
    (reading) =>
      reading.context.section === "hit" ? reading.into === reading.trigger?.steps : ifThatHits(reading),
  ),
  clause(
    "(?:with|at) (advantage|disadvantage)(?: on the (?:attack )?roll)?(?: against T)?$",
    (reading, [edge]) => {
      const kind = edge === "advantage" ? "advantage" : "disadvantage";
      return forThatAttack(reading, { passives: [{ kind, to: ["attack"] }] });
    },
  ),
  clause("during its turn(?=, once per turn)", (reading) => reading.guard.push({ kind: "own-turn" })),
  clause(
    "this (?:is a magic(?:al)? weapon attack|(?:attack|weapon) is (?:considered |treated as )?magic(?:al)?)$",
    (reading) => reading.context.section === "hit" && reading.always({ kind: "has", knack: "magic-weapons" }),
  ),
  clause(
    "if (?:both|two)(?:(?: of (?:the|its|these))?(?: {words})? attacks)? hit (?:one|the same|a single|an?) ([a-z ]+)(?=,)",
    onSecondHit,
  ),
  clause(
    "(?:if|when) @ hits (?:one|the same|a single|an?) ([a-z ]+?) with (?:both|two)(?: of its)?(?: {words})? attacks(?: (?:in|on) (?:the same|a single|one) turn)?(?=,)",
    (reading, [whom = "", words = ""]) => onSecondHit(reading, [words, whom]),
  ),
  opens(
    "if @ (?:surprises a creature and hits it|hits a surprised creature)(?: with an attack)?(?: during the first round of combat)?(?=,)",
    "target",
    () => ({ event: "hits", when: [is("target", "surprised")] }),
  ),
  clause(
    "(?:if|when) @ (?:moves|((?:is flying and )?dives|flies)) (?:at least )?{n}\\+? ft(?: or more)? (?:(?:straight |directly |in a straight line )?towards? (?:a (?:target|creature)|an enemy|its target|T)|in a (?:straight )?line),? (?:(?:and then|and|then) hits|(?:immediately |right )?before hitting) (?:it |T |a (?:target|creature) )?with (?:an?|its) {words}(?: attack)?(?: (?:on|in|during) (?:the same|that) turn)?(?=,)",
    charge,
  ),
  whole(
    "(?:once per turn, )?@ (?:can deal|deals) an extra {damage} when {self} hits a target with a weapon attack and has advantage on the attack roll[,;]? or when T is within 5 ft of an ally of (?:@|its),? that (?:ally )?isn't incapacitated,? and {self} doesn't have disadvantage on the attack roll",
    ([damage]) => ({ event: "hits", oncePerTurn: true, when: SNEAKY, steps: damageSteps(damage) }),
  ),
  clause(
    "(once per turn, )?(?:(?:{self} )?(?:can deal|deals)|(?:its|@'s) (melee |ranged |weapon )?attacks deal) an (?:extra|additional) {damage}(.*?)(?=$|, and (?:it )?(?:has|gains) )",
    extraDamage,
  ),
  opens(
    "(?:when|whenever|if) @ scores a critical hit(?: with a (melee|ranged|weapon) attack)?(?=,)",
    "self",
    ([kind]) => ({
      event: "hits",
      when: [involves("critical"), ...(kind ? [involves(kind)] : [])],
    }),
  ),
  clause(
    "(once per turn, )?(?:when|whenever|if) @ hits(?: (an? [a-z' -]+?|T))?(?: with (?:an?|its|one of its) {words}(?: attacks?)?)?(?=,)",
    onHitWith,
  ),
  clause(
    "(?:(?:the|this) attack|the weapon|it|@) (?:deals|(can(?: choose to)?) deal) an (?:extra|additional) {damage}(?: to T)?",
    (reading, [may, damage]) => {
      if (reading.trigger?.event !== "hits") return false;
      if (may && reading.feature.uses) reading.trigger.offer = "ask";
      for (const step of damageSteps(damage)) reading.add(step);
      return true;
    },
  ),
];
