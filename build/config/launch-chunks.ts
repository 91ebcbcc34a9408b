// Left alone, what a launch loads is split into fifty files: one for each set of threads and later imports that share it.
import path from "node:path";
import { normalizePath, type Rolldown } from "vite";
import { getOrCreate } from "../../rules/basics/get-or-create";

type Graph = Rolldown.ChunkingContext;

const LIGHT_THREADS = ["main/campaign/housekeeping-thread.ts", "main/maps/reader-thread.ts"];
const THREADS = [...LIGHT_THREADS, "main/roster/reader-thread.ts", "main/forecast/thread.ts"];

const idOf = (file: string) => normalizePath(path.resolve(file));

/** All that these files import at once, however deep. */
function importsOf(graph: Graph, files: string[]): Set<string> {
  const importsIn = (id: string) => graph.getModuleInfo(id)?.importedIds ?? [];
  const found = new Set(files.map(idOf).flatMap(importsIn));
  for (const id of found) for (const next of importsIn(id)) found.add(next);
  return found;
}

function namesOfChunks(graph: Graph): Map<string, string | undefined> {
  const first = importsOf(graph, ["main/index.ts"]);
  const light = importsOf(graph, LIGHT_THREADS);
  const inThreads = importsOf(graph, THREADS);

  function chunkOf(id: string): string | undefined {
    const isInMain = id.startsWith(`${idOf("main")}/`);
    // A thread cannot load a file that imports Electron.
    if (isInMain && inThreads.has(id)) return undefined;
    if (isInMain) return first.has(id) ? "window" : "app";
    if (first.has(id)) return "basics";
    return light.has(id) ? "records" : "games";
  }
  return new Map([...first, ...importsOf(graph, ["main/set-up-app.ts"])].map((id) => [id, chunkOf(id)]));
}

const names = new WeakMap<Graph, ReturnType<typeof namesOfChunks>>();

export function launchChunkOf(id: string, graph: Graph): string | undefined {
  return getOrCreate(names, graph, () => namesOfChunks(graph)).get(id);
}
