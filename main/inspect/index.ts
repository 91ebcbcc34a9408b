// `npm run -s inspect -- FILE` prints, as JSON, what the app's own readers make of a file.
import path from "node:path";
import { messageOf } from "../errors";
import { loadFile, type MapFile, parseJson, readMap } from "../maps/map-file";
import { readRosterFile } from "../roster/read-roster";
import { ruleOnPositions } from "./positions";

const ROSTERS = [".csv", ".tsv", ".txt"];

async function inspect(file: string): Promise<unknown> {
  const extension = path.extname(file).toLowerCase();
  if (ROSTERS.includes(extension)) return describeRoster(file);
  const bytes = await loadFile(file);
  if (extension === ".json") {
    const json = parseJson(bytes);
    if (json instanceof Object && "positions" in json) return ruleOnPositions(json);
  }
  return describeMap(readMap(path.basename(file), bytes));
}

async function describeRoster(file: string) {
  const { profiles, ignoredColumns } = await readRosterFile(file);
  if (ignoredColumns.length > 0) tell(file, `These columns were not read: ${ignoredColumns.join(", ")}.`);
  return profiles;
}

function tell(file: string, message: string): void {
  console.error(`${path.basename(file)}: ${message}`.replace(/\s+/g, " "));
}

function describeMap({ size, picture, barriers }: MapFile) {
  return {
    cells: size ? [size.width, size.height] : null,
    hasPicture: picture !== undefined,
    barriers: barriers.map(({ kind, from, to }) => ({ kind, from: [from.x, from.y], to: [to.x, to.y] })),
  };
}

const [file] = process.argv.slice(2);
try {
  if (!file) throw new Error("Name a map, a roster or a position file.");
  console.log(JSON.stringify(await inspect(file)));
} catch (error) {
  tell(file ?? "inspect", messageOf(error));
  process.exitCode = 1;
}
