// Conditions, and how they end.
import { capitalised } from "../../../../basics/words";
import type { Step, Trigger } from "../../../../records/features/feature";
import type { Passive } from "../../../../records/features/passives";
import {
  type Clause,
  CONDITION,
  clause,
  damageSteps,
  type End,
  itemsIn,
  predicate,
  type Reading,
} from "./reading";
import { involves, is, not } from "./situations";
import { countOf, named } from "./wording";

const ROUNDS_IN: Record<string, number> = { round: 1, minute: 10 };
const END: Step[] = [{ kind: "end" }];

function afflict(reading: Reading, names: string[]): boolean {
  if (reading.isStanding || names.includes("grappled")) return false;
  for (const name of names) reading.condition(name);
  return true;
}

/** An end that comes first in its sentence is kept for what follows. */
function lasts(reading: Reading, end: End): boolean {
  if (reading.last || reading.unended.length > 0) return reading.lasts(end);
  reading.endToCome = end;
  return true;
}

/** What follows is borne for as long as the condition of this name. */
export function during(reading: Reading, name: string): boolean {
  const parent = [...reading.conditions.keys()].findLast((each) => each.name.toLowerCase() === name);
  if (!parent) return false;
  const { last } = reading;
  // In "unconscious while poisoned", the follower has been told already.
  const told = reading.unended.filter((each) => each !== parent && last !== undefined);
  for (const each of told) reading.followers.set(each, parent);
  reading.unended = reading.unended.filter((each) => !told.includes(each));
  reading.main = reading.during = parent;
  reading.subject = parent.on === "self" ? "self" : "target";
  return true;
}

const SUFFERS: Record<string, string> = {
  poison: "poisoned",
  curse: "cursed",
  disease: "diseased",
  grapple: "grappled",
};

function wakes(reading: Reading, onDamage: boolean): boolean {
  const sleep = [...reading.conditions.keys()].findLast(({ name }) => name === "unconscious");
  if (!sleep) return false;
  sleep.rousable = true;
  const steps: Step[] = [{ kind: "end", on: "self", conditions: ["unconscious"] }];
  if (onDamage) reading.meanwhile({ event: "after-damage", steps }, sleep);
  return true;
}

function eachTurn(reading: Reading, edge = "", whose = "", steps: Step[] = []): boolean {
  if (reading.isStanding) return false;
  const event = edge === "start" ? "turn-start" : "turn-end";
  const own = steps.map((step): Step => ({ ...step, on: "self" }));
  const carrier = reading.during ?? reading.unended.at(-1) ?? reading.main ?? reading.carrier();
  reading.meanwhile({ event, ...(whose === "@'s" && { ofSource: true }), steps: own }, carrier);
  return true;
}

const EACH_TURN = "at the (start|end) of each of (its|T's|@'s) turns";
const SHAKES =
  "(?:someone|another creature|a creature within 5 ft of it) (?:uses|takes) an action to (?:wake it|shake it awake)";

function turnsInvisible(reading: Reading, [deeds = ""]: string[]): boolean {
  const used = /uses (?:its )?([a-z ]+)/.exec(deeds)?.[1];
  const { features } = reading.context;
  const tags = [
    ...(/spell/.test(deeds) ? ["spell"] : []),
    ...(used ? [named(features, used)?.name.toLowerCase() ?? used] : []),
  ];
  const triggers: Trigger[] = [{ event: "has-rolled", when: [involves("attack")], steps: END }];
  if (tags.length > 0) triggers.push({ event: "declares", when: [involves(...tags)], steps: END });
  reading.subject = "self";
  reading.feature.concentration = true;
  return Boolean(reading.condition("invisible", { ends: "rest", triggers }));
}

function endsWithItsMaker(reading: Reading): boolean {
  const { main } = reading;
  if (main) reading.meanwhile({ event: "dies", ofSource: true, steps: END }, main);
  return reading.lasts({ ends: "rest" });
}

