import { counted, listed } from "../../../basics/words";
import { AREA_SHAPES } from "../../../geometry";
import type { Activity, Feature, Refill, Trigger } from "../../../records/features/feature";
import { isArea } from "../../../records/features/nesting";
import { AREA_SIZE, FEET, LINE_WIDTH, SPELL_LEVEL, TIMES, USES } from "../../../records/features/terms";
import type { EventName } from "../../../records/features/trigger";
import type { Item } from "../../forms/form-values";
import { poolAfter } from "./names";
import { amount, choices, flag, nested, number, one, terms, text, withArticle } from "./slots";
import type { Context, Word } from "./words";

/** Each follows "when it". The commonest come first. */
export const EVENT_TEXTS: Record<EventName, string> = {
  hits: "hits",
  "was-hit": "is hit",
  "turn-start": "starts its turn",
  "turn-end": "ends its turn",
  "fight-start": "enters a fight",
  misses: "misses",
  "was-missed": "is missed",
  "after-damage": "has taken damage",
  healed: "is healed",
  fells: "fells a foe",
  dies: "dies",
  declares: "begins an action",
  targeted: "is picked as a target",
  ends: "loses this condition",
  "would-hit": "would hit",
  "would-miss": "would miss",
  "would-be-hit": "would be hit",
  "rolls-damage": "rolls damage",
  "before-damage": "would take damage",
  "would-drop": "would drop",
  "would-die": "would be killed outright",
  "would-fail-save": "would fail a save",
  "would-fail-check": "would fail a check",
  "would-pass-check": "would pass a check",
  "has-rolled": "has rolled an attack, a save or a check",
};

function matterOf(event: string): string {
  if (/damage|drop/.test(event)) return "the damage";
  if (/hit|miss|targeted/.test(event)) return "the attack";
  return event === "declares" ? "the action" : "the roll";
}

function otherPartyOf(event: string): string {
  if (/^(turn-|fight-|ends)/.test(event)) return "it";
  return /^was-|targeted|be-hit|damage|drop|die/.test(event) ? "the attacker" : "the target";
}

function duringEvent(trigger: Item): Partial<Context> {
  const event = String(trigger.event);
  return {
    event,
    matter: matterOf(event),
    target: trigger.watch || trigger.ofSource ? "that creature" : otherPartyOf(event),
  };
}

export const TRIGGER: Word<Trigger> = {
  label: "When…",
  blank: { event: "hits", steps: [] },
  text: ({ watch, ofSource, cost }, { editing }) =>
    `[{oncePerTurn}once a turn, ]when ${watch || ofSource ? "" : "it"}[{ofSource}whoever caused this][{watch}{watch.whom} within {watch.feet} ft] {event}${editing ? "[ ({offer})]" : ""}[, if {when}][, it may use {cost}]${cost ? ":" : ","} {steps}`,
  slots: {
    event: one("Event", choices(EVENT_TEXTS)),
    when: nested("Only if…", "requirement", { within: duringEvent }),
    steps: nested("What happens", "step", { within: duringEvent }),
    oncePerTurn: flag("Once a turn"),
    ofSource: flag("When it happens to whoever caused this"),
    cost: one(
      "It costs a reaction",
      choices({ reaction: "its reaction", bonus: { label: "its bonus action", needs: "bonus-actions" } }),
    ),
    offer: one("Whether to ask", choices({ ask: "ask first", always: "never ask", never: "switched off" })),
    watch: flag("When it happens to someone else", { start: { whom: "friends", feet: 5 } }),
    "watch.whom": one(
      "Whom",
      choices({ friends: "it or a friend", foes: "a foe", anyone: "another creature" }),
    ),
    "watch.feet": number("Feet", FEET),
  },
};

const COSTS = choices({
  "": "as an action",
  two: { label: "as 2 actions", needs: "several-actions" },
  three: { label: "as 3 actions", needs: "several-actions" },
  bonus: { label: "as a bonus action", needs: "bonus-actions" },
  reaction: "as a reaction",
  free: "at no cost",
  legendary: { label: "as a legendary action", needs: "bonus-actions" },
});
const ACTIONS: Record<string, number> = { two: 2, three: 3 };
const AREAS = AREA_SHAPES.map((value) => ({ value, label: withArticle(value) }));
const AIMS = [...choices({ foe: "a foe", ally: "itself or a friend", self: "itself" }), ...AREAS];

const AT_RANGE = ["foe", "ally", "burst", "cube", "wall"];

function aimingAt(aim: unknown, { size = 15, range }: Item): Item {
  return {
    aim,
    size: AREA_SHAPES.some((shape) => shape === aim) ? size : undefined,
    range: AT_RANGE.includes(String(aim)) ? range : undefined,
  };
}

function aimedAt({ aim, targets }: Item, { hazard }: Context): Partial<Context> {
  if (hazard) return { self: "the victim", target: "the victim" };
  if (aim === "self") return { target: "it" };
  return {
    self: "the user",
    target: (aim === "foe" || aim === "ally") && Number(targets ?? 1) === 1 ? "the target" : "each target",
  };
}

