import { z } from "zod";
import { cellAt, cellsOf, type Point, sameCell } from "../../geometry";
import { combatantOf, combatantsIn } from "../fight/combatant";
import { allowanceOf } from "../fight/movement";
import { idSchema } from "../records/shapes";
import { campaignOf } from "../records/state";
import type { Outlook } from "./player-view";
import { isKnown, isSeen } from "./vision";

/** Unbounded, since a pointer may be dragged far off the map. */
export const placeSchema = z.object({ x: z.number(), y: z.number() });

const missileSchema = z.object({ bands: z.array(z.number()).max(20), band: z.number(), arc: z.boolean() });

/** What the GM's hand is doing on the map. */
export const gesturesSchema = z.object({
  drag: z.object({ token: idSchema, at: placeSchema, cell: placeSchema }).optional(),
  aim: z.object({ actor: idSchema, target: idSchema, missile: missileSchema.optional() }).optional(),
  ruler: z.object({ from: placeSchema, to: placeSchema, feet: z.number() }).optional(),
});
export type Gestures = z.infer<typeof gesturesSchema>;

/** The same in the players' ids. Only the party's own `movement` is told: a foe's speed is on its sheet. */
export interface PlayerGestures extends Gestures {
  drag?: NonNullable<Gestures["drag"]> & { movement?: { speed: number; allowance?: { feet: number } } };
}

function playerDrag({ state, vision, cast }: Outlook, { drag }: Gestures): PlayerGestures["drag"] {
  const token = drag && cast.get(drag.token);
  if (!token) return undefined;
  const mover = combatantOf(state, drag.token);
  if (!isSeen(state, vision, mover, { at: drag.cell, size: token.size })) return undefined;
  const allowance = allowanceOf(state, mover);
  const movement = { speed: mover.status.speed, allowance: allowance && { feet: allowance.feet } };
  return {
    token: token.id,
    at: drag.at,
    cell: drag.cell,
    movement: token.side === "party" ? movement : undefined,
  };
}

function playerAim({ cast }: Outlook, { aim }: Gestures): Gestures["aim"] {
  if (!aim) return undefined;
  const [actor, target] = [cast.get(aim.actor), cast.get(aim.target)];
  return actor && target && { actor: actor.id, target: target.id, missile: aim.missile };
}

function isSecretPlace({ state, encounter, vision, cast, view }: Outlook, point: Point): boolean {
  if (!isKnown(vision, point)) return true;
  const { grid } = view.map;
  const cell = cellAt(grid, point);
  const here = combatantsIn(state, encounter).filter(({ figure }) =>
    cellsOf(grid, figure).some((own) => sameCell(own, cell)),
  );
  return here.length > 0 && !here.some(({ id }) => cast.has(id));
}

/** An end that passes over someone unseen stays where it was, since a ruler that blinked would point them out. */
function playerRuler(outlook: Outlook, { ruler }: Gestures, shown: Gestures): Gestures["ruler"] {
  if (!ruler || isSecretPlace(outlook, ruler.from)) return undefined;
  return isSecretPlace(outlook, ruler.to) ? shown.ruler : ruler;
}

/** `shown` is what the players have now. */
export function playerGestures(outlook: Outlook, gestures: Gestures, shown: PlayerGestures): PlayerGestures {
  if (campaignOf(outlook.state).encounter !== outlook.encounter) return {};
  return {
    drag: playerDrag(outlook, gestures),
    aim: playerAim(outlook, gestures),
    ruler: playerRuler(outlook, gestures, shown),
  };
}
