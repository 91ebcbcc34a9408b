import type { StepOf } from "../../../records/features/feature";
import { COMPASS, type SimpleStep } from "../../../records/features/steps";
import { DROP, LIGHT_RADIUS, PUSH, SPELL_LEVEL } from "../../../records/features/terms";
import { isCountable, poolAfter, slotLevelIn } from "./names";
import {
  amount,
  anyOf,
  choices,
  conditions,
  creatures,
  damageTypes,
  defense,
  either,
  flag,
  healingKinds,
  isAdjective,
  number,
  one,
  terms,
  text,
  UNTIL,
} from "./slots";
import type { Context, Words } from "./words";

function growing({ higher, every }: { higher?: string; every?: number }): string {
  const often = every ? "every" : "each higher slot level)";
  const levels = higher ? "[ {every} higher slot levels)]" : "";
  return `[ (and {higher} more for ${often}]${levels}[ (up to a slot of level {upTo})][{cantrip} (with more dice at levels 5, 11 and 17)]`;
}

const answers =
  (...events: string[]) =>
  ({ event = "" }: Context) =>
    events.includes(event);

const ROLL_EVENTS = [
  "would-miss",
  "would-hit",
  "would-be-hit",
  "would-fail-save",
  "would-fail-check",
  "would-pass-check",
];
const HIGHEST_SLOT = number("Grows only up to a slot", SPELL_LEVEL, { start: 4, needs: "spell-slots" });
const feetOf = ({ feet }: Record<string, unknown>) => Number(feet);

const SHARES: Record<string, string | undefined> = { damage: "as much", "half damage": "half as much" };

function regainText({ amount, pool }: StepOf<"regain">, { editing }: Context): string {
  const beyond = "[{beyond}, even past its usual number]";
  if (editing) return `{on} regains {amount} use(s) of {pool}${beyond}`;
  const level = slotLevelIn(pool);
  if (level) return `{on} regains {amount} spell slot(s) of level ${level}${beyond}`;
  const uses = isCountable(pool) ? "{pool}" : "uses of {pool}";
  if (amount === "-1" && !isCountable(pool)) return "{on} spends a use of {pool}";
  if (/^-\d+$/.test(amount)) return `{on} spends ${amount.slice(1)} ${uses}`;
  if (amount === "slot") return `{on} regains as many ${uses} as the slot’s level`;
  const upTo = /^(\d+)-.+ left$/.exec(amount)?.[1];
  if (upTo) return `{on} regains ${uses} until it has ${upTo}`;
  return `{on} regains {amount} ${uses.replace("uses", "use(s)")}${beyond}`;
}