function activityText(activity: Activity, { editing, hazard }: Context): string {
  const { aim } = activity;
  const isBesideUser = aim === "cube" && !activity.range && !editing;
  if (hazard === "zone" || (hazard && !editing && !isArea(activity))) return "{steps}";
  if (hazard) return `it befalls {victims}${isArea(activity) ? " of {size} ft" : ""}\n{steps}`;
  if (activity.steps.length === 0 && !editing) return "it is used {cost}";
  if (aim === "self" && !editing) return "{cost}[, if {when}], {steps}";
  const size = isArea(activity)
    ? ` of {size} ft${activity.aim === "line" ? "[ by {width} ft]" : ""}${activity.aim === "wall" ? "[ (or a ring {ring} ft across)]" : ""}[ (and {higherSize} ft more for each higher slot level)]`
    : "";
  const within =
    (AT_RANGE.includes(aim) && !isBesideUser) || activity.range
      ? " within {range} ft[{fromZone} of its zone][{throughWalls}, even through walls]"
      : "";
  const range = activity.range === 0 && !editing && !activity.fromZone ? " around itself" : within;
  const most = activity.targets === 1 && !editing ? "" : "[, up to {targets} in all]";
  const several = `${most}[ (and {higherTargets} more target(s) for each higher slot level)][, all within {apart} ft of the first]`;
  const limits = `${size && "[, {affects} only][, sparing {spares} of its friends][, where {guards} of its friends save without a roll]"}[{once}, once for each between fights][, but only if {only}]`;
  return `{cost}[, if {when}], it targets {aim}${size}${range}${aim === "self" ? "" : several + limits}\n{steps}`;
}

export const ACTIVITY: Word<Activity> = {
  label: "Something that it can do",
  blank: { aim: "foe", steps: [] },
  text: activityText,
  slots: {
    cost: one("Cost", COSTS, {
      read: ({ cost, actions }) => cost ?? Object.keys(ACTIONS).find((name) => ACTIONS[name] === actions),
      write: (cost) => ({ actions: ACTIONS[String(cost)], cost: String(cost) in ACTIONS ? undefined : cost }),
    }),
    aim: one("Aim", AIMS, { write: aimingAt }),
    victims: one("Aim", [{ value: "self", label: "one creature" }, ...AREAS], {
      read: ({ aim }) => (AREA_SHAPES.some((shape) => shape === aim) ? aim : "self"),
      write: aimingAt,
    }),
    range: number("Range", FEET, { read: ({ range = 5 }) => range }),
    size: number("Size", AREA_SIZE),
    width: number("Wider than 5 ft", LINE_WIDTH, { start: 10 }),
    ring: number("It may be a ring", AREA_SIZE, { start: 20 }),
    higherSize: number("Larger with a higher slot", FEET, { start: 5, needs: "spell-slots" }),
    fromZone: flag("Measured from its zone"),
    throughWalls: flag("Through walls"),
    apart: number("Targets must be near each other", FEET, { start: 30 }),
    targets: number("Several targets", TIMES, { start: 2 }),
    higherTargets: number("More targets with a higher slot", TIMES, { start: 1, needs: "spell-slots" }),
    affects: one("Only foes, or only friends", terms(["foes", "friends"])),
    spares: amount("Spares some friends", { start: "1" }),
    guards: amount("Some friends save without a roll", { start: "1" }),
    once: flag("Once for each creature"),
    only: nested("Only some targets…", "requirement"),
    steps: nested("What happens", "step", { within: aimedAt }),
  },
};

const REFILLS = choices<Refill>({
  day: "a day",
  "short-rest": { label: "between rests", needs: "short-rests" },
  fight: "a fight",
  turn: "a round",
  recharge: "until it recharges",
  never: "in all",
});

/** "2 spell slots of level 3", or "4, 3 and 2 spell slots of levels 1 to 3". */
function describeSlots(counts: number[]): string {
  const [first, last] = [counts.findIndex(Boolean) + 1, counts.findLastIndex(Boolean) + 1];
  if (first === last) return `${counted(counts[first - 1] ?? 0, "spell slot")} of level ${first || 1}`;
  const levels = `${first} ${last === first + 1 ? "and" : "to"} ${last}`;
  return `${listed(counts.slice(first - 1, last).map(String))} spell slots of levels ${levels}`;
}

