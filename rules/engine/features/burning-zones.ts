import type { Cell } from "../../geometry";
import type { Step } from "../../records/features/feature";
import { rowsIn } from "../../records/lookup";
import type { Zone } from "../../records/zone";
import type { Play } from "../core/play";
import { logNews } from "../core/tell";
import { cutOut } from "./zones";

/** Fire has touched these cells. What burns there becomes a fire, until the same turn of the next round. */
export function ignite(play: Play, encounter: string, touched: readonly Cell[]): void {
  const fight = play.state.fights.get(encounter);
  for (const zone of rowsIn(play.state.zones, encounter)) {
    const { burns: amount } = zone;
    const cells = amount ? cutOut(play, zone, touched) : [];
    if (!amount || cells.length === 0) continue;
    const name = `Burning ${zone.name}`;
    const steps: Step[] = [{ kind: "damage", amount, type: "fire" }];
    const fire: Zone = {
      id: play.newId("zone"),
      encounter,
      name,
      look: "fire",
      cells,
      secret: false,
      prepared: false,
      touched: [],
      moments: ["turn-start"],
      feature: { name, kind: "hazard", activity: { aim: "self", steps } },
      maker: fight?.acting[0],
      endsInRound: (fight?.round ?? 0) + 1,
    };
    if (fight) play.put("zones", [fire]);
    logNews(play, `${zone.name} catches fire`, undefined, { tokens: fight?.acting.slice(0, 1) });
  }
}
