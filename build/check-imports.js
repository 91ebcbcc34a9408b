// The part of the linter that holds the layout: imports between folders run one way, type imports included.
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { parseSync } from "vite";
import { APART, ORDERS } from "./config/layout.js";
import { root, SetupError } from "./setup/shell.js";

/** @typedef {{ from: string, to: string }} Import Paths from the project's folder, with forward slashes. */

/** @param {string} file */
const isSource = (file) => /\.tsx?$/.test(file) && !/\.test\.tsx?$/.test(file);

/** @param {string} from
 * @returns {Import[]} */
function importsOf(from) {
  const { module } = parseSync(from, readFileSync(path.join(root, from), "utf8"));
  const reexports = module.staticExports.flatMap(({ entries }) => entries);
  return [...module.staticImports, ...reexports].flatMap(({ moduleRequest }) => {
    if (!moduleRequest?.value.startsWith(".")) return [];
    const target = path.posix.join(path.posix.dirname(from), moduleRequest.value.replace(/\?.*/, ""));
    const endings = ["", ".ts", ".tsx", "/index.ts", "/index.tsx"];
    const to = endings
      .map((ending) => target + ending)
      .find((file) => statSync(path.join(root, file), { throwIfNoEntry: false })?.isFile());
    return to ? [{ from, to }] : [];
  });
}

/** Where the two paths part: the folder that holds both, and the entry of it that each lies in.
 * @param {Import} each */
function forkOf({ from, to }) {
  const [mine, theirs] = [from.split("/"), to.split("/")];
  const depth = mine.findIndex((step, index) => step !== theirs[index]);
  const entryOf = (/** @type {string[]} */ steps) => steps.slice(0, depth + 1).join("/");
  return { folder: mine.slice(0, depth).join("/"), user: entryOf(mine), used: entryOf(theirs) };
}

/** Data and pictures import nothing, so anything may use them.
 * @param {Import} each */
function breaksOrder(each) {
  const { folder, user, used } = forkOf(each);
  const order = ORDERS[folder]?.map((name) => path.posix.join(folder, name));
  if (!isSource(each.to)) return false;
  if (APART.some((group) => group.includes(user) && group.includes(used))) return true;
  return order !== undefined && (!order.includes(used) || order.indexOf(user) < order.indexOf(used));
}

/** Files of one folder may name each other's types. A folder may not be part of any ring.
 * @param {Import[]} imports */
function inRings(imports) {
  const forks = imports.map((each) => ({ ...each, ...forkOf(each) }));
  /** @type {Map<string, Set<string>>} */
  const uses = new Map();
  for (const { user, used } of forks) uses.set(user, (uses.get(user) ?? new Set()).add(used));
  const leadsTo = (/** @type {string} */ start, /** @type {string} */ goal) => {
    const reached = new Set([start]);
    for (const entry of reached) for (const next of uses.get(entry) ?? []) reached.add(next);
    return reached.has(goal);
  };
  return forks.filter(({ from, user, used }) => from !== user && leadsTo(used, user));
}

/** @param {Import[]} imports */
export function layoutFaults(imports) {
  return [
    ...imports.filter(breaksOrder).map(({ from, to }) => `${from} may not import ${to}.`),
    ...inRings(imports).map(({ from, to }) => `${from} imports ${to}, which leads back to its folder.`),
  ];
}

export function checkImports() {
  const files = ["assets", "rules", "main", "renderer"].flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true, encoding: "utf8" }).map((file) =>
      path.posix.join(folder, ...file.split(path.sep)),
    ),
  );
  const sources = files.filter(isSource);
  const faults = [
    ...sources.filter((file) => file.startsWith("assets/")).map((file) => `${file} is code among the data.`),
    ...layoutFaults(sources.flatMap(importsOf)),
  ];
  if (faults.length > 0) throw new SetupError([...faults, "See build/config/layout.js."].join("\n"));
}
