import { dequal } from "dequal";
import type {
  FigureName,
  Knack,
  Passive,
  Reshaping,
  ResistanceEffect,
  RollName,
} from "../../../records/features/passives";
import { CHANGE, FEET } from "../../../records/features/terms";
import type { Item } from "../../forms/form-values";
import {
  allOf,
  amount,
  anyOf,
  choices,
  conditions,
  damageTypes,
  defense,
  flag,
  nested,
  number,
  one,
  terms,
  WHOM,
} from "./slots";
import type { Context, Slot, Words } from "./words";

const bonusRolls = (context: Context) =>
  choices<RollName>({
    attack: "to hit",
    damage: "to damage",
    defense: `to ${defense(context)}`,
    save: "on saves",
    check: "on checks",
    initiative: "on initiative",
    attacked: "on attacks against it",
    "death-save": { label: "on death saves", needs: "death-saves" },
    difficulty: "to the difficulty of saves against it",
  });

const ROLLED = allOf(
  "Rolls",
  choices<Exclude<RollName, "defense" | "damage" | "difficulty">>({
    attack: "attacks",
    attacked: "attacks against it",
    save: "saves",
    check: "checks",
    initiative: "initiative rolls",
    "death-save": { label: "death saves", needs: "death-saves" },
  }),
);

const edge = (name: string) => (passive: { to: RollName[] }) =>
  passive.to.includes("attacked") ? `{to} have ${name}` : `it has ${name} on {to}`;

const figures = (context: Context) =>
  choices<FigureName>({
    speed: "speed",
    defense: defense(context),
    actions: "number of actions",
    attacks: "number of attacks",
    reach: { label: "reach", needs: "several-actions" },
    increments: { label: "count of range increments", needs: "several-actions" },
    "counts-as": { label: "count toward the multiple attack penalty", needs: "several-actions" },
    "follow-up": { label: "free move after a Strike", needs: "several-actions" },
    "flat-check": { label: "flat DC to land a Strike", needs: "several-actions" },
    fly: "flying speed",
    swim: "swimming speed",
    climb: "climbing speed",
    walk: "walking speed",
    burrow: "burrowing speed",
    darkvision: "darkvision",
    blindsight: "blindsight",
    tremorsense: "tremorsense",
    truesight: "truesight",
    "see-invisible": "sight of the invisible",
    "devil-sight": "sight in any darkness",
  });

const EFFECTS = choices<ResistanceEffect>({
  resistant: "resistant",
  vulnerable: "vulnerable",
  immune: "immune",
});

const PREVENTED = choices({
  turn: "take its turn",
  action: "take actions",
  bonus: { label: "take bonus actions", needs: "bonus-actions" },
  reaction: "take reactions",
  movement: "move",
  "stand-up": "stand up",
  "reaction-attack": "make reaction attacks",
  walking: "move of its own will",
  attack: "attack",
  harm: "aim a feature at a foe",
  approach: "go nearer to whoever caused it",
  transform: "change form",
  spell: "cast spells",
  item: "use items",
  ability: "use abilities",
  "by attack": "take the Attack action",
  "by reaction-attack": { label: "strike with its reaction", needs: "bonus-actions" },
  "bonus-attack": { label: "attack with its off hand", needs: "bonus-actions" },
  healing: "be healed",
  "raise-shield": { label: "raise a shield", needs: "several-actions" },
  technique: { label: "use techniques", needs: "several-actions" },
  shooting: { label: "shoot", needs: "several-actions" },
  trip: { label: "Trip", needs: "several-actions" },
  grapple: { label: "Grapple", needs: "several-actions" },
  "sudden-charge": { label: "charge", needs: "several-actions" },
});

const IGNORED = choices({
  cover: "cover",
  range: "range",
  "foe-adjacent": "a foe beside it as it shoots",
  resistance: "resistance",
  shield: { label: "a shield", needs: "several-actions" },
  "multiple-attacks": { label: "the multiple attack penalty", needs: "several-actions" },
});

