// `npm run -s inspect -- FILE` prints, as JSON, what the app's own readers make of a file.
import path from "node:path";
import { messageOf } from "../errors";
import { loadFile, type MapFile, parseJson, readMap } from "../maps/map-file";
import { ruleOnPositions } from "./positions";

async function inspect(file: string): Promise<unknown> {
  const bytes = await loadFile(file);
  if (path.extname(file).toLowerCase() === ".json") {
    const json = parseJson(bytes);
    if (json instanceof Object && "positions" in json) return ruleOnPositions(json);
  }
  return describeMap(readMap(path.basename(file), bytes));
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
  console.error(`${path.basename(file ?? "inspect")}: ${messageOf(error)}`.replace(/\s+/g, " "));
  process.exitCode = 1;
}