export const SIMPLE_STEPS: Words<SimpleStep> = {
  damage: {
    label: "Damage",
    blank: { amount: "1d6" },
    text: (step, { avoided, editing }) =>
      `{on} takes ${(!editing && SHARES[step.amount]) || "{amount}"}[ {type}] damage${growing(step)}[{half}, or half ${avoided}]`,
    slots: {
      type: one(
        "Type of damage",
        (context) => [{ value: undefined, label: "(no type)" }, ...damageTypes(context)],
        {
          always: true,
        },
      ),
      half: flag("Half if it is avoided"),
      upTo: HIGHEST_SLOT,
    },
  },
  heal: {
    label: "Healing",
    blank: { amount: "1d6" },
    text: (step) => {
      const [verb, what] = step.type === "temporary" ? ["gains", "{type}"] : ["regains", "HP[ ({type})]"];
      const gain = step.amount.endsWith("damage") ? `${what} equal to {amount}` : `{amount} ${what}`;
      return `{on} ${verb} ${gain}${growing(step)}[{shared}, shared among them][{upToHalf}, up to half its HP][{fromUses} at most, for one use each]`;
    },
    slots: {
      shared: flag("The targets share it"),
      upToHalf: flag("Only up to half its HP"),
      fromUses: flag("Each HP spends a use"),
      upTo: HIGHEST_SLOT,
      type: one("Kind of healing", (context) =>
        healingKinds(context).map((kind) => ({ ...kind, label: kind.label.replace("hp", "HP") })),
      ),
    },
  },
  push: {
    label: "A push or a pull",
    blank: { feet: 5 },
    text: "{on} is {way} {feet} ft[{aside} to the side]",
    slots: {
      aside: flag("To the side"),
      way: {
        ...either("Push or pull", "pushed", "pulled"),
        read: (step) => feetOf(step) < 0 || undefined,
        write: (pulls, step) => ({ feet: Math.abs(feetOf(step)) * (pulls ? -1 : 1) }),
      },
      feet: number(
        "Feet",
        { min: 1, max: PUSH.max },
        {
          read: (step) => Math.abs(feetOf(step)),
          write: (feet, step) => ({ feet: Number(feet) * (feetOf(step) < 0 ? -1 : 1) }),
        },
      ),
    },
  },
  persistent: {
    label: "Persistent damage",
    blank: { amount: "1d6", type: "bleed" },
    text: "{on} takes {amount} persistent {type} damage",
    slots: { type: one("Type of damage", damageTypes) },
    needs: "several-actions",
  },
  drop: {
    label: "A fall",
    blank: { feet: 20 },
    text: "{on} is carried up and dropped {feet} ft",
    slots: { feet: number("Feet", DROP) },
  },
  disarm: { label: "A dropped weapon", blank: {}, text: "{on} is disarmed" },
  end: {
    label: "The end of a condition",
    blank: { conditions: ["prone"] },
    text: ({ conditions: names }, context) => {
      if (!names) return "this ends[{conditions}]";
      const verb = names.every((name) => isAdjective(name, context)) ? "is no longer" : "loses";
      return `{on} ${verb} [{conditions}][{oneGrade}, by one grade][ if {causedBy} caused it]`;
    },
    slots: {
      causedBy: anyOf("Only if caused by", creatures, {
        start: ["undead"],
      }),
      oneGrade: flag("Only one grade"),
      conditions: anyOf("Conditions to end", conditions, { start: ["prone"] }),
    },
  },
  restore: { label: "A mended injury", blank: {}, text: "{on} has an injury mended" },
  light: {
    label: "A light",
    blank: { bright: 20, dim: 40 },
    text: ({ bright }, { editing }) =>
      `{on} sheds ${bright || editing ? "bright light to {bright} ft and " : ""}dim light to {dim} ft[ for {rounds} round(s)]`,
    slots: { bright: number("Bright", LIGHT_RADIUS), dim: number("Dim", LIGHT_RADIUS) },
  },
  revive: {
    label: "Life for the dead",
    blank: { amount: "1" },
    text: ({ amount }) => `{on} returns to life with ${amount ? "" : "all its"}[{amount}] HP`,
  },
  "lose-temporary-hp": {
    label: "An end to temporary HP",
    blank: {},
    text: "{on} loses its temporary HP",
    needs: "spell-slots",
  },
  stabilize: { label: "An end to dying", blank: {}, text: "{on} is stable" },
  dispel: {
    label: "An end to spells",
    blank: {},
    text: ({ zones, level, onlyOne }) =>
      `[{onlyOne}one of the ]spells[ of {look}][ up to level {level}][{zones} on the area]${zones ? "" : " on {on}"} ${onlyOne ? "ends" : "end"}${level ? "" : ", with a check for each above the slot’s level"}`,
    slots: {
      onlyOne: flag("Only one spell"),
      zones: flag("Those on the ground"),
      look: text("Only one kind of zone", { start: "darkness" }),
      level: number("Only up to a level", SPELL_LEVEL, { start: 3 }),
    },
    needs: "spell-slots",
  },
  teleport: {
    label: "A teleport",
    blank: {},
    text: (_, { self }) =>
      `${self} teleports there[{seen}, if the space is in sight][{company}, with a friend beside it]`,
    slots: { company: flag("With a friend"), seen: flag("Only to a space in sight") },
  },
  lift: {
    label: "A rise into the air",
    blank: { feet: 20 },
    text: "{on} has its height changed by {feet} ft",
    slots: { feet: number("Feet", { ...PUSH, signed: true }) },
  },
  banish: { label: "Banishment", blank: {}, text: "{on} is gone from the fight" },
  summon: {
    label: "Summoned creatures",
    blank: { creature: "Wolf", amount: "1" },
    text: (step, { self }) =>
      `${self} summons {amount} × {creature}${growing(step)}[{turns}\nif concentration on it ends in a fight, what was summoned stays and changes sides]`,
    slots: {
      creature: text("A stock creature"),
      upTo: HIGHEST_SLOT,
      turns: flag("It can turn on its summoner"),
    },
  },
  "move-zone": {
    label: "Its zone moves",
    blank: {},
    text: "its zone moves there",
    fits: ({ inCondition }) => inCondition === true,
  },
  decoy: {
    label: "A decoy takes the attack",
    blank: { amount: "10" },
    text: (_, context) =>
      `the attack goes at a decoy with ${defense(context)} {amount}, and a hit ends one grade of this`,
    fits: answers("targeted"),
  },
  kill: {
    label: "Death",
    blank: {},
    text: "{on} {toZero}",
    slots: { toZero: either("Dies or drops", "dies", "drops to 0 HP") },
  },
  drain: {
    label: "A lower HP maximum",
    blank: { amount: "damage" },
    text: "{on} has its HP maximum cut by {amount}, {forGood}",
    slots: { forGood: either("How long", "until a rest", "until it is cured") },
  },
  split: {
    label: "A split in two",
    blank: {},
    text: "{on} splits into two, each one size smaller and with half its HP",
  },
  tally: {
    label: "A count to keep",
    blank: { name: "Marks", amount: "1" },
    text: "{on} has its {name} count changed by {amount}[{thisTurn}, for this turn]",
    slots: { name: text("Name"), thisTurn: flag("For this turn only") },
  },
  move: {
    label: "Extra movement",
    blank: { amount: "speed" },
    text: ({ amount }, { self, target, editing }) =>
      amount.startsWith("-") && !editing
        ? `${self} spends ${amount.slice(1)} ft of movement`
        : `${self} may move up to {amount} ft[{toward} toward ${target}][{safely}, drawing no reaction attacks outside its own turn]`,
    slots: { toward: flag("Toward the target"), safely: flag("Draws no reaction attacks") },
  },
  walk: {
    label: "A forced walk",
    blank: { way: "away" },
    text: ({ dash }) => `{on} ${dash ? "spends its action to run" : "walks"}[{dash}] {way}, as far as it can`,
    slots: {
      way: one("Which way", [
        ...choices({ away: "away", toward: "to whoever caused this", anywhere: "in a random direction" }),
        ...terms(COMPASS),
      ]),
      dash: flag("It dashes"),
    },
  },
  transform: {
    label: "A change of form",
    blank: { creature: "Wolf" },
    text: "{on} takes the form of [{creature}][any {kinds}][ up to challenge {challenge}][{upToOwn} up to its own challenge or level][ that cannot {without}][ for {rounds} round(s)][ for {hours} hour(s)][, or until it is {until}][{formHp}, with that form’s HP][, and keeps {keeps}]",
    slots: {
      creature: text("A stock creature", { start: "Wolf" }),
      kinds: anyOf("Any of some kinds", ({ state }) => terms(state.game.terms.creatures), {
        start: ["beast"],
      }),
      challenge: number(
        "Up to a challenge",
        { min: 0, max: 30, decimal: true },
        {
          start: 1,
          read: ({ challenge }, { editing }) =>
            !editing && Number(challenge) > 0 && Number(challenge) < 1
              ? `1/${Math.round(1 / Number(challenge))}`
              : challenge,
        },
      ),
      without: anyOf("Without some speeds", () => terms(["fly", "swim"]), { start: ["fly"] }),
      hours: amount("For some hours", { start: "1" }),
      until: UNTIL,
      upToOwn: flag("No stronger than the target"),
      formHp: flag("With the form’s HP"),
      keeps: one(
        "What it keeps",
        choices({
          mind: "its mind",
          features: "its mind and its features",
          spells: "its mind, its features and its spells",
        }),
      ),
    },
    needs: "spell-slots",
  },
  "extra-action": {
    label: "Another action",
    blank: { count: 1 },
    text: "{on} has {count} more action(s) this turn",
    slots: { count: number("Actions", { min: 1, max: 3 }) },
  },
  regain: {
    label: "Uses given back",
    blank: { pool: "Ki", amount: "1" },
    text: regainText,
    slots: {
      pool: text("Feature", {
        read: ({ amount, pool }, { editing }) =>
          editing ? pool : poolAfter(Math.abs(Number(amount)), String(pool)),
      }),
      beyond: flag("Even past its number"),
    },
  },
  "weapon-attack": {
    label: "An attack with a weapon",
    blank: {},
    text: ({ atRandom }, { self }) =>
      `${self} attacks ${atRandom ? "" : "{on}"}[{atRandom}someone in its reach, at random][ with its {weapon}]`,
    slots: { weapon: text("With one weapon", { start: "weapon" }), atRandom: flag("Anyone in reach") },
  },
  "by-hand": {
    label: "Something for the GM to run",
    blank: { text: "" },
    text: "by hand: {text}",
    slots: { text: text("What the GM runs", { long: true }) },
  },
  redirect: {
    label: "The attack turned on another",
    blank: {},
    fits: answers("was-missed", "was-hit"),
    text: "the attack is made again, on another creature in the attacker’s reach",
    slots: {},
  },
  "change-roll": {
    label: "A change to the roll",
    blank: { amount: "1d4" },
    text: "the roll has {amount}",
    slots: { amount: amount("Change", { signed: true }) },
    fits: answers(...ROLL_EVENTS),
  },
  "raise-defense": {
    label: "A better defense against the attack",
    blank: { amount: "2" },
    text: (_, context) => `the attack meets {amount} ${defense(context)}`,
    slots: { amount: amount("Bonus", { signed: true }) },
    fits: answers("would-be-hit", "would-hit"),
  },
  reroll: {
    label: "A new roll",
    blank: {},
    text: "the roll is made again[{worse}, and the lower counts]",
    slots: { worse: flag("The lower roll counts") },
    fits: answers(...ROLL_EVENTS),
  },
  succeed: {
    label: "Success after all",
    blank: {},
    text: "the roll succeeds instead",
    fits: answers("would-miss", "would-fail-save", "would-fail-check"),
  },
  "reduce-damage": {
    label: "Less damage",
    blank: {},
    text: ({ amount }, { editing }) =>
      amount === "damage" && !editing
        ? "the damage is prevented"
        : `the damage is ${amount ? "" : "halved"}[reduced by {amount}]`,
    slots: { amount: amount("By an amount", { start: "1d6" }) },
    fits: answers("before-damage", "rolls-damage"),
  },
  survive: {
    label: "Staying at 1 HP",
    blank: {},
    text: (_, { event }) => (event === "would-die" ? "it lives" : "it is left at 1 HP instead"),
    fits: answers("would-drop", "would-die"),
  },
  cancel: {
    label: "It comes to nothing",
    blank: {},
    text: (_, { event }) =>
      event === "declares"
        ? "that action comes to nothing[{refund}, but spends no slot]"
        : "the attack misses",
    slots: { refund: flag("The slot is kept", { needs: "spell-slots" }) },
    fits: answers("declares", "targeted", "would-hit", "would-be-hit"),
  },
};
