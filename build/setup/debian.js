import { capture, isOnPath, SetupError, say } from "./shell.js";

export const isRoot = process.getuid?.() === 0;

let listsAreFresh = false;

export function refreshPackageLists() {
  if (!listsAreFresh) capture("apt-get", ["update", "-qq"]);
  listsAreFresh = true;
}

/** Installs system packages as root on Debian; anywhere else, tells the user to.
 * @param {string} purpose
 * @param {string[]} packages */
export function installSystemPackages(purpose, packages) {
  if (!isRoot || !isOnPath("apt-get")) {
    throw new SetupError(
      `Install ${purpose}, then try again. On Debian: sudo apt-get install ${packages.join(" ")}`,
    );
  }
  say(`installing ${purpose}`);
  refreshPackageLists();
  capture("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], {
    env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
  });
}
