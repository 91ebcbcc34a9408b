// Traits and reactions that wait for something to happen.
import type { Step, Trigger } from "../../../../records/features/feature";
import type { Passive } from "../../../../records/features/passives";
import type { Requirement } from "../../../../records/features/requirements";
import { aimAt } from "./aims";
import { type Clause, clause, damageSteps, itemsIn, type Reading } from "./reading";
import { beginSave } from "./saves";
import { ABLE, HELD, inPlace, involves, is, not, readWhom, sees } from "./situations";
import { named } from "./wording";

type Head = Omit<Trigger, "steps">;

/** Words that open a trigger, after which "it" is `subject`. */
function opens(source: string, subject: Reading["subject"], headOf: (found: string[]) => Head): Clause {
  return clause(source, (reading, found) => {
    if (reading.context.section === "hit" || reading.context.section === "actions") return false;
    reading.on(headOf(found));
    reading.subject = subject;
    reading.last = undefined;
    return true;
  });
}

function whole(source: string, triggerOf: (found: string[]) => Trigger): Clause {
  return clause(source, (reading, found) => {
    const { steps, ...head } = triggerOf(found);
    return reading.context.section !== "hit" && reading.on(head, steps);
  });
}

const within = (feet = "5"): Requirement => ({ kind: "within", feet: Number(feet) });
const edgeOf = (edge?: string) => (edge === "start" ? "turn-start" : "turn-end");
const OWN_TURN = "the (start|end) of (?:each of )?(?:its|@'s) turns?";
const HALTED = "Regeneration halted";

function aura(reading: Reading, [before = "", edge, after = ""]: string[]): boolean {
  const whom = readWhom(`${before} ${after}`);
  if (!whom?.within || !reading.isStanding) return false;
  const watch = { whom: whom.affects ?? ("anyone" as const), feet: whom.within };
  reading.on({ event: edgeOf(edge), watch, when: whom.only });
  reading.subject = "target";
  return true;
}

function charge(reading: Reading, [feet, words = ""]: string[]): boolean {
  const weapon =
    words === "melee" || words === "melee weapon" ? "melee" : named(reading.context.weapons, words)?.name;
  if (!weapon) return false;
  reading.on({
    event: "hits",
    when: [involves(weapon.toLowerCase()), { kind: "charged", feet: Number(feet) }],
  });
  reading.subject = "target";
  reading.last = undefined;
  return true;
}

/** Damage of these types stops the healing at the start of its next turn. */
function haltsRegeneration(reading: Reading, [types]: string[]): boolean {
  const { trigger } = reading;
  if (trigger?.event !== "turn-start") return false;
  trigger.when = [...(trigger.when ?? []), not(is("self", HALTED))];
  const steps: Step[] = [{ kind: "condition", on: "self", name: HALTED, ends: "next-turn-end" }];
  reading.also({ event: "after-damage", when: [involves(...itemsIn(types))], steps });
  return true;
}

/** Whoever is not surprised may look away, and so fights the gazer blind. */
function avertable({ trigger }: Reading): boolean {
  if (!trigger?.watch) return false;
  const gaze = trigger.steps.splice(0);
  const blind: Passive[] = [
    { kind: "disadvantage", to: ["attack"], when: [{ kind: "source" }] },
    { kind: "advantage", to: ["attacked"], when: [{ kind: "source" }] },
  ];
  const options = [
    { name: "Meets the gaze", steps: gaze },
    {
      name: "Looks away",
      steps: [
        {
          kind: "condition" as const,
          name: "Looking away",
          ends: "next-turn-start" as const,
          passives: blind,
        },
      ],
    },
  ];
  trigger.steps.push({
    kind: "if",
    when: [is("target", "surprised")],
    steps: gaze,
    otherwise: [{ kind: "choose", options }],
  });
  return true;
}

const SNEAKY: Requirement[] = [
  involves("weapon"),
  not(involves("disadvantage")),
  { kind: "any", of: [involves("advantage"), { kind: "friend-near", of: "target", feet: 5 }] },
];

