// "If", "while", "unless" and "otherwise".
import type { Step } from "../../records/features/feature";
import type { Requirement } from "../../records/features/requirements";
import { type Clause, clause } from "./clause";
import type { Reading } from "./reading";
import { ABLE, involves, is, not } from "./requirements";
import { readSituation } from "./situations";
import { kindIn } from "./whom";

const DISRUPTED = "Trait disrupted";

/** A later sentence takes away, at times, all that a trait has given so far. */
function onlyWhile({ feature: { passives = [] }, isStanding }: Reading, ...when: Requirement[]): boolean {
  // An aura's requirements are asked of whoever stands in it. All that it asks of its bearer is to be able to act.
  const isOfAura = when.every((each) => each === ABLE);
  if (!isStanding || (!isOfAura && passives.some(({ aura }) => aura))) return false;
  for (const passive of passives)
    if (passive.aura) delete passive.aura.whileConscious;
    else passive.when = [...(passive.when ?? []), ...when];
  return passives.length > 0;
}

/** "A +2 bonus to AC against ranged attacks". */
function bonusAgainst({ last, feature, changesInSentence }: Reading, [words = ""]: string[]): boolean {
  const bonus = feature.passives?.find((each) => each === last);
  if (bonus?.kind !== "bonus" || bonus.aura || changesInSentence !== 1) return false;
  const range = bonus.to.join() === "defense" && /^(melee|ranged) attacks$/.exec(words)?.[1];
  const when = range ? [involves(range)] : kindIn(words);
  if (when) bonus.when = [...(bonus.when ?? []), ...when];
  return when !== undefined;
}

/** "An extra 1d6 damage against a prone target". */
function damageAgainst({ last, into, trigger }: Reading, [words = ""]: string[]): boolean {
  const [damage] = into;
  const when = kindIn(words);
  if (!when || trigger?.event !== "hits" || damage?.kind !== "damage" || damage !== last) return false;
  damage.when = [...(damage.when ?? []), ...when];
  return true;
}

export const GUARDS: Clause[] = [
  clause("(if|while|when|as long as) {phrase}(?=, )", (reading, [word, words = ""]) => {
    // Outside a standing rule, "when" names a moment and not a state.
    if (word === "when" && !reading.isStanding) return false;
    const isAboutUse = reading.isEmpty && !reading.isStanding && !reading.trigger && !reading.activity.aim;
    const when = readSituation(words, isAboutUse ? "self" : reading.subject);
    if (!when || reading.last || reading.among) return false;
    if (word === "while") reading.standAgain();
    if (words.startsWith("T ")) reading.subject = "target";
    if (isAboutUse && words.startsWith("T ")) return false;
    if (isAboutUse) reading.activity.when = when;
    else reading.guard = [...reading.guard, ...when];
    return true;
  }),
  clause("(if|while|as long as|provided(?: that)?|unless|when) {phrase}", (reading, [word, words = ""]) => {
    if (word === "when" && !reading.isStanding) return false;
    // Before anything has come of an action, what is asked of its user says when it can be used.
    const isOfUser = reading.isOpening && /^(?:@|it is underwater)/.test(words);
    const told = readSituation(words, isOfUser ? "self" : reading.subject);
    // An aura works only while its bearer is conscious, whether that is said or not.
    if (reading.among?.aura?.whileConscious && words === "@ is conscious") return true;
    if (!told || reading.among || (word === "unless" && told.length !== 1)) return false;
    const when = word === "unless" ? told.map(not) : told;
    const { last, trigger, activity } = reading;
    // It is unclear whether it is about the last of several changes, or about all of them.
    if (reading.changesInSentence > 1) return false;
    const isAboutUse = isOfUser && !trigger && activity.aim;
    if (!last && !isAboutUse && !(word?.startsWith("provided") && activity.aim)) return false;
    // A lasting change was told, and the step that carries it would be tested only once.
    if (word === "while" && last && !reading.isStanding && last !== trigger) return false;
    // What a trigger's only step asks, the trigger asks, so that it is not announced for nothing.
    const isWhole = trigger?.steps.length === 1 && trigger.steps[0] === last && trigger.event !== "hits";
    const guarded = (isWhole ? trigger : last) ?? activity;
    if (when.length > 0) guarded.when = [...(guarded.when ?? []), ...when];
    return true;
  }),
  clause(
    "(?:usable only|@ can use this (?:action|ability) only|@ can only use this (?:action|ability)) (?:if|when|while) {phrase}$",
    (reading, [words = ""]) => {
      const when = readSituation(words, "self");
      if (!when || reading.isStanding || reading.trigger || /\bT\b/.test(words)) return false;
      return Object.assign(reading.activity, { when: [...(reading.activity.when ?? []), ...when] });
    },
  ),
  clause("against {phrase}$", bonusAgainst),
  clause("(?:against|to) (?!each|every|all|any){phrase}$", damageAgainst),
  clause("otherwise(?=,)|(?:T|it) otherwise", (reading) => {
    const test = reading.base.at(-1);
    if (test?.kind !== "if" || test.otherwise || !reading.turnsToOtherBranch()) return false;
    test.otherwise = [];
    reading.subject = "target";
    return reading.enter(test.otherwise);
  }),
  clause(
    "if {self} (?:(is hit by an attack)|takes damage), this (?:trait|effect) is (?:disrupted|suppressed) until the (start|end) of its next turn",
    (reading, [isHit, edge]) => {
      const ends = edge === "end" ? "next-turn-end" : "next-turn-start";
      const steps: Step[] = [{ kind: "condition", on: "self", name: DISRUPTED, ends }];
      return (
        onlyWhile(reading, not(is("self", DISRUPTED))) &&
        reading.also({ event: isHit ? "was-hit" : "after-damage", steps })
      );
    },
  ),
  clause(
    "(?:{self} can't use this trait if|this trait (?:is (?:also )?(?:suppressed|disrupted)|doesn't (?:function|work)) (?:while|if)) {self} is incapacitated( or has a speed of 0)?",
    (reading, [orHeld]) =>
      onlyWhile(reading, ABLE, ...(orHeld ? [not(is("self", "grappled", "restrained"))] : [])),
  ),
  clause(
    "{who} (?:is subjected to the following effect|(?:makes|must make) the following save)",
    (reading) => {
      const steps: Step[] = [];
      if (reading.guard.length > 0) reading.into.push({ kind: "if", when: reading.guard, steps });
      reading.enter(reading.guard.length > 0 ? steps : reading.into, true);
      reading.guard = [];
    },
  ),
];
