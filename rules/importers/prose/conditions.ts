// Conditions, and how they end.
import { capitalised } from "../../basics/words";
import type { Step, Trigger } from "../../records/features/feature";
import { ROUNDS } from "../../records/features/terms";
import { type Clause, CONDITION, clause, itemsIn, predicate } from "./clause";
import { isAfterthought } from "./colour";
import { END } from "./endings";
import type { End, Reading } from "./reading";
import { involves } from "./requirements";
import { roundsIn } from "./wording";

function afflict(reading: Reading, names: string[]): boolean {
  if (reading.isStanding || !reading.isAboutBearer || names.includes("grappled")) return false;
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
  for (const each of told) reading.follow(each, parent);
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

function endOfTurn([edge, whose, next]: string[]): End {
  const ends = edge === "end" ? "next-turn-end" : "next-turn-start";
  return next ? { ends, ...(whose === "@'s" && { usersTurn: true }) } : { ends: "turn-end" };
}

const TURN = "the (start|beginning|end) of (its|T's|@'s|this|the current|the)( next)? turn";
const SOON = `(?: (?:before|until) ${TURN})?`;

/** These come before "hits", which may bring the condition anew. */
const SPENT_BY = { attack: ["would-hit", "misses"], attacked: ["would-be-hit", "was-missed"] } as const;

function forOneRoll(reading: Reading, edge = "", roll: "attack" | "attacked" | "save", end: string[]) {
  if (reading.isStanding || reading.during || (end[0] && end[0] !== "end" && !end[2])) return false;
  const kind = edge === "advantage" ? "advantage" : "disadvantage";
  const triggers: Trigger[] =
    roll === "save"
      ? [{ event: "has-rolled", when: [involves("save")], steps: END }]
      : SPENT_BY[roll].map((event) => ({ event, steps: END }));
  const name = roll === "attacked" ? "Exposed" : { advantage: "Poised", disadvantage: "Rattled" }[kind];
  return reading.condition(name, {
    ...(end[0] && endOfTurn(end)),
    passives: [{ kind, to: [roll] }],
    triggers,
  });
}

export const CONDITIONS: Clause[] = [
  predicate(
    "(?:(?:is|are|be|being|becom(?:es?|ing)|fall(?:s|ing)?|(?:turns|can (?:turn|become))(?= invisible)|begins? to turn to [a-z]+ and (?:is|be)) (?:also |instantly )?)?{conditions}(?: of (?:@|it)| (?:by|(?<=restrained )in) ([a-z@' -]+?)(?=$|[,(]| \\(| (?:and|until|for|while|if)\\b))?",
    (reading, [names = "", cause = ""]) =>
      !names.includes(" or ") &&
      isAfterthought(cause.replace(/@|\bits?\b/g, "")) &&
      afflict(reading, itemsIn(names)),
  ),
  predicate(
    "(?:is|be|becomes?) (?:(cursed)|diseased)(?: with ([a-z @]+?)(?=$|,)| if it is a creature)?|contracts? a disease",
    (reading, [name = "diseased", affliction = ""]) =>
      !reading.isStanding &&
      isAfterthought(affliction.replace("@", "")) &&
      reading.condition(capitalised(name), { ends: "never" }),
  ),
  clause(
    "for (?:(?:up to|the next) )?{count} (round|turn|minute|hour|day)s?|for (?:24|\\d+d\\d+) (?:hour|day)s",
    (reading, [count, unit = "hour"]) => {
      const rounds = roundsIn(count, unit);
      return lasts(reading, rounds ? { rounds } : { ends: "rest" });
    },
  ),
  clause(
    "(?:these effects last|(?:this|the) (?:effect|condition|rage|frenzy|poison|curse|disease|paralysis|petrification|blindness|deafness) lasts|this lasts)(?= for| until)",
    (reading) => {
      reading.last = reading.main;
      return reading.main !== undefined && reading.main.ends !== "next-turn-end" && !reading.main.rounds;
    },
  ),
  clause("or(?= until| for)", ({ last, main }) => last !== undefined && main !== undefined && !main.ends),
  clause(
    "until its next turn",
    (reading) => reading.subject === "self" && lasts(reading, { ends: "next-turn-start" }),
  ),
  clause(`until ${TURN}`, (reading, found) => {
    const [edge, whose = "", next] = found;
    // "Its turn" is the present one only for whoever is acting.
    const isClear = next
      ? !whose.startsWith("th")
      : edge === "end" && whose !== "T's" && (whose !== "its" || reading.subject === "self");
    return isClear && lasts(reading, endOfTurn(found));
  }),
  clause(
    "for ((\\d)d(\\d{1,2})(?:\\+(\\d))?) (round|turn|minute)s?",
    (reading, [dice = "", count, sides, more = 0, unit]) => {
      const average = Math.round((Number(count) * (Number(sides) + 1)) / 2) + Number(more);
      if (unit !== "minute") return lasts(reading, { rounds: average, rolledRounds: dice });
      // Even one minute outlasts most fights, so minutes are not worth a roll.
      return lasts(reading, { rounds: Math.min(ROUNDS.max, 10 * average) });
    },
  ),
  clause("until (?:it|T) (?:finishes|completes|takes) a (short or long|short|long) rest", (reading, [rest]) =>
    lasts(reading, { ends: rest === "long" ? "rest" : "short-rest" }),
  ),
  clause("for the same duration", (reading) => {
    const [first] = reading.conditions.keys();
    return first !== undefined && during(reading, first.name.toLowerCase());
  }),
  clause("until the disease is cured(?=, )", (reading) => !reading.last && during(reading, "diseased")),
  clause(
    `while (?:it is |T is )?(${CONDITION}|swallowed|cursed|diseased|engulfed|wounded)(?: (?:in )?this (?:way|manner)| by @)?`,
    (reading, [name = ""]) => during(reading, name),
  ),
  clause(
    "{self} (?:can )?(?:enters?|goes into|flies into) an? (?:[a-z]+ )?(?:rage|frenzy|trance|stance)(?= for| until|$)",
    (reading) => {
      if (!reading.isOpening) return false;
      reading.subject = "self";
      reading.condition(reading.feature.name);
      return reading.lasts({});
    },
  ),
  clause(
    "(?:while (?:raging|enraged|frenzied|in this (?:state|stance))|for the duration|during (?:this|that) time)(?=,)",
    (reading) => reading.main !== undefined && during(reading, reading.main.name.toLowerCase()),
  ),
  clause("until (?:this|the) (poison|curse|grapple) ends", (reading, [name = ""]) =>
    during(reading, SUFFERS[name] ?? ""),
  ),
  clause(
    "(?:until the web is destroyed|the webbing can also be attacked and destroyed|the webbing has) \\(?ac {n}[;,] (?:hp {n}|{n} hp).*$",
    (reading, [ac, a, b]) => {
      reading.lasts({});
      reading.add({ kind: "by-hand", text: `The web can be cut or burnt away: AC ${ac}, ${a ?? b} HP.` });
    },
  ),
  clause("the effect ends if the webbing is destroyed"),

  clause(
    "{who} must take the dash action and move away from @ by the safest (?:available )?route(?: on each of its turns)?(?:, unless there is nowhere to move)?",
    (reading) =>
      reading.during !== undefined &&
      reading.meanwhile({
        event: "turn-start",
        steps: [{ kind: "walk", way: "away", dash: true }],
      }),
  ),
  clause(
    "T (?:is under @'s control|obeys @'s (?:verbal(?: or telepathic)?|spoken) commands|acts as an ally to @ and is under its control)",
    (reading) => during(reading, "charmed") && Object.assign(reading.carrier(), { controls: true }),
  ),
  predicate(
    `(?:(?:ha(?:s|ve)|gains?|gives itself|suffers?) )?(advantage|disadvantage) on (?:its|the) next (attack|save)(?: roll)?(?: it makes)?(?: made)?${SOON}`,
    (reading, [edge, roll, ...end]) => forOneRoll(reading, edge, roll === "save" ? "save" : "attack", end),
  ),
  clause(
    `the next attack(?: roll)?(?: made)? against (?:T|it)${SOON} has advantage${SOON}`,
    (reading, found) => {
      reading.subject = "target";
      return forOneRoll(reading, "advantage", "attacked", found.filter(Boolean));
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
