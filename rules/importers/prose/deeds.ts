// What the creature itself does: an attack, a move, a teleport, another of its features.
import { dequal } from "dequal";
import type { Activity, Feature, Step, Trigger } from "../../records/features/feature";
import { GAITS, type Passive } from "../../records/features/passives";
import { OPPOSED } from "./boons";
import { type Clause, clause, predicate } from "./clause";
import { limitsOf } from "./limits";
import type { Reading } from "./reading";
import { HELD, is, within } from "./requirements";
import { readWhom } from "./whom";
import { countOf, named } from "./wording";

/** The most that a creature could move before it strikes. The step itself knows how far it may. */
const FARTHEST_CHARGE = 60;

const hasOpponent = ({ event, watch }: Trigger) => watch !== undefined || OPPOSED.includes(event);

/** "A weapon attack" is with its best weapon, which has no name. So is "a melee attack", if it has no other kind. */
function weaponIn(
  { context: { weapons } }: Reading,
  words: string,
): { name?: string; feet: number } | undefined {
  if (!/^(?:melee|melee weapon|weapon|)$/.test(words)) return named(weapons, words);
  const fit = weapons.filter(({ isMelee }) => isMelee || !words.startsWith("melee"));
  if (fit.length <= 1) return fit[0];
  return fit.length === weapons.length ? { feet: Math.max(...fit.map(({ feet }) => feet)) } : undefined;
}

function attack(reading: Reading, [count, before, after]: string[]): boolean {
  const weapon = weaponIn(reading, before ?? after ?? "");
  const { trigger, activity, into } = reading;
  if (!weapon || reading.isStanding || (trigger && !hasOpponent(trigger))) return false;
  // It teleports only to get at its target, so that is a move which nothing stops.
  if (into[0]?.kind === "teleport" && into.length === 1) {
    into[0] = { kind: "move", amount: String(activity.range), safely: true };
    delete activity.size;
  } else if (!trigger && activity.aim && activity.aim !== "foe") return false;
  const moved = into.find((step) => step.kind === "move");
  if (moved) moved.toward = true;
  if (!trigger) Object.assign(activity, { aim: "foe", range: weapon.feet + (moved ? FARTHEST_CHARGE : 0) });
  else if (trigger.event !== "hits" && !moved) {
    const inReach = within(String(weapon.feet));
    trigger.when = [...(trigger.when ?? []).filter((each) => !dequal(each, inReach)), inReach];
  }
  for (let time = 0; time < countOf(count); time++)
    reading.add({ kind: "weapon-attack", weapon: weapon.name });
  return true;
}

const MARKED = "Open to";

/** What a trigger lets it do is a feature that it has until the turn ends. */
function grant(reading: Reading, activity: Activity, name = reading.feature.name): void {
  reading.add({ kind: "condition", on: "self", name, ends: "turn-end", grants: [{ name, activity }] });
}

/** "It can make one bite attack against T as a bonus action", after a hit or a kill. */
function followsUp(reading: Reading, { words = "", moves = false, isSameTarget = false }): boolean {
  const weapon = weaponIn(reading, words);
  const event = reading.trigger?.event;
  if (!weapon || (event !== "hits" && event !== "fells") || reading.trigger?.cost) return false;
  const isFloored = reading.guard.some((each) => dequal(each, is("target", "prone")));
  const mark = `${MARKED} ${reading.feature.name}`;
  const only = isFloored ? [is("target", "prone")] : [];
  if (isSameTarget && !isFloored) {
    reading.add({ kind: "condition", name: mark, quiet: true, ends: "turn-end", usersTurn: true });
    only.push({ ...HELD, any: [mark] });
  }
  const approach: Step[] = moves ? [{ kind: "move", amount: "half speed", toward: true }] : [];
  const steps: Step[] = [...approach, { kind: "weapon-attack", weapon: weapon.name }];
  grant(reading, { cost: "bonus", aim: "foe", range: moves ? FARTHEST_CHARGE : weapon.feet, only, steps });
  return true;
}

