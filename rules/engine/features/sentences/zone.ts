import type { StepOf } from "../../../records/features/feature";
import { CHANGE, FEET, LIGHT_RADIUS, PUSH, SLOWING, USES } from "../../../records/features/terms";
import type { ZoneLook, ZoneMoment } from "../../../records/features/zone-step";
import { amount, choices, flag, nested, number, one, terms } from "./slots";
import type { Context, Word } from "./words";

const LOOKS = choices<ZoneLook>({
  fire: "fire",
  smoke: "smoke",
  darkness: "darkness",
  rough: "bad ground",
  light: "light",
  haze: "haze",
  web: "webs",
  spirit: "spirits",
  heat: "heat",
  wind: "wind",
  force: "force",
});

const MOMENTS = choices<ZoneMoment>({
  enters: "enters it",
  moves: "moves there",
  "turn-start": "starts a turn there",
  "turn-end": "ends a turn there",
  "each-step": "moves 5 ft in it",
  reached: "is reached by it",
});

function zoneText(
  { beside, steps, follows, look, slows, spreads = 0 }: StepOf<"zone">,
  { editing }: Context,
): string {
  return [
    `${beside ? "a" : "the"} ${beside ? "space" : "area"}[{beside} beside the target][{hollow}, but for the user’s own space,][, and {spreads} ft on ${spreads < 0 ? "the user’s" : "its far"} side,] fills with {look}[, {height} ft high][ for {rounds} round(s)][{untilTurnEnd}, until the user’s turn ends]`,
    "[{follows}, and moves with the user][, drifting {drifts} ft away each round][{solid}, and is a solid wall][{clear} that can be seen through]",
    steps?.length ? "\nwhen a creature {moments}, {steps}" : "[\nwhen a creature enters it, {steps}]",
    `[\neach step ${follows && look === "wind" ? "against it" : "in it"} costs ${slows === 2 && !editing ? "double{doubles}" : "{slows} times as much"}][{opaque}\nit blocks sight]`,
    "[\nit sheds bright light to {bright} ft][\nit sheds dim light to {dim} ft]",
    "[\nit gives {cover} cover][{stopsMissiles}\nit turns shots and thrown weapons aside][{closed}\na creature cannot walk into it][ if {closedTo}]",
    "[\nit affects only {affects}][\nit acts up to {reach} ft away][\nfor whoever is in it, {passives}]",
    "[{camouflaged}\nfoes who do not see it made need a Perception check to notice it][{enduring}\nit cannot be dispelled][{sticks}\nwhat it causes ends outside it][\nit ends once it has dealt {mostDamage} damage]",
    "[\nfire burns it away in a round, for {burns} damage to whoever starts a turn there]",
  ].join("");
}

export const ZONE: Word<StepOf<"zone">> = {
  label: "A zone",
  blank: { look: "smoke" },
  text: zoneText,
  slots: {
    look: one("Zone", LOOKS),
    beside: flag("One space beside the target"),
    hollow: flag("It leaves out the user’s space"),
    follows: flag("It follows the user"),
    drifts: number("It drifts", FEET, { start: 10 }),
    solid: flag("It is a solid wall"),
    clear: flag("The wall can be seen through"),
    spreads: number("It spreads to one side of a wall", PUSH, {
      start: 10,
      read: ({ spreads }, { editing }) => (spreads && !editing ? Math.abs(Number(spreads)) : spreads),
    }),
    slows: number("It slows movement", SLOWING, { start: 2 }),
    doubles: flag("It doubles the cost", { read: () => true }),
    height: number("It reaches into the air", FEET, { start: 20 }),
    bright: number("It sheds bright light", LIGHT_RADIUS, { start: 20 }),
    dim: number("It sheds dim light", LIGHT_RADIUS, { start: 40 }),
    untilTurnEnd: flag("It lasts until the user’s turn ends"),
    enduring: flag("It cannot be dispelled", { needs: "spell-slots" }),
    camouflaged: flag("It is camouflaged", { needs: "spell-slots" }),
    opaque: flag("It blocks sight"),
    cover: number("It gives cover", { ...CHANGE, signed: true }, { start: 5 }),
    stopsMissiles: flag("It stops shots"),
    closed: flag("Nobody can walk into it"),
    closedTo: nested("Closed only to some…", "requirement", { within: () => ({ self: "it", target: "it" }) }),
    sticks: flag("Its conditions end outside it"),
    mostDamage: number("It ends after so much damage", USES, { start: 60 }),
    burns: amount("It can burn", { start: "2d4" }),
    affects: one("Only foes, or only friends", terms(["foes", "friends"])),
    reach: number("It acts beyond its edge", FEET, { start: 5 }),
    passives: nested("What it changes", "passive", { within: () => ({ self: "it", owner: undefined }) }),
    moments: {
      kind: "several",
      join: "or",
      label: "When it acts",
      options: MOMENTS,
      read: ({ moments }) => moments ?? ["enters", "turn-start"],
    },
    steps: nested("What happens in it", "step", { within: () => ({ target: "that creature" }) }),
  },
};