export const CONDITIONS: Clause[] = [
  predicate(
    "(?:(?:is|are|be|becomes?|falls?|begins to turn to stone and is) (?:also |instantly )?)?{conditions}(?: by (?:@|webbing))?",
    (reading, [names]) => afflict(reading, itemsIn(names)),
  ),
  predicate(
    "(?:is|be|becomes?) (cursed|diseased)(?: with [a-z ]+?(?=$|,)| if it is a creature)?|contracts? a (disease)",
    (reading, [name = "diseased"]) =>
      !reading.isStanding && reading.condition(capitalised(name), { ends: "never" }),
  ),
  clause("for {count} (round|minute|hour|day)s?|for (?:24) (hour)s", (reading, [count, unit = "hour"]) => {
    const rounds = countOf(count) * (ROUNDS_IN[unit] ?? 0);
    return lasts(reading, rounds ? { rounds } : { ends: "rest" });
  }),
  clause(
    "(?:these effects last|(?:this|the) effect lasts)(?= for| until)",
    ({ unended }) => unended.length > 0,
  ),
  clause("until the (start|end) of (its|T's|@'s) next turn", (reading, [edge, whose]) => {
    const ends = edge === "start" ? "next-turn-start" : "next-turn-end";
    return lasts(reading, { ends, ...(whose === "@'s" && { usersTurn: true }) });
  }),
  clause("until the end of (?:its|the|the current|this) turn", (reading) =>
    lasts(reading, { ends: "turn-end" }),
  ),
  clause("for the same duration", (reading) => {
    const [first] = reading.conditions.keys();
    return first !== undefined && during(reading, first.name.toLowerCase());
  }),
  clause(
    "until (?:the disease is cured|freed by the greater restoration spell or other magic|magic such as the lesser restoration spell removes the blindness)|the (?:poison|curse|petrification) lasts until (?:it is |T is )?(?:removed|lifted|freed) by (?:the|a) [a-z ]+ spell or (?:similar|other) magic",
    (reading) =>
      !reading.last && reading.main?.name === "Diseased"
        ? during(reading, "diseased")
        : reading.lasts({ ends: "never" }),
  ),
  clause(
    `while (?:it is |T is )?(${CONDITION}|swallowed|cursed|engulfed)(?: in this way| by @)?`,
    (reading, [name = ""]) => during(reading, name),
  ),
  clause("until (?:this|the) (poison|curse|grapple) ends", (reading, [name = ""]) =>
    during(reading, SUFFERS[name] ?? ""),
  ),
  clause(
    `(?:this effect ends for (?:a creature|T) if (?:T|it)|T wakes up if it|or until it|which ends early if (?:T|it)) takes damage or (?:if )?${SHAKES}`,
    (reading) => wakes(reading, true),
  ),
  clause("another creature can use an action to shake T awake", (reading) => wakes(reading, false)),
  clause(
    "(?:or )?until (?:it|T) takes damage",
    (reading) =>
      reading.main !== undefined && reading.meanwhile({ event: "after-damage", steps: END }, reading.main),
  ),
  clause(
    "as an action, {who} can make a dc {n} {ability} check, (?:bursting|escaping from) the webbing on a success",
    (reading, [difficulty, ability = ""]) =>
      reading.lasts({ escape: [ability], difficulty: Number(difficulty) }),
  ),
  clause(
    "(?:until the web is destroyed|the webbing can also be attacked and destroyed|the webbing has) \\(?ac {n}[;,] (?:hp {n}|{n} hp).*$",
    (reading, [ac, a, b]) => {
      reading.lasts({});
      reading.add({ kind: "by-hand", text: `The web can be cut or burnt away: AC ${ac}, ${a ?? b} HP.` });
    },
  ),
  clause("the effect ends if the webbing is destroyed"),

  predicate(
    `(?:takes {damage}|loses? {dice} hp) ${EACH_TURN}(?: due to [a-z ]+$)?`,
    (reading, [damage, lost, edge, whose]) =>
      eachTurn(reading, edge, whose, damageSteps(damage ?? `${lost} damage`)),
  ),
  clause(
    `${EACH_TURN}, (?:T|each target grappled by it) (?:takes {damage}|loses {dice} hp(?: due to [a-z ]+$)?)`,
    (reading, [edge, whose, damage, lost]) =>
      reading.main !== undefined && eachTurn(reading, edge, whose, damageSteps(damage ?? `${lost} damage`)),
  ),
  predicate(
    "ignites|catches fire",
    (reading) => !reading.isStanding && reading.condition("Burning", { rousable: true }),
  ),
  clause("until (?:a creature|someone|T) takes an action to douse the fire", (reading) => {
    if (reading.main?.name !== "Burning") return false;
    reading.main.grants = [{ name: "Douse the fire", activity: { aim: "self", steps: END } }];
    return during(reading, "burning");
  }),
  predicate("starts burning", (reading) => {
    const burns: Trigger = {
      event: "turn-start",
      steps: [{ kind: "damage", on: "self", amount: "1d4", type: "fire" }],
    };
    const steps: Step[] = [...END, { kind: "condition", name: "prone" }];
    const grants = [{ name: "Douse the fire", activity: { aim: "self" as const, steps } }];
    return !reading.isStanding && reading.condition("Burning", { triggers: [burns], grants });
  }),
  clause(
    "@(?: and its light)? (?:turns|becomes?) invisible until (it attacks[a-z, ]*?),? or until its concentration (?:ends|is broken)(?:, up to 1 hour)? \\(as if concentrating on a spell\\)",
    turnsInvisible,
  ),
  clause(
    "@ is invisible$",
    (reading) =>
      reading.isStanding &&
      reading.on({ event: "fight-start", when: [not(is("self", "invisible"))] }, [
        { kind: "condition", name: "invisible", ends: "never" },
      ]),
  ),
  clause("until @ dies(?: or (?:until it )?is on a different plane of existence from T)?", endsWithItsMaker),
  clause(
    "otherwise, the effect lasts 24 hours or until @ (?:dies|is destroyed), is on a different plane of existence (?:from|than) T, or [a-z ]*bonus action[a-z ]*",
    endsWithItsMaker,
  ),
  clause(
    "T (?:is under @'s control|obeys @'s verbal or telepathic commands)",
    (reading) => during(reading, "charmed") && Object.assign(reading.carrier(), { controls: true }),
  ),
  predicate("is transported to a harmless demiplane", (reading) =>
    reading.has({ kind: "has", knack: "out-of-reach" }),
  ),
  clause("at which point it reappears in an unoccupied space of @'s choice within \\d+ ft of @", (reading) =>
    reading.add({
      kind: "by-hand",
      text: "When it comes back, put it in a free space of the user’s choice.",
    }),
  ),
  predicate(
    "has disadvantage on the next attack roll it makes before the end of its next turn",
    (reading) => {
      const triggers: Trigger[] = [{ event: "has-rolled", when: [involves("attack")], steps: END }];
      return reading.condition("Rattled", {
        ends: "next-turn-end",
        passives: [{ kind: "disadvantage", to: ["attack"] }],
        triggers,
      });
    },
  ),
  clause("the next attack roll made against T before the start of @'s next turn has advantage", (reading) => {
    const triggers = (["would-be-hit", "was-missed"] as const).map((event) => ({ event, steps: END }));
    reading.subject = "target";
    return reading.condition("Exposed", {
      ends: "next-turn-start",
      usersTurn: true,
      passives: [{ kind: "advantage", to: ["attacked"] }],
      triggers,
    });
  }),
  predicate(
    "(?:enters|(?:can )?shifts?|teleports) (?:the ethereal plane from the material plane|from the material plane to the ethereal plane),? or vice versa",
    (reading) => {
      const { cost = reading.context.section === "bonus actions" ? "bonus" : undefined } = reading.activity;
      const grants = [{ name: "Leave the Ethereal", activity: { cost, aim: "self" as const, steps: END } }];
      const passives: Passive[] = [
        { kind: "has", knack: "out-of-reach" },
        { kind: "has", knack: "through-walls" },
        { kind: "prevents", what: ["attack", "spell"] },
      ];
      return !reading.isStanding && reading.condition("Ethereal", { ends: "rest", passives, grants });
    },
  ),
  clause(
    "if T drops to 0 hp, it instead becomes an? ([a-z ]+) under the gm's control and has {n} hp",
    ({ main }, [name, hp]) => {
      const steps: Step[] = [
        { kind: "by-hand", text: `It becomes a ${name} with ${hp} HP, on the foes’ side.` },
      ];
      return main?.name === "Cursed" && Object.assign(main, { triggers: [{ event: "would-drop", steps }] });
    },
  ),
];