const DISENGAGING: Step = {
  kind: "condition",
  on: "self",
  name: "Disengaging",
  ends: "turn-end",
  passives: [{ kind: "has", knack: "no-reaction-attacks" }],
};

function teleport(reading: Reading, [words = ""]: string[]): boolean {
  const step: Step = { kind: "teleport", ...(words.includes("can see") && { seen: true }) };
  const { trigger, feature } = reading;
  const aim = { aim: "cube" as const, size: 5, range: Number(/\d+/.exec(words)?.[0]) };
  if (reading.isStanding || !reading.isEmpty) return false;
  if (trigger) {
    // A trigger cannot ask for a space, so the reaction is spent on the teleport that it allows.
    if (trigger.cost !== "reaction" || feature.uses || reading.subject !== "self") return false;
    delete trigger.cost;
    grant(reading, { cost: "reaction", ...aim, steps: [step] });
    return true;
  }
  Object.assign(reading.activity, aim);
  reading.subject = "self";
  reading.add(step);
  return true;
}

function move(reading: Reading, [verb = "", half = "", gait = "", feet]: string[]): boolean {
  // Only its user can be given a move, and only once however many it has struck.
  if (reading.isStanding || reading.subject !== "self" || reading.into === reading.save?.works) return false;
  const figure = GAITS.find((each) => `${verb} ${gait}`.replace("flies", "fly").includes(each)) ?? "speed";
  reading.add({ kind: "move", amount: feet ?? half + figure });
  return true;
}

/** Those in its path are a line, along which it then moves. */
function runsThrough(reading: Reading, [feet, whom = "", safely]: string[]): boolean {
  const size = feet ? Number(feet) : reading.context.speed;
  const only = readWhom(whom)?.only;
  if (!size || !only || reading.trigger || !reading.isOpening) return false;
  const passives: Passive[] = [{ kind: "has", knack: "through-creatures" }];
  Object.assign(reading.activity, { aim: "line", size, only });
  reading.subject = "target";
  reading.afterwards = [
    { kind: "condition", on: "self", name: reading.feature.name, quiet: true, ends: "turn-end", passives },
    { kind: "move", amount: String(size), ...(safely && { safely: true }) },
  ];
  return true;
}

const ORDERED =
  "(move up to (half )?its speed( without provoking opportunity attacks)?)?(?:(?: and )?(make (?:one|an?) (melee )?(?:weapon )?attack))?";

/** A friend is given a reaction of its own to take, which lapses with the user's turn. */
function orders(reading: Reading, [moves, half = "", safely, attacks, melee]: string[]): boolean {
  const { activity, trigger, feature } = reading;
  const { name } = feature;
  const isToFriends = activity.aim === "ally" || activity.affects === "friends";
  if (trigger || !isToFriends || reading.subject === "self" || !(moves || attacks)) return false;
  const way = { ...(attacks && { toward: true }), ...(safely && { safely: true }) };
  const steps: Step[] = moves ? [{ kind: "move", amount: `${half}speed`, ...way }] : [];
  if (attacks) steps.push({ kind: "weapon-attack" });
  const range = melee && !moves ? undefined : FARTHEST_CHARGE;
  const aim = attacks ? { aim: "foe" as const, range } : { aim: "self" as const };
  const grants: Feature[] = [{ name, activity: { cost: "reaction", ...aim, steps } }];
  reading.add({ kind: "condition", name, ends: "turn-end", usersTurn: true, grants });
  return true;
}

const FRIEND_CAN = "(?:(?:T|that ally|the ally|each of them) )?can (?:immediately )?";

function use(reading: Reading, [words = ""]: string[]): boolean {
  const used = named(reading.context.features, words);
  if (!used?.activity || !reading.isEmpty || reading.trigger || used.uses) return false;
  const { cost, steps, ...aim } = structuredClone(used.activity);
  Object.assign(reading.activity, aim);
  reading.activity.steps.push(...steps);
  reading.feature.magical = used.magical;
  return true;
}

