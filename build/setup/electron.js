import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import {
  causeIn,
  cureForDownload,
  cureForOldSystem,
  cureForStart,
  libraryPackages,
  suitsOfflineRuntime,
} from "./cures.js";
import { installSystemPackages, isRoot } from "./debian.js";
import { thisMachine } from "./machine.js";
import { hasOfflineMeans, installOfflineElectron } from "./offline-electron.js";
import { capture, readJson, root, SetupError, say } from "./shell.js";

const START_TIMEOUT_MS = 60_000;
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

/** Chromium cannot start its sandbox as root. Everyone else keeps it. */
export const sandboxFlags = isRoot ? ["--no-sandbox"] : [];

/** Makes sure that Electron can run here, and returns the path of its program. */
export function ensureElectron() {
  const machine = thisMachine();
  const tooOld = cureForOldSystem(machine);
  if (tooOld) throw new SetupError(tooOld);
  const program = installedProgram() ?? fetchElectron(machine);
  if (machine.platform === "linux" && lacksLibraries(program)) {
    installSystemPackages("the libraries that Electron needs", libraryPackages(machine));
  }
  return program;
}

/** Without the switch that makes Electron plain Node, which tests and some editors' terminals have set. */
export function appEnvironment() {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  return env;
}

/** Starts Electron without the app, and if even that fails, says why and what to do.
 * @param {string} program
 * @param {string[]} flags */
export function checkElectronStarts(program, flags) {
  const ended = spawnSync(program, [...flags, "--version"], {
    env: appEnvironment(),
    encoding: "utf8",
    timeout: START_TIMEOUT_MS,
  });
  if (ended.status === 0) return;
  const output = outputOf(ended);
  const cure = cureForStart(output, thisMachine(), path.dirname(program));
  throw new SetupError(`Electron cannot start.\n${causeIn(output)}\n${cure}`);
}

/** @param {import("./machine.js").Machine} machine */
function fetchElectron(machine) {
  say("fetching Electron");
  const preload = ["--require", path.join(root, "build/setup/show-fetch-failures.cjs")];
  const ended = spawnSync(process.execPath, [...preload, path.join(packageFolder(), "install.js")], {
    // Unlike npm, the installer takes no notice of a proxy unless it is told to.
    env: { ...process.env, ...(machine.proxy && { ELECTRON_GET_USE_PROXY: "true" }) },
    encoding: "utf8",
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const program = installedProgram();
  if (program) return program;

  const output = outputOf(ended);
  const failure = `Electron could not be fetched.\n${causeIn(output)}\n${cureForDownload(output, machine)}`;
  if (!suitsOfflineRuntime(machine)) throw new SetupError(failure);
  if (!hasOfflineMeans()) {
    throw new SetupError(
      `${failure}\nOr install micromamba, so that a runtime can be put together from conda-forge.`,
    );
  }
  say(`${failure}\nMeanwhile an older Electron stands in.`);
  return installOfflineElectron(packageFolder());
}

/** @param {import("node:child_process").SpawnSyncReturns<string>} ended */
function outputOf({ stderr, error, signal, status }) {
  return `${stderr ?? ""}\n${error ?? `It ended with ${signal ?? `status ${status}`}.`}`;
}

/** The runtime's folder if it is the offline stand-in, which is older than its package says. */
export function offlineRuntimeFolder() {
  const folder = path.join(packageFolder(), "dist");
  const installed = readFileSync(path.join(folder, "version"), "utf8").trim().replace(/^v/, "");
  const wanted = readJson(path.join(packageFolder(), "package.json")).version;
  return installed === wanted ? undefined : { folder, version: installed };
}

function packageFolder() {
  return path.dirname(createRequire(import.meta.url).resolve("electron/package.json"));
}

function installedProgram() {
  const pointer = path.join(packageFolder(), "path.txt");
  if (!existsSync(pointer)) return undefined;
  const program = path.join(packageFolder(), "dist", readFileSync(pointer, "utf8"));
  return existsSync(program) ? program : undefined;
}

/** @param {string} program */
function lacksLibraries(program) {
  return capture("ldd", [program]).includes("not found");
}
