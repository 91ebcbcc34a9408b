import data from "../../../../assets/dynamic/injuries.json" with { type: "json" };
import { lazy } from "../../../basics/lazy";
import { tablesSchema } from "./table";

/** A table's tracks share out each stage's totals evenly. The last track's third stage has no upper end. */
const STAGES = [
  { from: 3, totals: 8, prognosis: 15 },
  { from: 11, totals: 10, prognosis: 20 },
  { from: 21, totals: 10, prognosis: 25 },
];

function trackOnTable(name: string, position: number, among: string[]) {
  const track = data.tracks.find((each) => each.name === name);
  const stages = STAGES.map(({ from, totals, prognosis }, index) => ({
    name: track?.stages[index]?.name,
    from: from + Math.round((totals * position) / among.length),
    prognosis,
    effects: Object.entries(track?.stages[index]?.effects ?? {}).map(([on, penalty]) => ({ on, penalty })),
  }));
  return { ...track, stages };
}

export const standardTables = lazy(() =>
  tablesSchema.parse(
    Object.entries(data.tables).map(([type, names]) => ({ type, tracks: names.map(trackOnTable) })),
  ),
);
