// What the creature itself does: an attack, a move, a teleport, another of its features.
import type { Activity, Step } from "../../../../records/features/feature";
import { type Clause, clause, predicate, type Reading } from "./reading";
import { is } from "./situations";
import { countOf, named } from "./wording";

/** The most that a creature could move before it strikes. The step itself knows how far it may. */
const FARTHEST_CHARGE = 60;

function attack(reading: Reading, [count, before, after]: string[]): boolean {
  const weapon = named(reading.context.weapons, before ?? after ?? "");
  if (!weapon || reading.isStanding || (reading.trigger && reading.trigger.event !== "hits")) return false;
  const moved = reading.into.find((step) => step.kind === "move");
  if (moved) moved.toward = true;
  if (!reading.trigger)
    Object.assign(reading.activity, { aim: "foe", range: weapon.feet + (moved ? FARTHEST_CHARGE : 0) });
  for (let time = 0; time < countOf(count); time++)
    reading.add({ kind: "weapon-attack", weapon: weapon.name });
  return true;
}

/** Until its turn ends, it has a bonus action that does this. */
function grantBonus(reading: Reading, activity: Omit<Activity, "cost" | "aim">): void {
  const { name } = reading.feature;
  const grants = [{ name, activity: { cost: "bonus" as const, aim: "foe" as const, ...activity } }];
  reading.add({ kind: "condition", on: "self", name, ends: "turn-end", grants });
}

function move(reading: Reading, [verb = "", half = "", gait = "", feet]: string[]): boolean {
  if (reading.isStanding) return false;
  const figure = /fl/.test(verb + gait) ? "fly" : gait.trim().replace("ming", "") || "speed";
  reading.subject = "self";
  reading.add({ kind: "move", amount: feet ?? half + figure });
  return true;
}

function use(reading: Reading, [words = ""]: string[]): boolean {
  const used = named(reading.context.features, words);
  if (!used?.activity || !reading.isEmpty || reading.trigger || used.uses) return false;
  const { cost, steps, ...aim } = structuredClone(used.activity);
  Object.assign(reading.activity, aim);
  reading.activity.steps.push(...steps);
  reading.feature.magical = used.magical;
  return true;
}

const BLOW = "(?:{words} attack|attack with its ([a-z]+(?: (?!against)[a-z]+)?))";

export const DEEDS: Clause[] = [
  predicate(`(?:makes|can make) {count} ${BLOW}(?: against it)?(?=$|,)`, attack),
  clause("@ (?:makes {count}|uses its) ([a-z ]+)$", (reading, [count = "one", words = ""]) =>
    attack(reading, [count, words]),
  ),
  clause("@ uses ([a-z ]+)$", use),
  predicate(`can make (?:one|another) ${BLOW} against it as a bonus action`, (reading, [before, after]) => {
    const weapon = named(reading.context.weapons, before ?? after ?? "");
    const steps: Step[] = [{ kind: "weapon-attack", weapon: weapon?.name }];
    return (
      weapon !== undefined &&
      grantBonus(reading, { range: weapon.feet, only: [is("target", "prone")], steps })
    );
  }),
  clause(
    "when @ reduces a creature to 0 hp with a melee attack on its turn, {self} can take a bonus action to move up to half its speed and make an? {words} attack",
    (reading, [words = ""]) => {
      const weapon = named(reading.context.weapons, words);
      if (!weapon) return false;
      reading.on({ event: "fells", when: [{ kind: "involves", any: ["melee"] }, { kind: "own-turn" }] });
      const steps: Step[] = [
        { kind: "move", amount: "half speed", toward: true },
        { kind: "weapon-attack", weapon: weapon.name },
      ];
      return grantBonus(reading, { range: FARTHEST_CHARGE, steps });
    },
  ),
  predicate(
    "(?:can (?:then )?)?(moves?|fly|flies|swims) up to (?:(half )?its (fly |flying |swim |swimming )?speed(?: or burrow speed)?|{n} ft)(?: (?:straight )?toward (?:a hostile creature|an enemy)(?: that)? it can (?:see|sense))?",
    move,
  ),
  clause("without provoking opportunity attacks", (reading) => {
    if (reading.into.at(-1)?.kind !== "move") return false;
    // A move outside its own turn draws none in any case.
    if (reading.context.section === "legendary actions" || reading.trigger) return true;
    const passives = [{ kind: "has", knack: "no-reaction-attacks" } as const];
    return reading.add({ kind: "condition", on: "self", name: "Disengaging", ends: "turn-end", passives });
  }),
  predicate("jumps up to {n} ft by spending {n} ft of movement", (reading, [far, spent]) =>
    move(reading, ["", "", "", String(Number(far) - Number(spent))]),
  ),
  predicate(
    "teleports(?:, along with any equipment it is wearing or carrying,)? up to {n} ft to an unoccupied space (?:that )?it can see",
    (reading, [range]) => {
      if (reading.trigger || reading.isStanding || !reading.isEmpty) return false;
      Object.assign(reading.activity, { aim: "cube", size: 5, range: Number(range) });
      return reading.add({ kind: "teleport" });
    },
  ),
  clause("@ can't take this action again until the start of its next turn", ({ feature }) =>
    Object.assign(feature, { uses: { count: 1, refill: "turn" } }),
  ),
];