function featureText({ uses, spends, slots, level, kind }: Feature, context: Context): string {
  const { editing, inCondition, onWeapon, onlyEffects } = context;
  const effects = "[\n{passives}][\n{triggers}]";
  if (onlyEffects) return effects;
  // A spell's passives only qualify its casting, so they come after it.
  const withActivity = kind === "spell" ? `[\n{activity}]${effects}` : `${effects}[\n{activity}]`;
  const recharge = uses?.refill === "recharge" ? " on a d6 roll of {uses.rechargeOn} or more" : "";
  const magic = inCondition && !editing ? "" : "[{magical}\nit is magical]";
  const spell =
    level === 0 && !editing
      ? "\nit is a cantrip"
      : "[\nit is a level {level} spell][{atWill}, cast at will][, cast at level {castAt}]";
  return [
    onWeapon ? effects : withActivity,
    uses?.count === 1 && recharge && !editing
      ? `\nit recharges${recharge}`
      : `[{uses}\nit has {uses.count} use(s) {uses.refill}${recharge}]`,
    uses ? "[, and a short rest gives back {uses.shortRest}]" : "",
    "[{spends}\nit spends {spends.count} {spends.pool}]",
    spends ? "[{spends.perLevel} for each level of the spell]" : "",
    kind === "item" ? "[\nit needs attunement, and is {attuned}]" : "",
    slots && !editing
      ? `\nit has ${describeSlots(slots.counts)} {slots.refill}`
      : "[{slots}\nits spell slots, from level 1 up, are {slots.counts} {slots.refill}]",
    kind !== "spell" && level ? "\nit spends a slot of level {level} or higher" : "",
    kind === "spell" ? spell : magic,
    "[{concentration}\nit needs concentration][ up to a slot of level {concentrationUpTo}][\n{note}]",
  ].join("");
}

const ATTUNED = ["no", "yes"];

export const FEATURE: Word<Feature> = {
  label: "A feature",
  blank: { name: "New feature" },
  text: featureText,
  slots: {
    passives: nested("Always…", "passive"),
    triggers: nested("When…", "trigger"),
    activity: nested("An action", "activity", {
      start: ACTIVITY.blank,
      within: ({ kind }) => ({ hazard: kind === "hazard" ? "anywhere" : undefined }),
    }),
    uses: flag("Limited uses", { start: { count: 1, refill: "day" } }),
    "uses.count": number("Uses", USES),
    "uses.shortRest": number("Some come back on a short rest", USES, { start: 1, needs: "short-rests" }),
    "uses.refill": one("Refill", REFILLS),
    "uses.rechargeOn": number("Least roll", { min: 2, max: 6 }, { read: (feature) => rechargeOf(feature) }),
    spends: flag("Spends another feature’s uses", { start: { pool: "Ki", count: 1 } }),
    "spends.count": number("How many", USES),
    "spends.perLevel": flag("For each level of the spell", { needs: "spell-slots" }),
    attuned: one("Needs attunement", choices({ yes: "attuned", no: "not attuned" }), {
      read: ({ attuned }) => (attuned === undefined ? undefined : ATTUNED[Number(attuned)]),
      write: (word) => ({ attuned: word === undefined ? undefined : word === "yes" }),
      needs: "short-rests",
    }),
    "spends.pool": text("Feature", {
      read: ({ spends }: Partial<Pick<Feature, "spends">>, { editing }) =>
        spends && !editing ? poolAfter(spends.count, spends.pool) : spends?.pool,
    }),
    slots: flag("Spell slots", { start: { counts: [2], refill: "day" }, needs: "spell-slots" }),
    "slots.counts": { kind: "numbers", label: "Slots of each level" },
    "slots.refill": one("Refill", REFILLS),
    level: number("A spell level", SPELL_LEVEL, { start: 1, needs: "spell-slots" }),
    atWill: flag("At will", { needs: "spell-slots" }),
    castAt: number("Cast at a higher level", SPELL_LEVEL, { start: 2, needs: "spell-slots" }),
    magical: flag("Magical"),
    concentration: flag("Concentration", { needs: "spell-slots" }),
    concentrationUpTo: number("No concentration with a high slot", SPELL_LEVEL, {
      start: 4,
      needs: "spell-slots",
    }),
    note: text("A note", { long: true, start: " " }),
  },
};

const rechargeOf = ({ uses }: Partial<Pick<Feature, "uses">>) => uses?.rechargeOn ?? 5;

export function describeAim({ activity, kind }: Feature): string {
  if (!activity) return "";
  const { aim, range = 5, size } = activity;
  if (aim === "self") return kind === "hazard" ? "One creature" : "Self";
  if (!isArea(activity)) return range <= 5 ? "Touch" : `${range} ft`;
  if (aim === "cube" && size === 5) return `A space within ${range} ft`;
  return `${size}-ft ${aim}${aim === "burst" || range > 5 ? ` within ${range} ft` : ""}`;
}

export function describeCost({ activity, triggers }: Feature): string {
  const cost = activity ? activity.cost : triggers?.find((trigger) => trigger.cost)?.cost;
  if (cost)
    return { bonus: "Bonus action", free: "Free", reaction: "Reaction", legendary: "Legendary" }[cost];
  return activity ? counted(activity.actions ?? 1, "action") : "";
}

export function describeUses(feature: Feature): string {
  const { uses, spends, level, atWill, activity } = feature;
  if (spends) return `${spends.count} ${poolAfter(spends.count, spends.pool)}`;
  if (!uses && level && !atWill) return `Level ${level}`;
  if (!uses) return activity ? "At will" : "";
  const least = rechargeOf(feature);
  if (uses.refill === "recharge") return least === 6 ? "Back on a 6" : `Back on ${least}–6`;
  const refill = uses.refill === "never" ? "left" : REFILLS.find(({ value }) => value === uses.refill)?.label;
  return `${uses.count} ${refill}`;
}
