import { middleOf, type Point } from "../../geometry";
import type { Roll } from "../play/dice";
import type { LogEvent } from "../play/log";
import { campaignOf } from "../records/state";
import type { Outlook } from "./player-view";

/** What the players are told of one event. */
export interface News {
  headline?: { text: string; result?: LogEvent["result"]; rolls: Roll[] };
  motion?: LogEvent["motion"];
  damage?: { at: Point; amount: number };
}

function isPublic({ state, encounter, cast }: Outlook, { tokens = [], damage }: LogEvent): boolean {
  const concerned = damage ? [...tokens, damage.token] : tokens;
  if (concerned.length === 0) return campaignOf(state).encounter === encounter;
  return concerned.every((id) => cast.has(id));
}

function headlineOf({ headline, result, rolls = [], damage }: LogEvent): News["headline"] {
  if (headline) return { text: headline, result, rolls };
  if (!damage || rolls.length === 0) return undefined;
  return { text: damage.amount < 0 ? `${-damage.amount} healed` : `${damage.amount} damage`, rolls };
}

export function newsOf(outlook: Outlook, events: readonly LogEvent[]): News[] {
  return events
    .filter((event) => isPublic(outlook, event))
    .map((event): News => {
      const { motion, damage, tokens } = event;
      const victim = damage && outlook.cast.get(damage.token);
      return {
        headline: headlineOf(event),
        // A blow that names nobody might be anybody's.
        motion: tokens?.length ? motion : undefined,
        damage: victim && { at: middleOf(outlook.view.map.grid, victim), amount: damage.amount },
      };
    })
    .filter(({ headline, motion, damage }) => headline ?? motion ?? damage);
}
