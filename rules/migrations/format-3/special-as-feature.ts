// Format 2 has flat specials, with one test and a list of outcomes, and conditions with a few fixed `changes`.
import { type Json, listIn, objectIn } from "../json";
import { wholeSpecial } from "./whole-special";

/** What the stock conditions of format 2 carried in each copy, and the rules now supply. */
const STOCK_CHANGES: Record<string, Record<string, Json>> = {
  martial: {
    blinded: { toHit: -3, defense: -2 },
    burning: { damage: "1d3" },
    poisoned: { actions: -1 },
    frightened: { toHit: -2 },
    entangled: { defense: -1 },
    asleep: { defense: -4, losesTurns: true },
  },
  dynamic: {
    blinded: { toHit: -4, defense: -2 },
    burning: { damage: "1d6", damageType: "fire" },
    poisoned: { actions: -1 },
  },
};

const ROLLS = { toHit: ["attack"], actions: ["attack", "check"], defense: ["defense"] };
const AREAS = ["burst", "cone", "line", "aura"];
const BRANCHES = ["works", "critical", "fails", "fumble"];

/** Today's data leaves out whatever is empty or as usual. */
function sparse(fields: Json): Json {
  const isSaid = (value: unknown) =>
    value !== undefined && value !== false && value !== "" && !(Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isSaid(value)));
}

/** Dynamic Combat had no damage without a type. */
const damageTypeFrom = (type: unknown, game: string) => type || (game === "dynamic" ? "bludgeoning" : "");

/** The passives and triggers for whatever these changes add to the stock condition of this name. */
export function effectsFrom(changes: Json, name: unknown, game: string): Json {
  const stock = objectIn(STOCK_CHANGES[game]?.[String(name).toLowerCase()]);
  const beyond = (key: string) => (changes[key] ? Number(changes[key]) - Number(stock[key] ?? 0) : 0);
  const passives: Json[] = Object.entries(ROLLS).flatMap(([key, to]) =>
    beyond(key) === 0 ? [] : { kind: "bonus", to, amount: String(beyond(key)) },
  );
  if (changes.speed) passives.push({ kind: "figure", figure: "speed", add: String(changes.speed) });
  if (changes.losesTurns && !stock.losesTurns) passives.push({ kind: "prevents", what: ["turn"] });
  const { damage: amount, damageType } = { ...stock, ...sparse(changes) };
  const hurt = sparse({ kind: "damage", amount, type: damageTypeFrom(damageType, game) });
  const isOwn = amount !== stock.damage || (amount && damageType !== stock.damageType);
  const triggers = isOwn ? [{ event: "turn-end", steps: [hurt] }] : [];
  return sparse({ passives, triggers });
}

export function conditionStepFrom(terms: Json, game: string): Json {
  const { name, value, ends, rounds = 1, save, difficulty, alone } = terms;
  return sparse({
    kind: "condition",
    name,
    value,
    ends: (ends === "rest" || ends === "never") && ends,
    rounds: ends === "rounds" && rounds,
    ...(ends === "save" && { saveEnds: true, save, difficulty }),
    alone,
    ...effectsFrom(terms, name, game),
  });
}

function stepFrom(outcome: Json, isOnArea: boolean, game: string): Json {
  const { kind, dice: amount, type, half, name, feet, look, rounds, bright, dim } = outcome;
  const steps: Record<string, Json> = {
    damage: { kind, amount, type: damageTypeFrom(type, game), half: outcome.when === "works" && half },
    healing: { kind: "heal", amount, type },
    cure: { kind: "end", conditions: [name] },
    push: { kind, feet },
    prone: { kind: "condition", name: "Prone" },
    zone: { kind, look, rounds },
    light: isOnArea ? { kind: "zone", look: "light" } : { kind, bright, dim },
  };
  const step = kind === "condition" ? conditionStepFrom(outcome, game) : (steps[String(kind)] ?? { kind });
  return sparse({ ...step, on: outcome.on === "user" && "self" });
}

/** Damage now wakes a sleeper, so the sleep comes after the special's own. */
const isSleep = ({ kind, name }: Json) => kind === "condition" && String(name).toLowerCase() === "asleep";

/** Whether it matters which of two outcomes comes first. */
function bearOnEachOther(one: Json, other: Json, aim: unknown): boolean {
  const matterOf = ({ kind, name }: Json) => {
    if (kind === "damage" || kind === "healing") return "health";
    return kind === "condition" || kind === "cure" ? String(name).toLowerCase() : kind;
  };
  if (one.kind === other.kind) return one.kind === "push";
  return (
    (one.on === other.on || aim !== "foe") &&
    (matterOf(one) === matterOf(other) || (one.kind === "damage" && isSleep(other)))
  );
}

