// Going out of sight, or out of this world.
import type { Trigger } from "../../records/features/feature";
import type { Passive } from "../../records/features/passives";
import { ROUNDS } from "../../records/features/terms";
import { type Clause, clause, predicate } from "./clause";
import { END } from "./endings";
import type { Reading } from "./reading";
import { involves, is, not } from "./requirements";
import { named } from "./wording";

function turnsInvisible(reading: Reading, [deeds = ""]: string[]): boolean {
  if (reading.isStanding) return false;
  const used = /uses (?:its )?([a-z -]+)/.exec(deeds)?.[1];
  const { features } = reading.context;
  const tags = [
    ...(/spell/.test(deeds) ? ["spell"] : []),
    ...(used ? [named(features, used)?.name.toLowerCase() ?? used] : []),
  ];
  const triggers: Trigger[] = [{ event: "has-rolled", when: [involves("attack")], steps: END }];
  if (tags.length > 0) triggers.push({ event: "declares", when: [involves(...tags)], steps: END });
  reading.subject = "self";
  reading.feature.concentration = true;
  return Boolean(reading.condition("invisible", { ends: "rest", triggers }));
}

export const VANISHING: Clause[] = [
  clause(
    "(?:@ projects a magical illusion that makes it appear to be standing near its actual location, )?causing attack rolls against it to have disadvantage",
    (reading) => reading.isStanding && reading.has({ kind: "disadvantage", to: ["attacked"] }),
  ),
  clause(
    "@(?: and its light)? (?:turns|becomes?) invisible until (it attacks[a-z, ]*?),? or until its concentration (?:ends|is broken)(?:, up to 1 hour)?(?: \\(as if concentrating on a spell\\))?",
    turnsInvisible,
  ),
  clause(
    "@ (?:can )?(?:turns?|becomes?) invisible until (it (?:attacks|makes an attack)(?:,? (?:or )?(?:casts a spell|uses (?:its )?[a-z -]+))*)$",
    (reading, deeds) =>
      turnsInvisible(reading, deeds) && Object.assign(reading.feature, { concentration: undefined }),
  ),
  clause(
    "@ is (?:naturally |permanently |always )?invisible$",
    (reading) =>
      reading.isStanding &&
      reading.guard.length === 0 &&
      reading.on({ event: "fight-start", when: [not(is("self", "invisible"))] }, [
        { kind: "condition", name: "invisible", ends: "never" },
      ]),
  ),
  clause(
    "@(?: and its light)? is invisible until @'s concentration ends on this effect, which ends early immediately after (@ makes an attack roll[a-z, ]*)",
    turnsInvisible,
  ),
  clause("magical darkness fills an? {n} ft emanation originating from @", (reading, [size]) => {
    if (reading.trigger || !reading.isOpening) return false;
    Object.assign(reading.activity, { aim: "aura", size: Number(size) });
    return reading.add({ kind: "zone", look: "darkness", follows: true });
  }),
  clause(
    "this effect lasts while @ maintains concentration on it, up to {n} minutes?",
    (
      {
        activity: {
          steps: [zone],
        },
        feature,
      },
      [minutes],
    ) => {
      if (zone?.kind !== "zone") return false;
      zone.rounds = Math.min(ROUNDS.max, 10 * Number(minutes));
      return Object.assign(feature, { concentration: true });
    },
  ),
  clause(
    "darkvision can't penetrate this area, and no light can illuminate it",
    ({ activity }) => activity.steps[0]?.kind === "zone",
  ),
  predicate("is transported to a harmless demiplane", (reading) =>
    reading.has({ kind: "has", knack: "out-of-reach" }),
  ),
  clause("at which point it reappears in an unoccupied space of @'s choice within \\d+ ft of @", (reading) =>
    reading.add({
      kind: "by-hand",
      text: "When it comes back, put it in a free space of the user’s choice.",
    }),
  ),
  predicate(
    "(?:enters|(?:can )?shifts?|teleports) (?:the ethereal plane from the material plane|from the material plane to the ethereal plane),? or vice versa",
    (reading) => {
      const { cost = reading.context.section === "bonus actions" ? "bonus" : undefined } = reading.activity;
      const grants = [{ name: "Leave the Ethereal", activity: { cost, aim: "self" as const, steps: END } }];
      const passives: Passive[] = [
        { kind: "has", knack: "out-of-reach" },
        { kind: "has", knack: "through-walls" },
        { kind: "prevents", what: ["attack", "spell"] },
      ];
      return !reading.isStanding && reading.condition("Ethereal", { ends: "rest", passives, grants });
    },
  ),
];