export const TRIGGERS: Clause[] = [
  opens(
    "when @ dies(?:, it explodes(?: in [a-z ]+)?)?|@ explodes(?: in [a-z ]+)? when it dies",
    "self",
    () => ({ event: "dies" }),
  ),
  opens(`at ${OWN_TURN}(?=,)`, "self", ([edge]) => ({ event: edgeOf(edge) })),
  opens(
    "(?:if|when|whenever) @ takes {types} damage(?:, it partially freezes)?(?=[,;])",
    "self",
    ([types]) => ({ event: "after-damage", when: [involves(...itemsIn(types))] }),
  ),
  opens("trigger: @ takes (?:{types} )?damage$", "self", ([types]) => ({
    event: "after-damage",
    when: types ? [involves(...itemsIn(types))] : [],
  })),
  opens("whenever @ is subjected to {types} damage(?=,)", "self", ([types]) => ({
    event: "before-damage",
    when: [involves(...itemsIn(types))],
  })),
  opens(
    "(?:a|any) creature that (?:touches @ or (?:that )?)?hits (?:it|@) with a melee attack(?: roll)?(?: while within {n} ft(?: of it)?)?",
    "target",
    ([feet]) => ({ event: "was-hit", when: [involves("melee"), ...(feet ? [within(feet)] : [])] }),
  ),
  opens(
    "trigger: @ is hit by (a melee|a ranged|an) attack roll(?: while holding a weapon)?$",
    "self",
    ([kind = ""]) => ({
      event: "would-be-hit",
      when: kind === "an" ? [] : [involves(kind.slice(2))],
    }),
  ),
  opens(
    "if @ surprises a creature and hits it with an attack during the first round of combat(?=,)",
    "target",
    () => ({ event: "hits", when: [is("target", "surprised")] }),
  ),
  clause("response(?=:)", ({ trigger }) => trigger !== undefined),
  clause(
    "(?:in|during) (?:the first round of (?:each )?combat|its first turn)(?=, @ has advantage on attack rolls against any creature)",
  ),
  clause("((?:any|each|a) [^,.]+?) that (start|end)s its turn ([^,.]+?)(?= must| takes)", aura),
  clause(
    "{ability} save: dc {n}, ((?:any|each) [^,.]+?) that (start|end)s its turn ([^.]+)$",
    (reading, [ability, difficulty, ...where]) =>
      aura(reading, where) && beginSave(reading, ability, difficulty),
  ),
  clause(
    "if @ moves at least {n} ft straight toward a (?:target|creature) and then hits it with (?:an?|its) {words}(?: attack)? on the same turn(?=,)",
    charge,
  ),
  clause(
    "@ deals {damage} to any creature (it is grappling or any creature )?grappling it",
    (reading, [damage, held]) => {
      const holder: Requirement = { kind: "condition", of: "self", any: ["grappled"], theirs: true };
      return (
        reading.trigger !== undefined &&
        aimAt(reading, "each enemy within 5 ft") &&
        reading.add({
          kind: "if",
          when: [held ? { kind: "any", of: [holder, HELD] } : holder],
          steps: damageSteps(damage),
        })
      );
    },
  ),

  whole("@ regains {dice} hp at the start of (?:each of )?its turns?", ([amount = ""]) => ({
    event: "turn-start",
    when: [{ kind: "health", of: "self", is: "hurt" }],
    steps: [{ kind: "heal", amount }],
  })),
  clause(
    "if @ takes {types} damage(?: or damage from holy water)?, this trait doesn't function (?:at the start of|on) (?:@'s|its) next turn",
    haltsRegeneration,
  ),
  clause("@ dies only if it starts its turn with 0 hp and doesn't regenerate", (reading) => {
    reading.always({ kind: "has", knack: "lingers" });
    reading.also({
      event: "turn-start",
      when: [{ kind: "health", of: "self", is: "down" }],
      steps: [{ kind: "kill" }],
    });
  }),
  whole(
    "if damage reduces @ to 0 hp, it (?:must make|makes) a {ability} save (?:with a dc of |\\(dc ){n} ?(?:\\+|plus) ?the damage taken\\)?,? unless the damage is {types} or from a critical hit",
    ([save, base, types]) => ({
      event: "would-drop",
      when: [not(involves(...itemsIn(types), "critical"))],
      steps: [{ kind: "save", on: "self", save, difficulty: `${base}+damage`, fails: [{ kind: "survive" }] }],
    }),
  ),
  clause(
    "on a (?:success|successful save), @ drops to 1 hp instead",
    ({ trigger }) => trigger?.event === "would-drop",
  ),
  whole(
    "if @ takes {n} damage or less that would reduce it to 0 hp, it is reduced to 1 hp instead",
    ([amount = ""]) => ({
      event: "would-drop",
      offer: "always",
      when: [{ kind: "damage-at-most", amount }],
      steps: [{ kind: "survive" }],
    }),
  ),
  clause(
    "(?:when|if) @ is reduced to 0 hp but not killed outright, it (?:can drop|drops) to 1 hp instead",
    (reading) =>
      reading.feature.uses !== undefined &&
      reading.on({ event: "would-drop", offer: "always" }, [{ kind: "survive" }]),
  ),
  whole("if @ fails a save, it can choose to succeed instead", () => ({
    event: "would-fail-save",
    steps: [{ kind: "succeed" }],
  })),
  clause("(?:it|@) takes no damage(?= and)", (reading) => {
    const [types] = reading.trigger?.event === "before-damage" ? (reading.trigger.when ?? []) : [];
    return (
      types?.kind === "involves" && reading.always({ kind: "resistance", effect: "immune", types: types.any })
    );
  }),
  whole("@ adds {n} to its ac against one (melee )?attack that would hit it", ([amount = "", melee]) => ({
    event: "would-be-hit",
    when: melee ? [involves("melee")] : [],
    steps: [{ kind: "raise-defense", amount }],
  })),
  clause(
    "@ adds {n} to its ac against that attack(?:, possibly causing it to miss)?",
    (reading, [amount = ""]) =>
      reading.trigger?.event === "would-be-hit" && reading.add({ kind: "raise-defense", amount }),
  ),
  clause(
    "to do so, {self} must see the attacker and be wielding a (?:melee weapon|shield)",
    ({ trigger }) =>
      trigger !== undefined && Object.assign(trigger, { when: [...(trigger.when ?? []), sees("self")] }),
  ),
  whole(
    "(?:once per turn, )?@ deals an extra {damage} when it hits a target with a weapon attack and has advantage on the attack roll, or when T is within 5 ft of an ally of (?:@|its) that isn't incapacitated and @ doesn't have disadvantage on the attack roll",
    ([damage]) => ({ event: "hits", oncePerTurn: true, when: SNEAKY, steps: damageSteps(damage) }),
  ),
  whole(
    "once per turn, @ (?:can deal|deals) an extra {damage} to a creature it hits with a weapon attack",
    ([damage]) => ({
      event: "hits",
      oncePerTurn: true,
      when: [involves("weapon")],
      steps: damageSteps(damage),
    }),
  ),
  whole(
    "at the start of its turn, @ can gain advantage on all melee weapon attack rolls (?:it makes )?during that turn, but attack rolls against it have advantage until the start of its next turn",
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
    watch: { whom: "anyone", feet: 300 },
    steps: [{ kind: "end", on: "self", conditions: ["reacted"] }],
  })),
  whole(
    "@ sheds bright light in a {n} ft radius and dim light (?:for|in) an additional {n} ft",
    ([bright, more]) => ({
      event: "fight-start",
      steps: [{ kind: "light", bright: Number(bright), dim: Number(bright) + Number(more) }],
    }),
  ),
  clause(
    "@ takes {damage} (?:if|when) it (start|end)s its turn (in sunlight|in running water)",
    (reading, [damage, edge, place = ""]) =>
      reading.on({ event: edgeOf(edge), when: [inPlace(place)] }, damageSteps(damage)),
  ),
  clause(
    "(?:if|when) a creature (?:that can see @'s eyes )?starts its turn within {n} ft of @(?: and the two of them can see each other)?, @ can force (?:T|it) to make a dc {n} {ability} save if @ isn't incapacitated(?: and can see T)?",
    (reading, [feet, difficulty, ability]) => {
      reading.on({
        event: "turn-start",
        watch: { whom: "foes", feet: Number(feet) },
        when: [ABLE, sees("self"), sees("target")],
      });
      return beginSave(reading, ability, difficulty);
    },
  ),
  clause(
    "(?:unless surprised, a creature|a creature that isn't surprised) can avert its eyes to avoid the save at the start of its turn|unless T is surprised or [a-z@' ]+ is sudden, T can avert its eyes and avoid making the initial save",
    avertable,
  ),
  clause(
    "if (?:it|T) does so, it can't see @ until the start of its next turn, when it can avert its eyes again|if (?:it|T) looks at @ in the meantime, it must immediately make the save|until the start of its next turn, a creature that averts its eyes has disadvantage on attack rolls against @",
    ({ trigger }) => trigger?.steps[0]?.kind === "if",
  ),
  clause(
    "@ deals an extra {damage} when it hits (an? [a-z -]+?) with an? (melee |ranged |weapon )?attack$",
    (reading, [damage, whom = "", kind]) => {
      const only = readWhom(whom)?.only;
      return (
        only !== undefined &&
        reading.isStanding &&
        reading.on(
          { event: "hits", when: [...(kind ? [involves(kind.trim())] : []), ...only] },
          damageSteps(damage),
        )
      );
    },
  ),
  clause("@ halves the damage (?:\\(round down\\) )?it takes from that attack", (reading) => {
    if (reading.trigger?.event !== "would-be-hit") return false;
    Object.assign(reading.trigger, {
      event: "before-damage",
      when: [involves("attack"), ...(reading.trigger.when ?? [])],
    });
    return reading.add({ kind: "reduce-damage" });
  }),
  whole("@ halves the damage that it takes from an attack that hits it", () => ({
    event: "before-damage",
    when: [involves("attack")],
    steps: [{ kind: "reduce-damage" }],
  })),
  clause(
    "@ must be able to see the attacker",
    ({ trigger }) =>
      trigger !== undefined && Object.assign(trigger, { when: [...(trigger.when ?? []), sees("self")] }),
  ),
];