/** The aim of one attack on each foe so near, or on so many of them. */
export const sweep = (feet: number, count?: string): Pick<Activity, "aim"> & Partial<Activity> =>
  count ? { aim: "foe", range: feet, targets: countOf(count) } : { aim: "aura", size: feet, affects: "foes" };

const BLOW =
  "(?:(?:{words} )?attacks?|(?:melee |ranged )?(?:weapon )?attacks? with its ([a-z]+(?: (?!against)[a-z]+)?))";

export const DEEDS: Clause[] = [
  predicate(
    `(?:makes?|can (?:immediately |then )?make) {count} ${BLOW}(?:(?: against|, targeting) (?:it|T|the (?:attacker|same target)))?(?=$|,| and | (?:with|at) (?:dis)?advantage| if )`,
    attack,
  ),
  predicate(
    `(?:makes?|can make) {count} ${BLOW} against (?:an?|one) ([^,.]+)$`,
    (reading, [count = "", before, after, words = ""]) => {
      const whom = readWhom(words);
      if (!whom || whom.aim || whom.within || reading.trigger || !reading.isEmpty) return false;
      return (
        attack(reading, [count, before ?? after ?? ""]) &&
        Object.assign(reading.activity, { only: whom.only })
      );
    },
  ),
  predicate(
    `(?:makes|can make) (?:an?|one) ${BLOW} against (?:each|every|all|(?:each of )?up to {count}) (?:different )?(?:creatures?|targets?|enemy|enemies) within (?:{n} ft(?: of (?:itself|it))?|(?:its )?reach)$`,
    (reading, [before, after, count, feet]) => {
      const weapon = named(reading.context.weapons, before ?? after ?? "");
      if (!weapon?.isMelee || reading.isStanding || reading.trigger || !reading.isEmpty) return false;
      Object.assign(reading.activity, sweep(Number(feet ?? weapon.feet), count));
      return reading.add({ kind: "weapon-attack", weapon: weapon.name });
    },
  ),
  clause(
    "(?:@ )?(?:makes {count}|uses its) ([a-z ]+?)(?: against T)?$",
    (reading, [count = "one", words = ""]) => attack(reading, [count, words]),
  ),
  clause(
    "@ (?:attacks|can attack) (?:(once|twice) )?with its ([a-z ]+)$",
    (reading, [count = "one", words = ""]) => attack(reading, [count, words]),
  ),
  clause("@ uses ([a-z' -]+)$", use),
  clause(`${FRIEND_CAN}(?:use|take) (?:its|a) reaction to ${ORDERED}$`, orders),
  clause(`${FRIEND_CAN}${ORDERED} (?:as a|using its|with its) reaction$`, orders),
  clause(
    "it must end this move closer to the enemy than it started",
    ({ into }) => into.at(-1)?.kind === "move",
  ),
  clause("@ can then make (?:one|an?) (?:{words} )?attack as a bonus action$", (reading, [words = ""]) => {
    const weapon = weaponIn(reading, words);
    if (!weapon || reading.trigger || reading.activity.steps.length === 0) return false;
    reading.enter(reading.afterwards);
    const steps: Step[] = [{ kind: "weapon-attack", weapon: weapon.name }];
    grant(
      reading,
      { cost: "bonus", aim: "foe", range: weapon.feet, steps },
      `Attack after ${reading.feature.name}`,
    );
    return true;
  }),
  clause("after taking this action(?=,)", ({ activity }) => activity.steps.length > 0),
  clause("@ takes the (dash|disengage|dash and disengage) actions?$", (reading, [deeds = ""]) => {
    if (reading.isStanding || reading.trigger || reading.context.section === "legendary actions")
      return false;
    if (deeds.includes("dash")) reading.add({ kind: "move", amount: "speed" });
    if (deeds.includes("disengage")) reading.add(structuredClone(DISENGAGING));
    return true;
  }),
  clause(
    "immediately after dealing damage to a creature that (?:is|was) already bloodied, @ (?:can )?moves? up to half its speed, and it makes one {words} attack",
    (reading, [words = ""]) =>
      weaponIn(reading, words) !== undefined &&
      reading.on({
        event: "hits",
        when: [{ kind: "health", of: "target", is: "half" }, { kind: "own-turn" }],
      }) &&
      followsUp(reading, { words, moves: true }),
  ),
  clause(
    `{self} can (?:immediately |then )?make (?:one|an?|another) (?:additional |second |extra )?${BLOW}( against (?:it|T|the same target))? (?:immediately )?as a bonus action`,
    (reading, [before, after, same]) =>
      followsUp(reading, { words: before ?? after, isSameTarget: Boolean(same) }),
  ),
  clause(
    `{self} can (?:take|use) a bonus action to (move up to half its speed and )?make (?:one|an?|another) ${BLOW}( against (?:it|T))?$`,
    (reading, [moves, before, after, same]) =>
      followsUp(reading, { words: before ?? after, moves: Boolean(moves), isSameTarget: Boolean(same) }),
  ),
  predicate(
    "(?:can (?:then )?)?(moves?|fly|flies|swims|burrows|climbs) (?:up to )?(?:(half )?(?:of )?its (fly |flying |swim |swimming |burrow |burrowing |climb |climbing )?(?:(?:movement |walking )?speed(?: or burrow speed)?|(?:total )?movement)|{n} ft)(?: (?:straight )?towards? (?:a hostile creature|an enemy)(?: of its choice)?(?: that)?(?: it can (?:see|sense)(?: or hear)?)?)?",
    move,
  ),
  clause(
    "without provoking (?:an |any )?opportunity attacks?|(?:this|this movement|this move) doesn't provoke (?:an |any )?opportunity attacks?",
    (reading) => {
      const last = reading.into.at(-1);
      if (last?.kind !== "move") return false;
      const isOutOfTurn = reading.context.section === "legendary actions" || reading.trigger?.cost;
      if (!isOutOfTurn) return reading.add(structuredClone(DISENGAGING));
      last.safely = true;
      return true;
    },
  ),
  predicate("(?:leaps|jumps) up to {n} ft(?=,? (?:and|then) )", (reading, [feet = ""]) =>
    move(reading, ["", "", "", feet]),
  ),
  clause(
    "@ (?:moves|charges|rushes|dashes|runs|rolls) (?:forward )?(?:up to )?(?:{n} ft|its speed) in a straight line(?:,? (?:and (?:can move|can pass|moves)|moving|passing) through (?:the spaces? of )?((?:[a-z]+ ){0,4})creatures?(?:'s?)?(?: spaces?)?)?(,? without provoking opportunity attacks)?$",
    runsThrough,
  ),
  predicate("jumps up to {n} ft by spending {n} ft of movement", (reading, [far, spent]) =>
    move(reading, ["", "", "", String(Number(far) - Number(spent))]),
  ),
  predicate(
    "(?:(?:can )?teleports?|(?:disappears|vanishes)(?: in(?:to)? [a-z ]+?)? and reappears) ((?:up to )?{n} ft(?: away)?(?: to an? (?:unoccupied )?(?:space|location|spot)(?: (?:that )?{self} can see)?)?|(?:to|in) an? (?:unoccupied )?(?:space|location|spot) (?:(?:that )?{self} can see within {n} ft(?: of it(?:self)?)?|within {n} ft(?: of it(?:self)?)?(?: (?:that )?it can see)?))",
    teleport,
  ),
  clause(
    "{self} can't (?:take|use) this (?:action|trait|ability|reaction) again until (?:the start of its next turn|it (?:finishes|completes) a ((?:short or )?long rest))",
    ({ feature }, [rest]) =>
      !feature.uses &&
      Object.assign(feature, rest ? limitsOf(rest, "") : { uses: { count: 1, refill: "turn" } }),
  ),
];
