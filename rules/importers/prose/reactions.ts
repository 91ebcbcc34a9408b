// Answers to what another does: parries, ripostes, a hide that burns, and the 2024 "Trigger" and "Response".
import type { Trigger } from "../../records/features/feature";
import { type Clause, clause, itemsIn } from "./clause";
import { END } from "./endings";
import type { Reading } from "./reading";
import { involves, NOT_ITSELF, not, sees, within } from "./requirements";
import { opens, whole } from "./triggers";

const WHEN = "(?:when|whenever|if)";
const THEN = "(?=,)";
/** Its groups are whether it is seen, and how near it is. */
const SOMEONE =
  "(?:an?|another) (?:hostile )?(?:creature|enemy|attacker)( (?:that )?{self} can see)?(?: within {n} ft(?: of (?:itself|it|@))?)?";
const ANYONE = "(?:a creature|an attacker|an enemy)(?: (?:that )?{self} can see)?";
/** Its groups are its kind, and whether it is a weapon's. */
const ATTACK = "an? (melee |ranged )?(weapon)?(?: ?attack(?: roll)?|(?<=weapon))";
const NEAR = "(?: while within {n} ft(?: of (?:it|@))?)?";

const ALLY = "an ally(?: (?:that )?{self} can see)? within {n} ft(?: of (?:itself|it|@))?";
const watching = (feet: string) => ({ watch: { whom: "friends" as const, feet: Number(feet) } });

function attackedBy({ seen = "", feet = "", kind = "", weapon = "" }) {
  const tags = [kind, weapon].filter(Boolean).map((tag) => involves(tag.trim()));
  return [...tags, ...(feet ? [within(feet)] : []), ...(seen ? [sees("self")] : [])];
}

const struck = (verb?: string): Trigger["event"] => (verb?.startsWith("miss") ? "was-missed" : "was-hit");

/** A parry or a dodge answers the blow before it lands. */
function answersSooner({ trigger }: Reading, event: Trigger["event"]): boolean {
  if (trigger?.event !== "was-hit" || trigger.steps.length > 0) return false;
  trigger.event = event;
  if (event === "before-damage") trigger.when = [involves("attack"), ...(trigger.when ?? [])];
  return true;
}

const softens = (reading: Reading) =>
  reading.trigger?.event === "after-damage" && reading.isOpening
    ? Object.assign(reading.trigger, { event: "before-damage" })
    : answersSooner(reading, "before-damage");

/** What follows a parry waits for that attack's outcome, as a condition that ends with it. */
function afterParry(reading: Reading): boolean {
  if (reading.trigger?.steps.at(-1)?.kind !== "raise-defense") return false;
  const answer: Trigger = { event: "was-missed", steps: [] };
  const triggers: Trigger[] = [answer, { event: "was-missed", steps: END }, { event: "was-hit", steps: END }];
  reading.add({ kind: "condition", on: "self", name: "Parrying", quiet: true, ends: "turn-end", triggers });
  reading.enter(answer.steps, true);
  reading.trigger = answer;
  return true;
}

/** What a creature is taken to have in hand whenever it fights. */
const IN_HAND = "(?:a|its) (?:melee weapon|[a-z]+(?: or (?:a )?[a-z]+)?)";

const RAISES_AC =
  "(?:adds|can add) \\+?{dice} to its ac|(?:increases|raises) its ac by {n}|gains a \\+{n} bonus to (?:its )?ac";

