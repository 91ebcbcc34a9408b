import { cureForMissing } from "./cures.js";
import { thisMachine } from "./machine.js";
import { capture, isOnPath, SetupError, say } from "./shell.js";

export const isRoot = process.getuid?.() === 0;
export const canInstallPackages = isRoot && isOnPath("apt-get");

let listsAreFresh = false;

export function refreshPackageLists() {
  if (!listsAreFresh) capture("apt-get", ["update", "-qq"]);
  listsAreFresh = true;
}

/** Installs system packages as root on Debian; anywhere else, tells the user to.
 * @param {string} purpose
 * @param {string[]} packages */
export function installSystemPackages(purpose, packages) {
  if (!canInstallPackages) throw new SetupError(cureForMissing(purpose, packages, thisMachine()));
  say(`installing ${purpose}`);
  refreshPackageLists();
  capture("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
