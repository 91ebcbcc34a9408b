// What a creature has borrowed from a hero's class or people.
import type { Passive } from "../../records/features/passives";
import { type Clause, clause, predicate } from "./clause";
import type { Reading } from "./reading";
import { involves, is, not } from "./requirements";
import { countOf } from "./wording";

const LEADING = "Leading";
const LEADERSHIP =
  "for 1 minute, @ can utter a special command or warning whenever a non[- ]?hostile creature that it can see within {n} ft of it makes an attack roll or a save";

const FOR_THIS_TURN = { kind: "condition", ends: "turn-end", quiet: true } as const;

/** An event knows of two creatures, so it is by a mark that it tells an attack on itself from one on another. */
function guardsOthers(reading: Reading, [feet]: string[]): boolean {
  if (reading.context.section !== "reactions" && reading.takes !== "reaction") return false;
  const [name, attack] = ["Under attack", involves("attack")];
  const watch = { whom: "foes" as const, feet: Number(feet) };
  reading.on({ event: "has-rolled", watch, when: [attack, not(is("self", name))] });
  reading.also({ event: "targeted", when: [attack], steps: [{ ...FOR_THIS_TURN, on: "self", name }] });
  reading.also({ event: "has-rolled", watch, steps: [{ kind: "end", on: "self", conditions: [name] }] });
  reading.last = undefined;
  return true;
}

export const TALENTS: Clause[] = [
  predicate("can't be surprised(?: while (?:it is )?conscious| while it isn't incapacitated)?", (reading) => {
    if (!reading.isStanding || reading.guard.length > 0) return false;
    return reading.also({
      event: "fight-start",
      when: [is("self", "surprised")],
      steps: [{ kind: "end", on: "self", conditions: ["surprised"] }],
    });
  }),
  clause("@ is incapacitated while in the area of an antimagic field", (reading) =>
    reading.has({
      kind: "prevents",
      what: ["action", "bonus", "reaction"],
      when: [is("self", "In Antimagic Field")],
    }),
  ),
  clause(
    "if targeted by dispel magic, @ must succeed on a constitution save against the caster's spell save dc or fall unconscious for 1 minute",
    (reading) =>
      reading.also({
        event: "targeted",
        when: [involves("dispel magic")],
        steps: [
          // The 2 makes up for the caster's d20 in a contest, which is worth that much more than the 8 in a DC.
          {
            kind: "check",
            stat: "constitution",
            bonus: 2,
            contest: true,
            against: "spellcasting",
            fails: [{ kind: "condition", name: "unconscious", on: "self", rounds: 10 }],
          },
        ],
      }),
  ),
  predicate(
    "(?:is immune to|can't be affected by) (?:(?:any )?(?:effect|feature)s? that turns? undead|being turned)",
    (reading) => {
      if (!reading.isStanding || reading.guard.length > 0) return false;
      const when = [involves("turn undead", "turned")];
      return reading.also({ event: "would-fail-save", when, steps: [{ kind: "succeed" }] });
    },
  ),
  clause(
    "@ (?:can reroll|rerolls) a (?:failed save|save (?:that )?it fails)|(?:if|when) @ fails a save, {self} (?:can reroll|rerolls) (?:it|the save)",
    (reading) =>
      (reading.feature.uses !== undefined || reading.context.section === "reactions") &&
      reading.on({ event: "would-fail-save" }, [{ kind: "reroll" }]),
  ),
  clause(
    "(?:if|when) @ misses with an attack(?: roll)?, {self} (?:can reroll|rerolls) (?:it|the (?:attack(?: roll)?|roll))",
    (reading) =>
      reading.feature.uses !== undefined && reading.on({ event: "would-miss" }, [{ kind: "reroll" }]),
  ),
  clause(
    "when @ rolls a (?:natural )?1 on (?:the d20 for )?an attack roll, ability check, or save, it can reroll the die",
    (reading) => {
      if (!reading.isStanding) return false;
      for (const event of ["would-miss", "would-fail-check", "would-fail-save"] as const)
        reading.on({ event, when: [{ kind: "at-most", of: "self", figure: "natural", amount: "1" }] }, [
          { kind: "reroll" },
        ]);
      return true;
    },
  ),
  clause(
    "(?:if|when) @ makes a melee attack against a creature, {self} doesn't provoke opportunity attacks from T for the rest of (?:the|that|its) turn(?:, whether it hits or not)?",
    (reading) =>
      reading.isStanding &&
      reading.on(
        { event: "has-rolled", when: [involves("attack"), involves("melee"), { kind: "own-turn" }] },
        [
          {
            ...FOR_THIS_TURN,
            name: "Harried",
            usersTurn: true,
            passives: [{ kind: "prevents", what: ["reaction-attack"] }],
          },
        ],
      ),
  ),
  clause(
    "when (?:a creature|an enemy) within {n} ft(?: of (?:@|it))? (?:attacks|makes an attack against) (?:a (?:target|creature) other than @|one of (?:@'s|its) allies|an ally)(?=, @ can (?:immediately )?make)",
    guardsOthers,
  ),
  clause(
    "being within 5 ft of (?:a hostile creature|an enemy) doesn't impose disadvantage on (?:@'s|its) ranged attack rolls",
    (reading) => reading.has({ kind: "ignores", what: ["foe-adjacent"] }),
  ),
  clause(
    "(?:@'s|its) ranged (?:weapon )?attacks ignore half(?: cover)? and three-quarters cover",
    (reading) => reading.has({ kind: "ignores", what: ["cover"], when: [involves("ranged")] }),
  ),
  clause(
    "(?:it )?must use the (?:new|second) (?:roll|result)",
    ({ trigger }) => trigger?.steps[0]?.kind === "reroll",
  ),
  clause("(?:on its turn, )?@ can take (?:one|an) additional action(?: on its turn)?$", (reading) => {
    if (!reading.feature.uses || !reading.isEmpty || reading.trigger) return false;
    reading.activity.cost = "free";
    return reading.add({ kind: "extra-action", on: "self", count: 1 });
  }),
  clause(
    "when @ scores a critical hit with a melee (?:weapon )?attack, it can roll one of the weapon's damage dice {count} additional times? and add (?:it|them) to the extra damage of the critical hit",
    (reading, [count]) =>
      reading.has({
        kind: "weapon-dice",
        count: countOf(count),
        when: [involves("critical"), involves("melee"), involves("weapon")],
      }),
  ),
  predicate(
    "can move through the space of any (?:creature that is (?:of a size )?larger than (?:its own|its|itself|it)|(medium) or larger creature)",
    (reading, [medium]) =>
      (!medium || reading.context.size === "small") && reading.has({ kind: "has", knack: "through-larger" }),
  ),
  clause(LEADERSHIP, (reading, [feet]) => {
    if (reading.isStanding || !reading.isEmpty) return false;
    const die: Passive = {
      kind: "bonus",
      to: ["attack", "save"],
      amount: "0",
      when: [not(is("self", "deafened", LEADING))],
      aura: { whom: "friends", feet: Number(feet) },
    };
    reading.subject = "self";
    reading.condition(LEADING, { passives: [die] });
    return reading.lasts({ rounds: 10 });
  }),
  clause(
    "T can add (?:a |1)(d\\d+) to its roll,? provided it can hear and understand @",
    ({ main }, [sides]) => {
      const [die] = main?.passives ?? [];
      return die?.kind === "bonus" && Object.assign(die, { amount: `1${sides}` });
    },
  ),
  clause(
    "a creature can benefit from only one [a-z' ]+ die at a time",
    ({ main }) => main?.passives?.[0]?.aura !== undefined,
  ),
];
