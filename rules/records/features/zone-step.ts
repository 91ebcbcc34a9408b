// The step that lays a zone, and how a zone behaves.

import { z } from "zod";
import { passiveSchema } from "./passives";
import { requirementsSchema } from "./requirements";
import { step } from "./steps";
import {
  amountSchema,
  CHANGE,
  FEET,
  flagSchema,
  LIGHT_RADIUS,
  PUSH,
  ROUNDS,
  SLOWING,
  USES,
  within,
} from "./terms";

export const ZONE_LOOKS = [
  "fire",
  "smoke",
  "darkness",
  "rough",
  "light",
  "haze",
  "web",
  "spirit",
  "heat",
  "wind",
  "force",
] as const;
export type ZoneLook = (typeof ZONE_LOOKS)[number];

/** "reached" is when the zone appears on a creature, or moves onto it. "moves" is a first step into it or within it. */
const ZONE_MOMENTS = ["enters", "moves", "turn-start", "turn-end", "each-step", "reached"] as const;
export type ZoneMoment = (typeof ZONE_MOMENTS)[number];

/** How a zone behaves, beyond what its look does. */
export const zoneWaysSchema = z.strictObject({
  /** When its steps befall a creature. Without it, on entering and as a turn starts. */
  moments: z.array(z.enum(ZONE_MOMENTS)).max(ZONE_MOMENTS.length).optional(),
  /** It spares everyone else. */
  affects: z.enum(["friends", "foes"]).optional(),
  /** It also acts so many feet beyond its cells. */
  reach: within(FEET).optional(),
  /** It moves so many feet away from its maker as each of the maker's turns starts. */
  drifts: within(FEET).optional(),
  /** Each step into it costs so many times as much. In a line that follows its maker, only a step toward the maker does. */
  slows: within(SLOWING).optional(),
  /** How many feet above the ground it reaches, if it does not just lie there. */
  height: z.int().min(0).optional(),
  /** It sheds light so many feet from its middle, in place of the light that its look gives its cells. */
  bright: within(LIGHT_RADIUS).optional(),
  dim: within(LIGHT_RADIUS).optional(),
  /** Its last round lasts until its maker's turn ends. */
  untilTurnEnd: flagSchema,
  /** Nothing dispels it. */
  enduring: flagSchema,
  /** Nobody sees into, out of or through it. */
  opaque: flagSchema,
  /** It gives so much cover from what passes through it. */
  cover: within(CHANGE).optional(),
  /** Nobody shoots or throws a weapon through it, short of a giant. */
  stopsMissiles: flagSchema,
  /** Nobody walks into its cells, or with `closedTo` nobody who meets that. */
  closed: flagSchema,
  closedTo: requirementsSchema.optional(),
  /** The conditions that it causes end outside it. */
  sticks: flagSchema,
  /** Where fire touches it, it burns away in a round, and does so much damage to whoever starts a turn there. */
  burns: amountSchema.optional(),
  /** It ends once it has dealt so much damage. */
  mostDamage: within(USES).optional(),
  /** These are borne by whoever is in it. */
  passives: z.array(passiveSchema).max(24).optional(),
});

export const zoneParts = step("zone", {
  look: z.enum(ZONE_LOOKS),
  rounds: within(ROUNDS).optional(),
  ...zoneWaysSchema.shape,
  /** It is a trap, unless a foe sees it made or passes a Perception check. */
  camouflaged: flagSchema,
  /** In an aura: it leaves out its maker's own space. */
  hollow: flagSchema,
  /** It stays round its maker. */
  follows: flagSchema,
  /** It is one cell beside the target, and takes the place of the user's last of its name. */
  beside: flagSchema,
  /** A wall along it stops movement, attacks and, unless it is `clear`, sight. */
  solid: flagSchema,
  clear: flagSchema,
  /** Along a wall: it spreads so many feet to the side away from the user, or with less than 0 to the user's side. */
  spreads: within(PUSH).optional(),
});
