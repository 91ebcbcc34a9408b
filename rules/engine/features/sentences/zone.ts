import type { StepOf, ZoneLook, ZoneMoment } from "../../../records/features/feature";
import { FEET } from "../../../records/features/terms";
import { choices, flag, nested, number, one, terms } from "./slots";
import type { Word } from "./words";

const LOOKS = choices<ZoneLook>({
  fire: "fire",
  smoke: "smoke",
  darkness: "darkness",
  rough: "bad ground",
  light: "light",
  haze: "haze",
  web: "webs",
  spirit: "spirits",
});

const MOMENTS = choices<ZoneMoment>({
  enters: "enters it",
  "turn-start": "starts a turn there",
  "turn-end": "ends a turn there",
  "each-step": "moves 5 ft in it",
  reached: "is reached by it",
});

function zoneText({ beside, steps }: StepOf<"zone">): string {
  return [
    `${beside ? "a" : "the"} ${beside ? "space" : "area"}[{beside} beside the target] fills with {look}[ for {rounds} round(s)]`,
    "[{follows}, and moves with the user][, drifting {drifts} ft away each round][{solid}, and is a solid wall]",
    "[\nit affects only {affects}][\nit acts up to {reach} ft away][\nfor whoever is in it, {passives}]",
    steps?.length ? "\nwhen a creature {moments}, {steps}" : "[\nwhen a creature enters it, {steps}]",
  ].join("");
}

export const ZONE: Word<StepOf<"zone">> = {
  label: "A zone",
  blank: { look: "smoke" },
  text: zoneText,
  slots: {
    look: one("Zone", LOOKS),
    beside: flag("One space beside the target"),
    follows: flag("It follows the user"),
    drifts: number("It drifts", FEET, { start: 10 }),
    solid: flag("It is a solid wall"),
    affects: one("Only foes, or only friends", terms(["foes", "friends"])),
    reach: number("It acts beyond its edge", FEET, { start: 5 }),
    passives: nested("What it changes", "passive", { within: () => ({ self: "it" }) }),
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