const STACKING = one("Type of bonus", terms(["status", "circumstance", "item"]), { needs: "bonus-types" });

const KNACKS = choices<Knack>({
  evasion: "takes no damage on a save for half, and half on a failure",
  "drags-freely": "drags whom it grapples at its full speed",
  lingers: "does not die of damage, but lies at 0 HP",
  "magic-weapons": "attacks as if with magic weapons",
  "best-healing": "regains the most that any healing can give",
  "out-of-reach": "is beyond the reach of others’ attacks and features",
  elusive: "gives no attack on it advantage",
  "no-reaction-attacks": "draws no attacks by moving away",
  arcs: { label: "shoots in an arc", needs: "several-actions" },
  sweeps: { label: "also strikes a foe beside the one that it hits", needs: "several-actions" },
  "runs-through": { label: "also strikes the foe behind the one that it hits", needs: "several-actions" },
  "follows-a-miss": { label: "can only follow a miss", needs: "several-actions" },
  hover: "hovers, and so does not fall when it is stopped",
  "through-creatures": "can enter another creature’s space and stop there",
  "shares-space": "can be in another creature’s space, and another in its own",
  "through-larger": "can move through creatures that are larger",
  "through-walls": "can move through walls and creatures, as difficult ground",
  "squeezes-freely": "passes through narrow places without squeezing",
  "second-turn": "has a second turn in the first round, at its initiative less 10",
  unslowed: "is not slowed by magic",
  absent: "is gone from its space, and comes back to the nearest free one",
  "sure-footed": "is not slowed by difficult ground",
  "sure-footed-in-nature": "is not slowed by difficult ground that no spell has made",
});

const RESHAPED = choices<Reshaping>({
  "bonus-action": "take a bonus action in place of an action",
  "second-target": "take a second target",
  "higher-targets": "take as many targets as with a slot one level higher",
  "longer-range": "reach farther",
  "longer-lasting": "last twice as long",
  "spares-friends": "spare its friends",
  "guards-friends": "let its friends save without a roll",
  "worse-save": "give one target disadvantage on its first save",
  "worse-saves": "give one target disadvantage on all its saves",
  "low-dice-again": "roll the lowest damage dice again",
  "other-element": "do another element’s damage",
  unnoticed: "go unnoticed, past any counter",
  "half-on-save": "do half damage on a save",
  "half-on-miss": "do half damage on a save or a miss",
  "most-damage": "do the greatest possible damage",
  "most-healing": "heal the most that they can",
  "more-healing": "heal more",
});

const ITS_CAUSE = "whoever causes that";

const WHEN_ROLLED = nested("Only if…", "requirement", {
  within: ({ to }) =>
    ({ attacked: { target: "the attacker" }, save: { target: ITS_CAUSE } })[String(to)] ?? {},
});

/** Outside the editor, "a spell" says this much shorter than a clause does. */
const isOfAnySpell = (when: unknown, { editing }: Context) =>
  !editing && dequal(when, [{ kind: "involves", any: ["spell"] }]);

const WHEN_DAMAGED = nested("Only if…", "requirement", { within: () => ({ matter: "the damage" }) });

/** What every passive may end with. */
export const auraText = ({ aura }: Item) =>
  `[{aura}\nthis is an aura, for ${(aura as Passive["aura"])?.othersOnly ? "its friends" : "{aura.whom}"} within {aura.feet} ft]${aura ? "[{aura.othersOnly}, and not for itself][{aura.whileConscious}, for as long as it is conscious]" : ""}`;
export const AURA_SLOTS: Record<string, Slot> = {
  aura: flag("As an aura", { start: { whom: "friends", feet: 10 } }),
  "aura.whom": one("Whom", choices({ ...WHOM, friends: "itself and friends" })),
  "aura.othersOnly": flag("The aura leaves out its bearer"),
  "aura.whileConscious": flag("The aura outlasts a stun"),
  "aura.feet": number("Feet", FEET),
};

