// Traits that wait for a turn, a wound or a death.
import { dequal } from "dequal";
import type { Step, Trigger } from "../../records/features/feature";
import type { Requirement } from "../../records/features/requirements";
import { aimAt } from "./aims";
import { type Clause, clause, damageSteps, itemsIn } from "./clause";
import type { Reading } from "./reading";
import { ABLE, HELD, involves, is, NOT_ITSELF, not, sees } from "./requirements";
import { beginSave } from "./saves";
import { readSituation } from "./situations";
import { reachOf, readWhom } from "./whom";

type Head = Omit<Trigger, "steps">;

const mayOpen = ({ context, activity }: Reading) =>
  !["hit", "actions", "legendary actions"].includes(context.section) && activity.steps.length === 0;

/** Words that open a trigger, after which "it" is `subject`. */
export function opens(
  source: string,
  subject: Reading["subject"],
  headOf: (found: string[]) => Head,
): Clause {
  return clause(source, (reading, found) => {
    if (!mayOpen(reading)) return false;
    reading.on(headOf(found));
    reading.subject = subject;
    reading.last = undefined;
    return true;
  });
}

export function whole(source: string, triggerOf: (found: string[]) => Trigger): Clause {
  return clause(source, (reading, found) => {
    const { steps, ...head } = triggerOf(found);
    return reading.context.section !== "hit" && reading.on(head, steps);
  });
}

const HOLDER: Requirement = { kind: "condition", of: "self", any: ["grappled"], theirs: true };
const VICTIM = "(?:a creature|another creature|an enemy|a target)";
const IS_DEAD: Requirement = { kind: "health", of: "target", is: "dead" };
const OWN: Requirement = { kind: "own-turn" };
const edgeOf = (edge?: string) => (edge === "end" ? "turn-end" : "turn-start");
const OWN_TURN = "the (start|beginning|end) of (?:each of )?(?:its|@'s) turns?";

function aura(reading: Reading, [before = "", edge, after = ""]: string[]): boolean {
  const whom = readWhom(`${before} ${after}`);
  const inAura = /\baura\b/.test(after) ? reading.aura?.feet : undefined;
  const feet = whom && (reachOf(whom) ?? inAura);
  if (!whom || !feet || whom.aim || !reading.isStanding) return false;
  if (whom.affects === "friends" && whom.sparesItself) whom.only.push(NOT_ITSELF);
  const watch = { whom: whom.affects ?? ("anyone" as const), feet };
  reading.on({ event: edgeOf(edge), watch, when: [...(reading.aura?.when ?? []), ...whom.only] });
  reading.subject = "target";
  return true;
}

/** As far as anyone sees across a map. */
const ANYWHERE = 300;

function onDeathOf(reading: Reading, [before, after]: string[]): boolean {
  const whom = readWhom(`${before}${after}`);
  const isSeen = whom?.only.some((each) => dequal(each, sees("self")));
  const feet = whom?.within ?? (isSeen ? ANYWHERE : undefined);
  if (!whom || !feet || whom.aim || !mayOpen(reading)) return false;
  reading.on({ event: "dies", watch: { whom: whom.affects ?? "anyone", feet }, when: whom.only });
  reading.subject = "self";
  reading.last = undefined;
  return true;
}

/** A mark that it bears keeps later wounds from setting this off again. */
function onceBloodied(reading: Reading): boolean {
  if (!reading.isStanding) return false;
  const name = `Bloodied for ${reading.feature.name}`;
  const when: Requirement[] = [{ kind: "health", of: "self", is: "half" }, not(is("self", name))];
  reading.on({ event: "after-damage", when });
  reading.also({
    event: "after-damage",
    when,
    steps: [{ kind: "condition", on: "self", name, quiet: true }],
  });
  reading.subject = "self";
  reading.last = undefined;
  return true;
}

