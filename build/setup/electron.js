import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { installSystemPackages, isRoot } from "./debian.js";
import { installOfflineElectron } from "./offline-electron.js";
import { capture, readJson, say } from "./shell.js";

const LINUX_LIBRARIES = ["libgtk-3-0", "libnss3", "libasound2", "libgbm1"];
const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;

/** Chromium cannot start its sandbox as root. Everyone else keeps it. */
export const sandboxFlags = isRoot ? ["--no-sandbox"] : [];

/** Makes sure that Electron can run here, and returns the path of its program. */
export function ensureElectron() {
  if (!installedProgram()) {
    say("fetching Electron");
    const installer = path.join(packageFolder(), "install.js");
    spawnSync(process.execPath, [installer], { stdio: "ignore", timeout: DOWNLOAD_TIMEOUT_MS });
  }
  const program = installedProgram() ?? installOfflineElectron(packageFolder());
  if (process.platform === "linux" && lacksLibraries(program)) {
    installSystemPackages("the libraries that Electron needs", LINUX_LIBRARIES);
  }
  return program;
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