export const PASSIVES: Words<Passive> = {
  bonus: {
    label: "A bonus or a penalty",
    blank: { to: ["attack"], amount: "1" },
    text: ({ to }) =>
      `it has {amount}${to.includes("damage") ? "[ {type}]" : ""} {to}[ ({stacking})]${to.includes("damage") ? "[{once}, on one roll of each use,]" : ""}`,
    slots: {
      amount: amount("Bonus", { signed: true }),
      to: allOf("Rolls", bonusRolls),
      type: one("Type of damage", damageTypes),
      once: flag("Only one roll of damage"),
      stacking: STACKING,
    },
  },
  advantage: {
    label: "Advantage",
    blank: { to: ["attack"] },
    text: edge("advantage"),
    slots: { to: ROLLED, when: WHEN_ROLLED },
    needs: "advantage",
  },
  disadvantage: {
    label: "Disadvantage",
    blank: { to: ["attack"] },
    text: edge("disadvantage"),
    slots: { to: ROLLED, when: WHEN_ROLLED },
    needs: "advantage",
  },
  resistance: {
    label: "Resistance to damage",
    blank: { effect: "resistant" },
    text: "it is {effect} to {types} damage",
    slots: {
      effect: one("Effect", EFFECTS),
      types: allOf("Types of damage", damageTypes, { empty: "all" }),
      when: WHEN_DAMAGED,
    },
  },
  immunity: {
    label: "Immunity to conditions",
    blank: { conditions: ["prone"] },
    text: "it cannot be {conditions}",
    slots: {
      conditions: anyOf("Conditions", conditions),
      when: nested("Only if…", "requirement", { within: () => ({ target: ITS_CAUSE, matter: "the cause" }) }),
    },
  },
  figure: {
    label: "Speed, reach, a sense or another figure",
    blank: { figure: "speed", add: "10" },
    text: ({ figure, least, add, times }, { editing }) => {
      const [feet, then] = [
        ["defense", "actions", "attacks", "increments", "counts-as", "flat-check"].includes(figure)
          ? ""
          : " ft",
        (is: unknown) => (is ? " and" : ""),
      ];
      const inWords = !editing && { 0.5: "is halved{scaled}", 2: "is doubled{scaled}" }[times ?? 1];
      const scaled = inWords || (times === 0 ? "drops to {times}" : "is multiplied by {times}");
      const floor = least === "speed" ? "its {least}" : `{least}${feet}`;
      const share = !editing && { speed: "its usual speed", "half speed": "half its usual speed" }[add ?? ""];
      const changes = share ? `grows by ${share}{scaled}` : `changes by {add}${feet}`;
      return `its {figure}[ is at least ${floor}][${then(least)} ${changes}]${add ? `[ ({stacking})][, but not to below {leaves}${feet}]` : ""}[${then(least ?? add)} ${scaled}][${then(least ?? add ?? times)} is at most {most}]`;
    },
    slots: {
      figure: one("Figure", figures),
      least: amount("At least", { start: "10" }),
      most: amount("At most", { start: "1" }),
      add: amount("Add or take away", { start: "10", signed: true }),
      scaled: flag("Halved or doubled", { read: () => true }),
      stacking: STACKING,
      leaves: number("Always leaves some", FEET, { start: 5 }),
      times: number("Multiply", { min: 0, max: 10, decimal: true }, { start: 2 }),
    },
  },
  prevents: {
    label: "Something that it cannot do",
    blank: { what: ["reaction"] },
    text: "it cannot {what}",
    slots: { what: anyOf("What", PREVENTED) },
  },
  fails: {
    label: "Rolls that always fail",
    blank: { to: ["save"] },
    text: "{to} fail",
    slots: { to: ROLLED },
  },
  critical: {
    label: "Hits that are always critical",
    blank: { to: ["attack"] },
    text: "{to} are critical",
    slots: { to: allOf("Hits", choices({ attack: "its hits", attacked: "hits against it" })) },
  },
  "critical-range": {
    label: "Criticals on a lower roll",
    blank: { from: 19 },
    text: "its attacks are critical on a natural {from} or more",
    slots: { from: number("Least roll", { min: 2, max: 20 }) },
  },
  "weapon-dice": {
    label: "More weapon dice",
    blank: { count: 1 },
    text: ({ count, sides, rerollUpTo, leastFace, twice }) => {
      const low =
        "[ are rolled again on {rerollUpTo} or less][ count as at least {leastFace}][{twice} are rolled twice, and the better total counts]";
      return !count && (sides ?? rerollUpTo ?? leastFace ?? twice)
        ? `its weapon’s dice[ have {sides} sides]${low}`
        : `it rolls {count} weapon ${Math.abs(count) === 1 ? "die" : "dice"} for damage[, of {sides} sides]${rerollUpTo || leastFace || twice ? ", which" : ""}${low}`;
    },
    slots: {
      rerollUpTo: number("Low dice are rolled again", { min: 1, max: 19 }, { start: 2 }),
      leastFace: number("Low dice count as more", { min: 2, max: 20 }, { start: 3 }),
      twice: flag("The better of two rolls"),
      sides: number("Other dice", { min: 2, max: 20 }, { start: 8 }),
      count: number("Dice", { ...CHANGE, signed: true }),
    },
  },
  deals: {
    label: "Less damage dealt",
    blank: { share: "half" },
    text: "it deals {share} damage",
    slots: { share: one("Share", choices({ half: "half", none: "no" })) },
  },
  ignores: {
    label: "Ignoring cover or resistance",
    blank: { what: ["cover"] },
    text: "it ignores {what}",
    slots: { what: allOf("What", IGNORED, { open: true }) },
  },
  "bonus-action": {
    label: "Actions as a bonus action",
    blank: { actions: ["dash"] },
    text: ({ free }) => `it can {actions} ${free ? "" : "as a bonus action"}[{free}once for no action]`,
    slots: {
      free: flag("Once, for no action"),
      actions: anyOf("Actions", [
        ...terms(["dash", "disengage", "hide", "dodge", "help"]),
        ...choices({ "use-gear": "use an item" }),
      ]),
    },
    needs: "bonus-actions",
  },
  reshapes: {
    label: "A change to its spells",
    blank: { how: "longer-range" },
    text: ({ how, offered, when }, context) => {
      const [single, all] = isOfAnySpell(when, context)
        ? ["a spell", "spells"]
        : ["a use", "spells and abilities"];
      const by = /friends|dice/.test(how)
        ? "[ (no more than {amount})]"
        : `[, by {amount}${how === "longer-range" ? " ft" : ""}]`;
      return `${offered ? `it may have ${single}` : `its ${all}`} {how}${by}[, {offered}]`;
    },
    slots: {
      offered: one(
        "Ticked on the card",
        choices({ alone: "as its one such change", "with-others": "beside any other change" }),
      ),
      how: one("Change", RESHAPED),
      amount: amount("By an amount", { start: "2" }),
      when: nested("Only if…", "requirement", {
        within: () => ({ matter: "the use" }),
        read: ({ when }, context) => (isOfAnySpell(when, context) ? undefined : when),
      }),
    },
  },
  resting: {
    label: "More from a short rest",
    blank: { heals: "1d6" },
    text: "in a short rest[ each friend who spends hit dice regains {heals} more HP][ it regains slots of {slots} level(s) in all]",
    slots: { heals: amount("More healing", { start: "1d6" }), slots: amount("Slots back", { start: "1" }) },
    needs: "short-rests",
  },
  has: {
    label: "Evasion, or another knack",
    blank: { knack: "evasion" },
    text: "it {knack}",
    slots: { knack: one("Knack", KNACKS) },
  },
};