export const TRIGGERS: Clause[] = [
  opens(
    "(?:when|if) @ (?:dies|is (?:destroyed|killed|slain))(?=,)|(?:when|if) @ (?:drops|is reduced) to 0 hp(?=, {self} (?:explodes|bursts|shatters|erupts|detonates|releases))|@ (?:explodes|bursts|shatters)(?: in(?:to)? [a-z ]+)? when it (?:dies|(?:drops|is reduced) to 0 hp)",
    "self",
    () => ({ event: "dies" }),
  ),
  clause(
    "(?:when|whenever|if) ((?:an?|another) [^,]+?) (?:dies|is (?:killed|slain))([^,]*)(?=, @ )",
    onDeathOf,
  ),
  clause(
    "(?:when|whenever|if) @ (start|end)s its turn (?:while )?{phrase}(?=,)",
    (reading, [edge, words = ""]) => {
      const when = readSituation(words.replace(/^with /, "has "), "self");
      if (!when || !reading.isStanding) return false;
      reading.on({ event: edgeOf(edge), when });
      reading.last = undefined;
      return true;
    },
  ),
  opens(`at ${OWN_TURN}(?=,)`, "self", ([edge]) => ({ event: edgeOf(edge) })),
  opens(
    "(?:if|when|whenever) @ takes {types} damage(?:, it partially freezes)?(?=[,;])",
    "self",
    ([types]) => ({ event: "after-damage", when: [involves(...itemsIn(types))] }),
  ),
  opens("(?:when|whenever|if) @ is subjected to {types} damage(?=,)", "self", ([types]) => ({
    event: "before-damage",
    when: [involves(...itemsIn(types))],
  })),
  clause(
    "(?:in|during) (?:the first round of (?:each )?combat|its first turn)(?=, @ has advantage on attack rolls against any creature)",
  ),
  clause(
    "((?:any|each|a) [^,.]+?) that (start|end)s its turn ([^,.]+?)(?= must| takes?| makes| has | (?:re)?gains )",
    aura,
  ),
  clause(
    "{self} (?:emanates|emits|radiates|exudes|projects|is surrounded by) an? (?:{n} ft (?:radius )?)?(?:[a-z]+ )?aura(?: of [a-z]+(?: [a-z]+)??)?(?: (?:in|with|to|out to|within|that extends(?: out)?(?: to)?) (?:an? )?(?:radius of )?{n} ft(?: radius| emanation)?(?: (?:around|of|from) (?:itself|it|@))?)?( while it isn't incapacitated)?$",
    (reading, [before, after, ifAble]) => {
      if (!reading.isStanding || !(before ?? after)) return false;
      reading.aura = { feet: Number(before ?? after), when: ifAble ? [ABLE] : [] };
      return true;
    },
  ),
  opens(
    `(?:when|whenever|if) @ (?:reduces ${VICTIM} to 0 hp|(kills) ${VICTIM})(?: with a (melee) (?:weapon )?attack)?( on its turn)?(?=, {self} (?:gains|regains|can))`,
    "self",
    ([kills, melee, ownTurn]) => ({
      event: "fells",
      when: [...(kills ? [IS_DEAD] : []), ...(melee ? [involves(melee)] : []), ...(ownTurn ? [OWN] : [])],
    }),
  ),
  clause(
    `(?:when|the first time) @ (?:first )?(?:becomes bloodied|(?:is (?:first )?reduced|drops) to half(?: of)? its hp(?: maximum)? or (?:fewer|less))(?: for the first time)?(?=,)`,
    onceBloodied,
  ),
  clause("when(?:ever)? (an? [^,.]+?) (start|end)s its turn ([^,.]+?)(?=, (?:it|T) (?:must|takes))", aura),
  clause(
    "{ability} save: dc {n}, ((?:any|each) [^,.]+?) that (start|end)s its turn ([^.]+)$",
    (reading, [ability, difficulty, ...where]) =>
      aura(reading, where) && beginSave(reading, ability, difficulty),
  ),
  clause(
    "a creature grappled by or grappling @ takes {damage} at the start of @'s turn",
    (reading, [damage]) => {
      if (reading.context.section !== "traits") return false;
      const steps: Step[] = [
        { kind: "if", when: [{ kind: "any", of: [HOLDER, HELD] }], steps: damageSteps(damage) },
      ];
      return reading.also({
        event: "turn-start",
        steps: [{ kind: "around", on: "self", whom: "foes", feet: 5, steps }],
      });
    },
  ),
  clause(
    "@ deals {damage} to any creature (it is grappling or any creature )?grappling it",
    (reading, [damage, held]) =>
      reading.trigger !== undefined &&
      aimAt(reading, "each enemy within 5 ft") &&
      reading.add({
        kind: "if",
        when: [held ? { kind: "any", of: [HOLDER, HELD] } : HOLDER],
        steps: damageSteps(damage),
      }),
  ),

  whole(
    "at the start of (?:each of )?its turns?,? (?:{self} )?can gain advantage on (?:all )?melee (?:weapon )?attack rolls (?:it makes )?(?:during |for |on )?that turn,? but (?:attack rolls|attacks) against it have advantage until (?:the start of )?its next turn",
    () => ({
      event: "turn-start",
      offer: "ask",
      when: [ABLE],
      steps: [
        {
          kind: "condition",
          name: "Reckless",
          ends: "next-turn-start",
          passives: [
            { kind: "advantage", to: ["attack"], when: [involves("melee"), { kind: "own-turn" }] },
            { kind: "advantage", to: ["attacked"] },
          ],
        },
      ],
    }),
  ),
  whole("@ can take one reaction on every turn (?:in|of) combat", () => ({
    event: "turn-start",
    watch: { whom: "anyone", feet: ANYWHERE },
    steps: [{ kind: "end", on: "self", conditions: ["reacted"] }],
  })),
  whole(
    "{self} (?:sheds|emits|gives off) (?:bright light (?:in|for|out to) (?:an? )?{n} ft(?: radius)?,? and dim light (?:for|in) (?:an additional|another|a further) {n} ft|dim light (?:in an?|for|out to) {n} ft(?: radius)?)",
    ([bright = "0", beyond, more = beyond]) => ({
      event: "fight-start",
      steps: [{ kind: "light", bright: Number(bright), dim: Number(bright) + Number(more) }],
    }),
  ),
];