/** The test with its branches, and then what comes whatever the dice show. */
function stepsFrom(special: Json, outcomes: Json[], game: string): Json[] {
  const { test, stat, bonus, against, total, shortRange, mediumRange, aim, kind } = special;
  const stepsOf = (some: Json[]) => some.map((each) => stepFrom(each, AREAS.includes(String(aim)), game));
  if (test === "none") return stepsOf(outcomes.filter(({ when }) => when === "works" || when === "always"));
  // What always happens may have to come before something in a branch. Damage then goes ahead of the roll, so that
  // no critical adds to it, and anything else into both branches, so that it has no say in the roll.
  const early = outcomes.filter(
    (one, index) =>
      one.when === "always" &&
      outcomes
        .slice(index)
        .some(
          (other) => other.when !== "always" && bearOnEachOther(one, other, kind === "hazard" ? "self" : aim),
        ),
  );
  function occasionsOf(outcome: Json): unknown[] {
    if (!early.includes(outcome)) return [outcome.when];
    return outcome.kind === "damage" ? ["first"] : ["works", "fails"];
  }
  const on = (occasion: string) => stepsOf(outcomes.filter((each) => occasionsOf(each).includes(occasion)));
  const difficulty = special.difficulty === undefined ? undefined : String(special.difficulty);
  const rolls: Record<string, Json> = {
    attack: { kind: "attack", total, shortRange, mediumRange },
    check: { kind: "check", difficulty },
    contest: { kind: "check", contest: true, against },
    save: { kind: "save", save: against, difficulty },
  };
  const branches = Object.fromEntries(BRANCHES.map((branch) => [branch, on(branch)]));
  const roll = rolls[kind === "hazard" ? "save" : String(test)];
  return [...on("first"), sparse({ ...roll, stat, bonus: bonus || undefined, ...branches }), ...on("always")];
}

/** The save that ends a condition was the special's own, whatever its test, and ended no other. */
function outcomesOf({ outcomes, test, against, difficulty }: Json): Json[] {
  const own = ({ when }: Json) =>
    test === "save" && when !== "always" ? {} : sparse({ save: against, difficulty });
  const conditions = listIn(outcomes).filter(({ kind }) => kind === "condition" || kind === "light");
  const alone = conditions.length > 1;
  // The user's own outcomes came after the targets'.
  const rankOf = (outcome: Json) => (isSleep(outcome) ? 2 : Number(outcome.on === "user"));
  return listIn(outcomes)
    .map((each) => (each.ends === "save" || isSleep(each) ? { ...own(each), ...each, alone } : each))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

function allStepsOf(special: Json, game: string): Json[] {
  const outcomes = outcomesOf(special);
  const isOnArea = AREAS.includes(String(special.aim));
  const liesOnGround = ({ kind }: Json) => kind === "zone" || (kind === "light" && isOnArea);
  const onCreatures = outcomes.filter((each) => !liesOnGround(each));
  const repeated = stepsFrom(
    { ...special, kind: "hazard" },
    onCreatures.filter(({ on }) => on === "target"),
    game,
  );
  const zonesOn = (occasion: string) =>
    outcomes
      .filter((each) => liesOnGround(each) && each.when === occasion)
      .map((zone) =>
        sparse({
          ...stepFrom(zone, isOnArea, game),
          on: undefined,
          hollow: special.aim === "aura",
          steps: zone.repeats ? repeated : undefined,
        }),
      );
  const steps = stepsFrom(special, onCreatures, game);
  const last = [...zonesOn("always"), ...(special.note ? [{ kind: "by-hand", text: special.note }] : [])];
  // Only the user's own check has a say in whether a zone forms. Any other test counts as having worked.
  if (special.test !== "check" || special.kind === "hazard") return [...steps, ...zonesOn("works"), ...last];
  function withZones(roll: Json): Json {
    const branches = BRANCHES.map((branch) => [branch, [...listIn(roll[branch]), ...zonesOn(branch)]]);
    return sparse({ ...roll, ...Object.fromEntries(branches) });
  }
  return [...steps.map((step) => (step.kind === "check" ? withZones(step) : step)), ...last];
}

function usesFrom({ uses, count, rechargeOn }: Json): Json | undefined {
  if (uses === "recharge") return { count: 1, refill: "recharge", rechargeOn };
  return uses === "unlimited" ? undefined : { count, refill: uses === "daily" ? "day" : "never" };
}

export function specialAsFeature(stored: Json, game: string): Json {
  const special = wholeSpecial(stored);
  const { name, kind, cost, actions, aim, range, size, once } = special;
  const activity = sparse({
    cost: cost !== "actions" && cost,
    actions: cost === "actions" && actions !== 1 && actions,
    aim,
    range: ["foe", "ally", "burst"].includes(String(aim)) && range !== 5 && range,
    size: AREAS.includes(String(aim)) && size,
    once,
  });
  return sparse({
    name,
    kind: kind !== "ability" && kind,
    uses: usesFrom(special),
    activity: { ...activity, steps: allStepsOf(special, game) },
  });
}