export const REACTIONS: Clause[] = [
  opens(
    `${WHEN} @ (?:is damaged by|takes damage from) ${ATTACK}(?: (?:made )?by ${SOMEONE})?${THEN}`,
    "self",
    ([kind, weapon, seen, feet]) => ({
      event: "after-damage",
      when: [involves("attack"), ...attackedBy({ kind, weapon, seen, feet })],
    }),
  ),
  clause(
    `${WHEN} (?:${SOMEONE} (?:(?:attacks|makes an attack(?: roll)? against) (?:@|it)|targets (?:@|it) with an attack)|${ALLY} is (?:attacked|targeted by an attack)|${ANYONE} (?:attacks|targets|makes an attack(?: roll)? against) (?:an ally|a (?:target|creature) other than @)(?: that is)? within {n} ft(?: of (?:it|@))?(?: with an attack)?), {self} (?:can impose|imposes) disadvantage on (?:the|that) (?:attack(?: roll)?|roll)`,
    (reading, [seen, feet, ally, near = ally]) => {
      const when = [
        ...attackedBy({ seen, feet }),
        ...(near ? [NOT_ITSELF] : []),
        not(involves("disadvantage")),
      ];
      const isAnswer = reading.context.section === "reactions" || reading.takes === "reaction";
      return (
        isAnswer &&
        reading.on({ event: "would-be-hit", ...(near && watching(near)), when }, [
          { kind: "reroll", worse: true },
        ])
      );
    },
  ),
  opens(
    `${WHEN} ${ALLY} is hit by ${ATTACK}(?=, (?:{self} )?(?:can )?(?:reduces?|halves?) the)`,
    "self",
    ([near = "5", kind, weapon]) => ({
      event: "was-hit",
      ...watching(near),
      when: [...attackedBy({ kind, weapon }), NOT_ITSELF],
    }),
  ),
  opens(
    `${WHEN} @ is hit (?:by|with) ${ATTACK} that deals {types} damage${THEN}`,
    "self",
    ([kind, weapon, types]) => ({
      event: "after-damage",
      when: [involves("attack"), ...attackedBy({ kind, weapon }), involves(...itemsIn(types))],
    }),
  ),
  opens(
    `${WHEN} @ takes {n} (?:or more damage|damage or more)(?: from a single (attack|hit|source))?${THEN}`,
    "self",
    ([least, from = "source"]) => ({
      event: "after-damage",
      when: [
        not({ kind: "damage-at-most", amount: String(Number(least) - 1) }),
        ...(from === "source" ? [] : [involves("attack")]),
      ],
    }),
  ),
  opens(
    `(?:an?|any|each) (?:hostile )?(?:creature|enemy)(?: within {n} ft(?: of @)?)? that (?:touches @,? or (?:that )?)?(?:hits|strikes) (?:it|@) with ${ATTACK}${NEAR}`,
    "target",
    ([near, kind, weapon, feet = near]) => ({ event: "was-hit", when: attackedBy({ kind, weapon, feet }) }),
  ),
  opens(
    `${WHEN} ${SOMEONE} (hits|misses) (?:@|it) with ${ATTACK}${NEAR}${THEN}`,
    "target",
    ([seen, near, verb, kind, weapon, feet = near]) => ({
      event: struck(verb),
      when: attackedBy({ seen, feet, kind, weapon }),
    }),
  ),
  opens(
    `${WHEN} @ is (hit|missed) (?:by|with) ${ATTACK}(?: (?:from|made by) ${SOMEONE})?(?: while holding a (?:weapon|shield))?${THEN}`,
    "self",
    ([verb, kind, weapon, seen, feet]) => ({
      event: struck(verb),
      when: attackedBy({ seen, feet, kind, weapon }),
    }),
  ),
  opens(
    `(?:when|whenever) @ takes (?:{types} )?damage(?: from ${SOMEONE})?${THEN}`,
    "self",
    ([types, seen, feet]) => ({
      event: "after-damage",
      when: [...(types ? [involves(...itemsIn(types))] : []), ...attackedBy({ seen, feet })],
    }),
  ),
  opens(
    `when (?:an enemy|a hostile creature|a creature(?=[^,]*, (?:@|[a-z]+ save:) ))((?: that)? @ can see)? (start|end)s its turn within {n} ft of (?:@|it)( and can see @)?${THEN}`,
    "target",
    ([seen, edge, feet, seeing]) => ({
      event: edge === "start" ? "turn-start" : "turn-end",
      watch: { whom: "foes", feet: Number(feet) },
      when: [...attackedBy({ seen }), ...(seeing ? [sees("target")] : [])],
    }),
  ),
  opens(
    `when @ or another creature within {n} ft makes an ability check or a save${THEN}`,
    "self",
    ([feet]) => ({
      event: "would-fail-save",
      watch: { whom: "friends", feet: Number(feet) },
    }),
  ),
  clause("@ adds {dice} to the roll", (reading, [amount = ""]) => {
    const { trigger } = reading;
    if (trigger?.event !== "would-fail-save") return false;
    reading.add({ kind: "change-roll", amount });
    return reading.also({ ...trigger, event: "would-fail-check" });
  }),

  whole(
    `@ (?:${RAISES_AC}) against (?:one|an?) (?:melee or ranged |ranged or melee |(melee |ranged ))?(weapon )?attack that would hit it`,
    ([a, b, c = "", kind, weapon]) => ({
      event: "would-be-hit",
      when: attackedBy({ kind, weapon }),
      steps: [{ kind: "raise-defense", amount: a ?? b ?? c }],
    }),
  ),
  clause(
    `{self} (?:${RAISES_AC}) against (?:that|the|the triggering) attack(?:, (?:possibly|potentially) causing (?:it|the attack) to miss)?`,
    (reading, [a, b, c = ""]) =>
      answersSooner(reading, "would-be-hit") && reading.add({ kind: "raise-defense", amount: a ?? b ?? c }),
  ),
  clause(`(?:on a miss|if (?:the|that) attack misses(?: (?:it|@))?)(?=, @ (?:makes|can make))`, afterParry),
  clause("including against the triggering attack$", ({ trigger, main }) => {
    const [bonus, ...more] = (main?.on === "self" && main.passives) || [];
    const isAc = bonus?.kind === "bonus" && bonus.to.join() === "defense" && more.length === 0;
    if (trigger?.event !== "was-hit" || !isAc) return false;
    trigger.event = "would-be-hit";
    return trigger.steps.unshift({ kind: "raise-defense", amount: bonus.amount });
  }),
  clause(
    `(?:to do so, {self} must (?:be able to )?see the attacker(?: and (?:must )?be (?:wielding|holding) ${IN_HAND})?|@ must be able to see the attacker)$`,
    ({ trigger }) =>
      trigger !== undefined && Object.assign(trigger, { when: [...(trigger.when ?? []), sees("self")] }),
  ),
  clause(
    `(?:to do so, )?@ must be (?:wielding|holding) ${IN_HAND}(?: to do so)?$`,
    ({ trigger }) => trigger?.cost === "reaction",
  ),
  whole("@ (?:halves|can halve) the damage (?:(?:that )?it takes )?from an attack that hits it", () => ({
    event: "before-damage",
    when: [involves("attack")],
    steps: [{ kind: "reduce-damage" }],
  })),
  clause(
    "{self} (?:halves|can halve) the (?:attack's )?damage(?: \\(round down\\))?(?: it takes)?(?: from (?:that|the) attack| against it)?",
    (reading) => softens(reading) && reading.add({ kind: "reduce-damage" }),
  ),
  clause(
    "(?:{self} )?(?:reduces|can reduce) the damage(?: (?:it|that ally|the ally) takes)?(?: from (?:that|the) attack)? by {dice}|the damage(?: it takes)?(?: from (?:that|the) attack)? is reduced by {dice}",
    (reading, [a, amount = a]) => softens(reading) && reading.add({ kind: "reduce-damage", amount }),
  ),
  whole(
    "@ reduces (?:all |any )?(?:{types} )?damage (?:it takes |taken )?(from nonmagical (?:weapons|attacks) )?by {n}$",
    ([types, nonmagical, amount]) => ({
      event: "before-damage",
      when: [
        ...(types ? [involves(...itemsIn(types))] : []),
        ...(nonmagical ? [involves("attack"), not(involves("magical"))] : []),
      ],
      steps: [{ kind: "reduce-damage", amount }],
    }),
  ),
];
